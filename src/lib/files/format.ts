import type { Change, Tree } from '$lib/log/change';
import type { Campaign, Facts, Roll } from '$lib/rules/facts';

export const FORMAT = 'ground-zero';
export const VERSION = 1;

/** Well above real use. docs/file-format.md lists them. */
export const FILE_LIMITS = {
  megabytes: 64,
  nesting: 32,
  fields: 20_000,
  changes: 200_000,
  rolls: 500_000,
};

export const MAX_BYTES = FILE_LIMITS.megabytes * 2 ** 20;

/** A refusal whose message names the cause, in a player's words. */
export class FileError extends Error {}

export const tooLarge = (): FileError =>
  new FileError(`It is larger than ${FILE_LIMITS.megabytes} MB, the most that the app reads.`);

export type Kind = 'character' | 'campaign';
export type Subject = Facts | Campaign;

/** One character or campaign, on its way into a file or out of one. */
export interface Parcel {
  kind: Kind;
  facts: Subject;
  /** Absent from a copy. */
  history?: { id: string; changes: Change[]; rolls: Roll[] };
  /** The image that `facts.portrait` names. */
  portrait?: string;
  /** Fields that this version does not know, beside the facts and at the top of the file. */
  extra: Tree;
  envelope: Tree;
  /** When the file that brought it was written. */
  fileAt?: number;
  warnings?: string[];
}

export const portraitKey = (facts: Subject): string | undefined => (facts as Facts).portrait;
