import { MOVES } from '../../engine/choices.js';
import type { Choice } from '../../engine/frame.js';
import type { Direction } from '../../engine/grid.js';
import { CATCHES_TO_EVOLVE, type Fighter } from './content.js';
import { isEnoughToEvolve, merged, powerOf, type Tally, withOneMore } from './formulas.js';
import type { EvolvedMonster, FriendlyMonster } from './frame.js';
import { battleChance, catchChance, chanceAgainstSkeletor } from './odds.js';
import { oddsText } from './wording.js';

export function plainStep(direction: Direction): Choice {
  return MOVES[direction];
}

export function stepIntoWall(direction: Direction): Choice {
  const { id, label, hotkey } = MOVES[direction];
  return { id, label, hotkey, unavailable: 'A wall is in the way.' };
}

export function stepOntoSkeletor(direction: Direction, evolved: EvolvedMonster | null): Choice {
  const detail = evolved
    ? 'to beat Skeletor, with no way back'
    : 'with no evolved monster, Skeletor throws you back to the start';
  return { ...MOVES[direction], detail, chance: chanceAgainstSkeletor(evolved) };
}

export function catchChoice(monster: FriendlyMonster, held: Tally, evolved: EvolvedMonster | null): Choice {
  const detail = catchDetail(monster, withOneMore(held, monster), evolved);
  return { id: 'catch', label: 'Catch', hotkey: 'c', detail, chance: catchChance(monster) };
}

function catchDetail(monster: FriendlyMonster, withIt: Tally, evolved: EvolvedMonster | null): string {
  if (!isEnoughToEvolve(withIt.count)) return `makes ${withIt.count} of ${CATCHES_TO_EVOLVE}`;
  const odds = oddsText(merged(monster.kind, withIt));
  return evolved
    ? `swaps ${oddsText(evolved)} for ${odds} against Skeletor`
    : `evolves: ${odds} against Skeletor`;
}

export function leaveChoice(): Choice {
  return { id: 'leave', label: 'Leave', hotkey: 'l', detail: 'it waits here' };
}

export function fightChoice(fighter: Fighter, foe: Fighter): Choice {
  const detail = `die+${powerOf(fighter)} v die+${powerOf(foe)}`;
  return { id: 'fight', label: 'Fight', hotkey: 'f', detail, chance: battleChance(fighter, foe) };
}
