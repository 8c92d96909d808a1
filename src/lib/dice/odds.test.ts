import { expect, test } from 'vitest';
import { parseDice } from './notation';
import { averageAtLeast } from './odds';

test.each([
  ['1d6+3', 6.5],
  ['1d4-3', 1],
  ['1d4-2', 1.25],
  ['2d6-3', 148 / 36],
  ['1d4-1d4', 20 / 16],
  ['0', 1],
  ['100d1000', 50050],
])('%s, raised to at least 1, averages %d', (notation, average) => {
  expect(averageAtLeast(parseDice(notation), 1)).toBeCloseTo(average, 9);
});
