// Reads facts as people type them: "Small", "10", "Strength", a list where keys were expected.
import { plainSigns } from '$lib/dice/notation';
import { isTree, type Path, type Tree } from '$lib/log/change';
import { ATTRIBUTE_NAMES, ATTRIBUTES } from '$lib/rules/attributes';
import { STANDARD_SKILLS } from '$lib/rules/skills';
import { unwrap, type Shape } from './shape';

const squash = (text: string) => text.toLowerCase().replace(/[\s_()-]/g, '');

const SPELLED_OUT = new Map(ATTRIBUTES.map((key) => [squash(ATTRIBUTE_NAMES[key]), key]));

/** The one of `known` that `word` spells another way. */
export function spelling(known: string[], word: string): string | undefined {
  if (known.includes(word)) return word;
  const wanted = SPELLED_OUT.get(squash(word)) ?? squash(word);
  return known.find((each) => squash(each) === wanted || squash(each) === squash(word));
}

/** Renames the keys that spell one of `known`, unless that one is there too. */
export function respell(tree: Tree, known: string[]): Tree {
  const taken = new Set(Object.keys(tree));
  return Object.fromEntries(
    Object.entries(tree).map(([key, value]) => {
      const right = spelling(known, key);
      return [right && !taken.has(right) && taken.add(right) ? right : key, value];
    }),
  );
}

export function toNumber(value: unknown): unknown {
  if (typeof value !== 'string') return value;
  const text = plainSigns(value.replace(/\s*½/, '.5'))
    .trim()
    .replace(/^([+-])\s+/, '$1');
  if (/^[+-]?[1-9]\d{0,2}([,\s]\d{3})+$/.test(text)) return Number(text.replace(/[,\s]/g, ''));
  return /^[+-]?(\d+|\d*[.,]\d+)$/.test(text) ? Number(text.replace(',', '.')) : value;
}

const SWITCHES = new Map(Object.entries({ true: true, yes: true, false: false, no: false }));

const isBlank = (value: unknown) => value === null || (typeof value === 'string' && !value.trim());

/** `unknown` collects the places that the schema does not have. */
export function tidy(shape: Shape, value: unknown, path: Path, unknown: Path[]): unknown {
  const { type, entries, value: entry, item, options = [] } = unwrap(shape);
  const inner = (each: Shape, key: string, held: unknown) =>
    tidy(each, held, [...path, key], unknown);

  if (entries) return tidyFields(entries, value, path, unknown);
  if (entry) {
    const record = toRecord(value, path);
    if (!isTree(record)) return record;
    const filled = Object.entries(record).filter(([, held]) => !isBlank(held));
    return Object.fromEntries(filled.map(([key, held]) => [key, inner(entry, key, held)]));
  }
  if (item) {
    return Array.isArray(value) ? value.map((held, at) => inner(item, `${at + 1}`, held)) : value;
  }
  if (type === 'string') {
    const isWords = Array.isArray(value) && value.every((each) => typeof each === 'string');
    return isWords ? value.join(', ') : typeof value === 'number' ? String(value) : value;
  }
  if (typeof value !== 'string') return value;
  if (type === 'boolean') return SWITCHES.get(squash(value)) ?? value;
  if (type === 'picklist' && typeof options[0] === 'string') {
    return spelling(options as string[], value) ?? value;
  }
  // A critical range is written as the sheet shows it.
  return toNumber(path.at(-1) === 'critical' ? plainSigns(value).replace(/-\s*20\s*$/, '') : value);
}

function tidyFields(entries: Record<string, Shape>, value: unknown, path: Path, unknown: Path[]) {
  const isScores = Array.isArray(value) && value.length === ATTRIBUTES.length && 'str' in entries;
  const tree = isScores ? Object.fromEntries(ATTRIBUTES.map((key, at) => [key, value[at]])) : value;
  if (!isTree(tree)) return tree;

  const fields = respell(tree, Object.keys(entries));
  const isKeyedEntry = path.length === 2 && (path[0] === 'features' || path[0] === 'weapons');
  const tidied: Tree = isKeyedEntry && !/^\d+$/.test(path[1] ?? '') ? { name: path[1] } : {};
  for (const [key, held] of Object.entries(fields)) {
    const shape = Object.hasOwn(entries, key) && entries[key];
    if (!shape) unknown.push([...path, key]);
    if (!shape) tidied[key] = held;
    else if (!isBlank(held)) tidied[key] = tidy(shape, held, [...path, key], unknown);
  }
  return tidied;
}

function toRecord(value: unknown, path: Path): unknown {
  const place = path.join();
  const list = place === 'notes' && typeof value === 'string' ? [value] : value;
  const keyOf = (held: unknown, at: number) =>
    (place === 'skills' && isTree(held) && typeof held.name === 'string' && held.name) || at + 1;
  const record = Array.isArray(list)
    ? Object.fromEntries(list.map((held, at) => [keyOf(held, at), held]))
    : list;
  if (!isTree(record)) return record;
  if (place === 'skills') return respell(record, Object.keys(STANDARD_SKILLS));
  if (place !== 'notes') return record;
  const toNote = (text: unknown) => (typeof text === 'string' ? { name: 'Note', text } : text);
  return Object.fromEntries(Object.entries(record).map(([key, held]) => [key, toNote(held)]));
}
