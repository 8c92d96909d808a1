import { add, isTree, set, valueAt, type AddOp, type Path, type SetOp } from './change';

/**
 * The smallest operations that turn `before` into `after`, so that two devices' edits to
 * different fields of one entry both survive a merge.
 */
export function diffOps(
  path: Path,
  before: unknown,
  after: unknown,
  isCounter: (path: Path) => boolean = () => false,
): (SetOp | AddOp)[] {
  if (isTree(before) && isTree(after)) {
    return Object.keys({ ...before, ...after }).flatMap((key) =>
      diffOps([...path, key], valueAt(before, [key]), valueAt(after, [key]), isCounter),
    );
  }
  if (JSON.stringify(before) === JSON.stringify(after)) return [];
  if (typeof before === 'number' && typeof after === 'number' && isCounter(path)) {
    return [add(path, after - before)];
  }
  return [set(path, after)];
}
