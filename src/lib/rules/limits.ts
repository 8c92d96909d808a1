import { COUNTER_MAX } from '$lib/log/change';

/** Well above real use. docs/file-format.md lists them. */
export const LIMITS = {
  name: 200,
  prose: 20_000,
  /** A change's label or a roll's term, which may quote several names. */
  label: 1000,
  entries: 2000,
  amount: 9999,
  level: 99,
  counter: COUNTER_MAX,
  portrait: 200_000,
};
