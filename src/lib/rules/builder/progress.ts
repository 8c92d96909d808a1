import { classesOf } from '../classes';
import type { Facts } from '../facts';

/** Where a draft picks up when it is opened from the roster. */
export function nextStep(facts: Facts): 'roll' | 'origin' | 'skills' {
  if (!facts.rolled) return 'roll';
  return classesOf(facts).length ? 'skills' : 'origin';
}
