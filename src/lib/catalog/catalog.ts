// What a player can pick from: the book's entries, and their campaign's.
import type { Campaign, Feature, Weapon } from '$lib/rules/facts';
import type { FeatureKind } from '$lib/rules/kinds';
import { listByName, sameName } from '$lib/rules/words';
import { CLASSES } from './classes';
import { ARMOR, WEAPONS } from './gear';
import { CONDITIONS, TRAITS } from './traits';

const FEATURES: Record<string, Feature> = { ...TRAITS, ...CLASSES, ...CONDITIONS, ...ARMOR };

export interface Offer<T> {
  key: string;
  /** Ready to copy. A campaign's entry remembers where it came from. */
  entry: T;
}

/** The campaign's come first, and one with a book entry's name takes its place. */
function offers<T extends { name: string; source?: string }>(
  book: Record<string, T>,
  homebrew: Record<string, T> = {},
): Offer<T>[] {
  const own = listByName(homebrew).map(({ key }) => ({
    key,
    entry: { ...homebrew[key], source: key } as T,
  }));
  const kept = Object.entries(book)
    .filter(([, { name }]) => !own.some(({ entry }) => sameName(entry.name, name)))
    .map(([key, entry]) => ({ key, entry }));
  return [...own, ...kept];
}

export const featureOffers = (kind: FeatureKind, campaign?: Campaign): Offer<Feature>[] =>
  offers(FEATURES, campaign?.features).filter(({ entry }) => entry.kind === kind);

export const weaponOffers = (campaign?: Campaign): Offer<Weapon>[] =>
  offers<Weapon>(WEAPONS, campaign?.weapons);
