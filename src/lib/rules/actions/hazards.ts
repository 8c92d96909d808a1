import type { Roller } from '$lib/dice/roll';
import { set, type Edit } from '$lib/log/change';
import { randomKey } from '$lib/log/clock';
import type { Size } from '../attributes';
import { woundName } from '../critical-effects';
import type { Pending } from '../facts';
import type { Sheet } from '../sheet';
import { diceThrow } from '../throws';
import { capitalize } from '../words';
import type { Play } from './rolling';

export const expose = (label: string, hazards: Pending[]): Edit => ({
  label,
  ops: hazards.map((hazard) => set(['pending', randomKey()], hazard)),
});

/** `attacker` is the size of a melee attacker, and absent for a ranged one. */
export function takeCritical(
  { facts }: Sheet,
  { attacker, dc }: { attacker?: Size; dc?: number },
  roller: Roller,
): Play {
  const severity = diceThrow('Severity', 'd%', roller);
  const location = diceThrow('Location', 'd%', roller);
  const wound = woundName({
    severity: severity.natural,
    location: location.natural,
    sizes: attacker && { attacker, target: facts.size },
  });
  const name = capitalize(wound ?? '');
  return {
    rolls: [severity, location],
    edit: expose(`Took a critical hit: ${wound}`, [
      { kind: 'hazard', stage: 'save', name, dc, leaves: name },
    ]),
  };
}
