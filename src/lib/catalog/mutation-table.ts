import { plainSigns } from '$lib/dice/notation';
import type { Roller } from '$lib/dice/roll';
import { addFeature } from '$lib/rules/actions/entries';
import type { Play } from '$lib/rules/actions/rolling';
import { feature } from '$lib/rules/blank';
import type { Campaign, Feature, MutationTable } from '$lib/rules/facts';
import { LIMITS } from '$lib/rules/limits';
import { diceThrow } from '$lib/rules/throws';
import { sameName } from '$lib/rules/words';
import { featureOffers } from './catalog';

export interface TableRow {
  from: number;
  to: number;
  name: string;
  cost?: number;
  description?: string;
}

/** A d% range: `01-05`, `96 to 00`, `7`, or two spreadsheet cells. */
const RANGE =
  /^[\s|"*•]*(?:- )?(\d{1,3})%?(?:(?:\s*(?:-+|to|\.\.)\s*|"?\s*[\t,;|]\s*"?)(\d{1,3})%?)?(?=$|[\s.:),;|"])/i;
const COST = /^([+-]?\d{1,4})(?:\s*BP)?$/i;
const TRAILING_COST = /\s*[([]([+-]?\d{1,4})\s*BP[)\]]$/i;

/** On d%, `00` is 100. */
const face = (digits: string) => Number(digits) || 100;

export const showRange = ({ from, to }: { from: number; to: number }): string =>
  [...new Set([from, to])].map((each) => String(each).padStart(2, '0')).join('–');

/** Cells part at the character that followed the range, if a spreadsheet would use it. */
function cellsOf(rest: string): string[] {
  const separator = /^"?\s*?([\t,;|])/.exec(rest)?.[1] ?? '\t';
  const cell = new RegExp(` *"((?:[^"]|"")*)"|[^${separator}]+`, 'g');
  return [...rest.replace(/^"?[\s.:),;|]*(?:[-–—] )?/, '').matchAll(cell)]
    .map(([whole, quoted]) => (quoted?.replaceAll('""', '"') ?? whole).trim())
    .filter(Boolean);
}

function readRow(line: string): TableRow | undefined {
  // Signs are folded only to find the range, so that names stay as the GM wrote them.
  const [range, from, to = from] = RANGE.exec(line.replace(/[\u2010-\u2015\u2212]/g, '-')) ?? [];
  if (!range || !from || !to) return undefined;

  const [first = '', ...others] = cellsOf(line.slice(range.length));
  const costCell = others.find((cell) => COST.test(plainSigns(cell)));
  const cost = (costCell ? COST : TRAILING_COST).exec(plainSigns(costCell ?? first))?.[1];
  const name = cost && !costCell ? first.replace(/\s*[([][^([]*$/, '') : first;
  return {
    from: from === '00' && to !== from && face(to) < 100 ? 1 : face(from),
    to: face(to),
    name: name.slice(0, LIMITS.name),
    cost: cost === undefined ? undefined : Number(cost),
    description: others.filter((cell) => cell !== costCell).join(' ') || undefined,
  };
}

/** The runs of faces from 1 to 100 that give the same text. */
function runs(textOf: (face: number) => string | undefined) {
  const found: { from: number; to: number; text: string }[] = [];
  for (let each = 1; each <= 100; each++) {
    const text = textOf(each);
    const last = found.at(-1);
    if (last && last.text === text && last.to === each - 1) last.to = each;
    else if (text !== undefined) found.push({ from: each, to: each, text });
  }
  return found;
}

const rowsAt = (rows: TableRow[], roll: number) =>
  rows.filter(({ from, to }) => from <= roll && roll <= to);

/** Reads a table as pasted from notes or a spreadsheet. Lines above the first row are its title. */
export function readTable(text: string): { rows: TableRow[]; title?: string; problems: string[] } {
  const rows: TableRow[] = [];
  const problems: string[] = [];
  let title: string | undefined;
  for (const [index, line] of text.split(/\r\n?|\n/).entries()) {
    if (!/[\p{L}\p{N}]/u.test(line)) continue;
    const row = readRow(line);
    const place = `Line ${index + 1}`;
    if (!row && !rows.length)
      title ??= line.replace(/^[#\s"]+|[\s,;:"]+$/g, '').slice(0, LIMITS.name);
    else if (!row) problems.push(`${place} does not start with a range such as 01–05.`);
    else if (row.to > 100) problems.push(`${place} goes past 100.`);
    else if (row.from > row.to) problems.push(`${place} runs backward.`);
    else if (!row.name) problems.push(`${place} has no name after its range.`);
    else rows.push(row);
  }
  if (!rows.length) return { rows, title, problems };

  const gaps = runs((roll) => (rowsAt(rows, roll).length ? undefined : ''));
  const overlaps = runs((roll) => {
    const names = rowsAt(rows, roll).map(({ name }) => name);
    return names.length > 1 ? names.join(' and ') : undefined;
  });
  problems.push(
    ...gaps.map((gap) => `Gap: nothing is on ${showRange(gap)}.`),
    ...overlaps.map((overlap) => `Overlap: ${overlap.text} share ${showRange(overlap)}.`),
  );
  return { rows, title, problems };
}

/** The campaign's mutation of that name, or what the row itself says. */
export function mutationOf({ name, cost, description }: TableRow, campaign: Campaign): Feature {
  const written = featureOffers('mutation', campaign).find(({ entry }) =>
    sameName(entry.name, name),
  );
  return written
    ? { ...written.entry, cost: written.entry.cost ?? cost }
    : feature('mutation', name, { cost, description });
}

/** A roll that lands in a gap adds nothing. */
export function rollMutation(
  table: MutationTable,
  campaign: Campaign,
  key: string,
  roller: Roller,
): Play {
  const roll = diceThrow(table.name, 'd%', roller);
  const [row] = rowsAt(readTable(table.rows).rows, roll.natural);
  if (!row) return { rolls: [{ ...roll, warning: 'Nothing is on that row. Roll again' }] };
  const edit = addFeature(key, mutationOf(row, campaign));
  return {
    rolls: [roll],
    edit: { ...edit, label: `Rolled ${roll.natural} on ${table.name}: ${row.name}` },
  };
}
