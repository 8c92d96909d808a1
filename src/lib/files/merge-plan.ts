// What importing a parcel would do, for the preview and for the import itself.
import { set, type Change, type Edit } from '$lib/log/change';
import { laterId } from '$lib/log/clock';
import { undoOps } from '$lib/log/marks';
import { findConflicts, missingFrom, union, type Conflict } from '$lib/log/merge';
import { liveChanges, replay } from '$lib/log/replay';
import type { Roll } from '$lib/rules/facts';
import { describePath, describeValue, isBookkeeping, modifiersOf } from '$lib/rules/paths';
import { listed, plural, uncapitalize } from '$lib/rules/words';
import { portraitKey, type Parcel, type Subject } from './format';

export interface Logs {
  changes: Change[];
  rolls: Roll[];
}

export const laterRevision = (ours: Roll, theirs: Roll): Roll =>
  (theirs.revision ?? 0) > (ours.revision ?? 0) ? theirs : ours;

export const mergeLogs = (ours: Logs, theirs: Logs): Logs => ({
  changes: union(ours.changes, theirs.changes),
  rolls: union(ours.rolls, theirs.rolls, laterRevision),
});

export function newIn(ours: Logs, theirs: Logs): Logs {
  const held = new Map(ours.rolls.map((roll) => [roll.id, roll]));
  return {
    changes: missingFrom(ours.changes, theirs.changes),
    rolls: theirs.rolls.filter((roll) => {
      const known = held.get(roll.id);
      return !known || laterRevision(known, roll) !== known;
    }),
  };
}

export const headOf = ({ changes, rolls }: Logs): string =>
  laterId(changes.at(-1)?.id ?? '', rolls.at(-1)?.id);

/** Several files may hold one character. */
export function combine(parcels: Parcel[]): Parcel[] {
  const combined = new Map<string | Parcel, Parcel>();
  for (const parcel of [...parcels].sort((a, b) => (a.fileAt ?? 0) - (b.fileAt ?? 0))) {
    const { kind, history } = parcel;
    const key = history ? `${kind}/${history.id}/${history.changes[0]?.id}` : parcel;
    const other = combined.get(key);
    combined.set(key, parcel);
    if (!other?.history || !history) continue;
    const merged = { id: history.id, ...mergeLogs(other.history, history) };
    const { facts } = replay<Subject>(merged.changes);
    const pictured = [parcel, other].find(
      (side) => side.portrait && portraitKey(side.facts) === portraitKey(facts),
    );
    combined.set(key, {
      ...parcel,
      facts,
      history: merged,
      portrait: pictured?.portrait,
      extra: { ...other.extra, ...parcel.extra },
      envelope: { ...other.envelope, ...parcel.envelope },
    });
  }
  return [...combined.values()];
}

/** Something that both sides set, in words. `other` puts back the value that would lose. */
export interface Choice {
  name: string;
  stays: string;
  loses: string;
  other: Edit;
}

function choiceFor(facts: Subject, { path, ours, theirs, stays }: Conflict): Choice {
  const [winner, loser] = stays === 'ours' ? [ours, theirs] : [theirs, ours];
  const name = describePath(facts, path, modifiersOf(facts));
  const loses = describeValue(path, loser);
  return {
    name,
    stays: describeValue(path, winner),
    loses,
    other: { label: `Kept ${loses} for ${name}`, ops: [set(path, loser)] },
  };
}

export interface MergePlan {
  added: Logs;
  /** The incoming changes that would have an effect to drop. */
  droppable: Set<string>;
  choices: Choice[];
  summary: string;
}

export function planMerge(facts: Subject, ours: Logs, theirs: Logs): MergePlan {
  const added = newIn(ours, theirs);
  const conflicts = added.changes.length ? findConflicts(ours.changes, theirs.changes) : [];
  return {
    added,
    droppable: new Set(liveChanges(union(ours.changes, added.changes)).map(({ id }) => id)),
    choices: conflicts
      .filter(({ path }) => !isBookkeeping(path))
      .map((conflict) => choiceFor(facts, conflict)),
    summary: summarize(added),
  };
}

const NAMED_AT_MOST = 3;

function summarize({ changes, rolls }: Logs): string {
  if (!changes.length) {
    return rolls.length
      ? `No new changes, and ${plural(rolls.length, 'new roll')}.`
      : 'Nothing new: this device already has all of it.';
  }
  const labels = changes.slice(0, NAMED_AT_MOST).map(({ label }) => uncapitalize(label));
  const more = changes.length - labels.length;
  const what = more ? listed([...labels, `${more} more`]) : labels.join(', ');
  return `${plural(changes.length, 'change')}: ${what}.`;
}

/** Dropping is a mark, so that the change stays dropped when the next file brings it again. */
export const dropping = (change: Change): Edit => ({
  label: `Dropped: ${change.label}`,
  ops: undoOps(change),
});
