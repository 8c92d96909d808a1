import { portraitKey, type Parcel } from '$lib/files/format';
import { headOf, mergeLogs, newIn, planMerge } from '$lib/files/merge-plan';
import type { Logs, MergePlan } from '$lib/files/merge-plan';
import { isCreation, type Change, type Edit } from '$lib/log/change';
import { laterId, randomKey } from '$lib/log/clock';
import { diffOps } from '$lib/log/diff';
import { union } from '$lib/log/merge';
import { replay } from '$lib/log/replay';
import { creation } from '$lib/rules/actions/entries';
import { plural } from '$lib/rules/words';
import { connection } from './connection.svelte';
import { db } from './database';
import { library } from './library.svelte';
import { putLogs, readLogs } from './logs';
import { getRow, isWhole, isWreck, putRow } from './records';
import { keyOf, moved, rowFromLog, toChange, type Row } from './row';
import { keepForUndo, type Imported } from './undo-import';

const NOTHING: Logs = { changes: [], rolls: [] };

/** Whether a log accounts for a row whose own history is damaged. */
function mends({ head, count, facts }: Row, log: Change[]): boolean {
  const past = log.filter(({ id }) => id <= head);
  return isWhole(past, count) && !diffOps([], replay(past).facts, facts).length;
}

/** Where a parcel goes, and what is there already. */
async function destination({ kind, history }: Parcel) {
  if (!history) return { key: keyOf(kind, randomKey(16)), held: NOTHING };
  for (let key = keyOf(kind, history.id); ; key += '+') {
    const found = await getRow(key);
    const held = await readLogs(key);
    const row = found && !isWreck(found) ? found : undefined;
    const log = union(held.changes, history.changes);
    // Merging would lose something if the id is another character's, or if the history here is
    // damaged beyond what this file mends. The file then comes in beside it.
    const isSame = log.filter(isCreation).length === history.changes.filter(isCreation).length;
    if (isSame && (!row || isWhole(held.changes, row.count) || mends(row, log))) {
      return { key, row, held, wrecked: found && !row };
    }
  }
}

export interface Arrival {
  parcel: Parcel;
  /** Both absent for something new to this device. */
  row?: Row;
  plan?: MergePlan;
  /** It takes the place of one that is damaged. */
  wrecked?: boolean;
}

export async function previewImport(parcels: Parcel[]): Promise<Arrival[]> {
  await library.save();
  const places = await connection.queue(() =>
    connection.transact('r', () => Promise.all(parcels.map(destination))),
  );
  return parcels.map((parcel, index) => {
    const { row, held = NOTHING, wrecked } = places[index] ?? {};
    return {
      parcel,
      row,
      wrecked,
      plan: row && planMerge(row.facts, held, parcel.history ?? NOTHING),
    };
  });
}

async function importParcel(parcel: Parcel, edits: Edit[]) {
  const { key, row: before, held, wrecked } = await destination(parcel);
  const theirs = parcel.history ?? {
    changes: [toChange('', creation(`Imported ${parcel.facts.name}`, parcel.facts))],
    rolls: [],
  };
  const added = newIn(held, theirs);
  let head = laterId(headOf(theirs), before?.head);
  for (const edit of edits) {
    const change = toChange(head, edit);
    added.changes.push(change);
    head = change.id;
  }

  const isNews = added.changes.length + added.rolls.length > 0;
  const logs = mergeLogs(held, added);
  let row = before ?? rowFromLog(key, logs.changes);
  if (isNews || !before) {
    row = await putLogs(row, held, added.rolls.length ? logs : { ...logs, rolls: held.rolls });
  }
  const done: Imported = {
    key,
    created: before || wrecked ? undefined : row.head,
    restored: before?.trashed,
  };
  // What mended a damaged history is not offered for undo: that would break it again.
  if (before && isNews && isWhole(held.changes, before.count)) {
    const what = added.changes.length ? plural(added.changes.length, 'change') : 'rolls';
    done.step = { id: randomKey(), label: `Imported ${what}`, imported: true };
    row = moved(row, { is: 'do', step: done.step });
    const revised = new Set(added.rolls.map(({ id }) => id));
    await keepForUndo(row, done.step, {
      ...added,
      replaced: held.rolls.filter(({ id }) => revised.has(id)),
    });
  }

  const pictured = portraitKey(parcel.facts);
  if (pictured && parcel.portrait) {
    await db.portraits.put({ owner: key, key: pictured, image: parcel.portrait });
  }
  const now = Date.now();
  row = {
    ...row,
    trashed: undefined,
    fileAt: Math.max(row.fileAt ?? 0, Math.min(now, parcel.fileAt ?? now)),
    extra: { ...row.extra, ...parcel.extra },
    envelope: { ...row.envelope, ...parcel.envelope },
  };
  await putRow(row);
  return { row, done };
}

/** All or nothing. `edits` are the player's choices in the preview. */
export async function importAll(chosen: { parcel: Parcel; edits: Edit[] }[]): Promise<Imported[]> {
  let results: { row: Row; done: Imported }[] = [];
  await library.rewrite(async () => {
    results = [];
    for (const { parcel, edits } of chosen) results.push(await importParcel(parcel, edits));
    return results.map(({ row }) => row);
  });
  return results.map(({ done }) => done);
}
