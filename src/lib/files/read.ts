import { isTree, type Tree } from '$lib/log/change';
import type { Facts } from '$lib/rules/facts';
import { LIMITS } from '$lib/rules/limits';
import { capitalize, grouped } from '$lib/rules/words';
import { FileError, FORMAT, VERSION, type Kind, type Parcel } from './format';
import { asList, readJson } from './json';
import { idleEntries, readCopy } from './read-copy';
import { readHistory } from './read-history';
import { Portrait } from './schema';
import { checked } from './shape';
import { respell, speller, toNumber } from './tidy';

/** Everything in a file, or a `FileError`: never a part. */
export function readFile(text: string): Parcel[] {
  const data = readJson(text);
  const { format, version, exportedAt, characters, campaigns, ...envelope } = isTree(data)
    ? respell(data, speller(['format', 'version', 'characters', 'campaigns']))
    : ({} as Tree);
  if (typeof format !== 'string' || !speller([FORMAT])(format)) {
    throw new FileError(`It is not a Ground Zero file: it lacks "format": "${FORMAT}".`);
  }
  checkVersion(toNumber(version));

  const fileAt = (typeof exportedAt === 'string' && Date.parse(exportedAt)) || undefined;
  const parcels = [...readList('character', characters), ...readList('campaign', campaigns)];
  if (!parcels.length) throw new FileError('It holds no characters or campaigns.');
  // Each keeps the unknown fields of the envelope, unless that would multiply something large.
  const isSmall = JSON.stringify(envelope).length <= LIMITS.label;
  return parcels.map((parcel, at) => ({
    ...parcel,
    envelope: isSmall || !at ? envelope : {},
    fileAt,
  }));
}

function checkVersion(version: unknown) {
  if (typeof version === 'number' && version > VERSION) {
    throw new FileError(`It is from a newer version (format ${version}). Update the app first.`);
  }
  if (version !== VERSION) throw new FileError(`Its "version" must be ${VERSION}.`);
}

function readList(kind: Kind, list: unknown) {
  const entries = isTree(list) ? asList(list) : (list ?? []);
  if (!Array.isArray(entries)) throw new FileError(`Its "${kind}s" must be a list in [ ].`);
  if (entries.length > LIMITS.entries) {
    throw new FileError(`It can hold at most ${grouped(LIMITS.entries)} ${kind}s.`);
  }
  return entries.map((entry, index) => readEntry(kind, entry, `${capitalize(kind)} ${index + 1}`));
}

function readEntry(kind: Kind, typed: unknown, place: string): Omit<Parcel, 'envelope'> {
  const entry = isTree(typed) ? respell(typed, speller(['facts'])) : {};
  const { id, changes, rolls, facts, portrait, ...extra } = entry;
  if (!changes && !facts) throw new FileError(`${place} has neither "facts" nor "changes".`);

  const read = changes
    ? { ...readHistory(kind, { id, changes, rolls }, place), warnings: [] }
    : readCopy(kind, facts, place);
  if (portrait && !changes && kind === 'character') (read.facts as Facts).portrait ??= 'portrait';
  return {
    ...read,
    kind,
    extra,
    portrait: checked(Portrait, portrait ?? undefined, () => `${read.facts.name}: The portrait`),
    warnings: [...idleEntries(read.facts), ...read.warnings],
  };
}
