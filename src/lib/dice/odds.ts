import type { Dice } from './notation';

/** The exact average of a roll whose total is raised to `least` when it falls below. */
export function averageAtLeast({ groups, constant }: Dice, least: number): number {
  let average = constant;
  let lowest = constant;
  for (const { count, sides } of groups) {
    average += (count * (sides + 1)) / 2;
    lowest += count > 0 ? count : count * sides;
  }
  if (lowest >= least) return average;

  // Only totals below `least` move the average, so only their chances are worked out.
  let chances = new Float64Array(least - lowest);
  chances[0] = 1;
  for (const { count, sides } of groups) {
    for (let die = 0; die < Math.abs(count); die++) chances = addDie(chances, sides);
  }
  return chances.reduce((sum, chance, above) => sum + chance * (least - lowest - above), average);
}

/** `chances[n]` is the chance of a total `n` above the lowest possible. */
function addDie(chances: Float64Array, sides: number) {
  let window = 0;
  return chances.map((chance, index) => {
    window += chance - (chances[index - sides] ?? 0);
    return window / sides;
  });
}
