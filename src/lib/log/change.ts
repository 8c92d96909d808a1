export type Path = string[];

/** Without a `value`, removes what is at the path. */
export interface SetOp {
  op: 'set';
  path: Path;
  value?: unknown;
}

/** Adding stops here, so that no merge can make a counter that a file may not hold. */
export const COUNTER_MAX = 1_000_000_000;

/** A counter stops at 0; what it cannot give is added to `overflow`. */
export interface AddOp {
  op: 'add';
  path: Path;
  amount: number;
  overflow?: Path;
  /** Adding stops here, so that two devices that both fill a counter do not pass it. */
  most?: number;
}

export interface MarkOp {
  op: 'void' | 'restore';
  ids: string[];
}

export type Op = SetOp | AddOp | MarkOp;

/** One thing that a player did, before it has a place in a log. */
export interface Edit {
  label: string;
  ops: Op[];
  /** Of the live changes that share this key, only the first applies. */
  once?: string;
}

export interface Change extends Edit {
  id: string;
  /** The writer's clock, for display only. */
  at: number;
}

export const set = (path: Path, value: unknown): SetOp => ({ op: 'set', path, value });
export const remove = (path: Path): SetOp => ({ op: 'set', path });
export const add = (path: Path, amount: number): AddOp => ({ op: 'add', path, amount });

export const isMark = (op: Op): op is MarkOp => op.op === 'void' || op.op === 'restore';

/** The change that brings a log's subject into being. It cannot be voided. */
export const isCreation = ({ ops }: Edit): boolean =>
  ops.some((op) => op.op === 'set' && op.path.length === 0);

export type Tree = Record<string, unknown>;

export const isTree = (value: unknown): value is Tree =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

export function valueAt(root: unknown, path: Path): unknown {
  return path.reduce(
    (node, key) => (isTree(node) && Object.hasOwn(node, key) ? node[key] : undefined),
    root,
  );
}
