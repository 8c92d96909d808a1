import type { Facts } from '$lib/rules/facts';
import { FORMAT, VERSION, type Kind, type Parcel } from './format';

/** The build alone: no history, rolls or notes. */
export function asCopy({ history, facts, ...parcel }: Parcel): Parcel {
  const { notes, ...shared } = facts as Facts;
  return { ...parcel, facts: shared as Facts };
}

export function writeFile(parcels: Parcel[], now: number): string {
  const listOf = (kind: Kind) => {
    const entries = parcels
      .filter((parcel) => parcel.kind === kind)
      .map(({ extra, history, facts, portrait }) => ({
        ...extra,
        ...(history ?? { facts }),
        portrait,
      }));
    return entries.length ? entries : undefined;
  };
  const file = {
    format: FORMAT,
    version: VERSION,
    exportedAt: new Date(now).toISOString(),
    ...Object.assign({}, ...parcels.map(({ envelope }) => envelope)),
    characters: listOf('character'),
    campaigns: listOf('campaign'),
  };
  // A copy is indented, for people to read and edit.
  const indent = parcels.some(({ history }) => history) ? undefined : 2;
  return JSON.stringify(file, undefined, indent).replaceAll('\uFFFD', '\\ufffd');
}

/** `.txt`, because Chrome on Android refuses to share `.json`. */
export function fileName(name: string): string {
  const safe = name.replace(/[^\p{L}\p{M}\p{N}()'-]+/gu, ' ');
  return `${[...safe].slice(0, 50).join('').trim() || 'Character'}.${FORMAT}.txt`;
}
