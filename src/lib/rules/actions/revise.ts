import type { Change, Edit, MarkOp } from '$lib/log/change';
import { liveChanges, replay } from '$lib/log/replay';
import type { Facts, Roll } from '../facts';
import { verdictOf } from '../outcome';
import { deriveSheet } from '../sheet';
import { consequenceOf } from './saves';

/** When a correction changes how a save went, takes back what followed from it and starts over. */
export function reviseConsequence(log: Change[], before: Roll, after: Roll): Edit | undefined {
  const { settles } = before;
  if (!settles || verdictOf(before) === verdictOf(after)) return undefined;

  const live = liveChanges(log);
  const followed = live.find(({ id }) => id === settles.change);
  // The player has undone it, so the roll no longer decides anything.
  if (settles.change && !followed) return undefined;

  const applied = followed ? live.filter(({ once }) => once === `effects:${settles.key}`) : [];
  const ids = [...(followed ? [followed] : []), ...applied].map(({ id }) => id);
  const without = replay<Facts>(log.filter(({ id }) => !ids.includes(id)));
  const edit = consequenceOf(deriveSheet(without.facts), after);
  if (!followed) return edit;

  const mark: MarkOp = { op: 'void', ids };
  const bonusUsed = followed.ops.filter((op) => op.op === 'set' && op.path[0] === 'situational');
  return {
    label: edit?.label ?? `Reopened the save: ${before.label}`,
    ops: [mark, ...(edit?.ops ?? []), ...bonusUsed],
    once: edit?.once,
  };
}
