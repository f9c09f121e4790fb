import type { Findings, Playthrough, Species } from '../../../engine/chronicle.js';
import { D6 } from '../../../engine/dice.js';
import type { Step } from '../../../engine/review.js';
import { HOLLOW_LANE } from './content/hollow-lane.js';
import { type AnyRaceFrame, fightIn } from './schema.js';

type PlayedRace = Playthrough<AnyRaceFrame>;

const MONSTERS = Object.entries(HOLLOW_LANE.monsters);

export const BESTIARY: readonly Species[] = MONSTERS.map(([id, { name, power }]) => ({
  id,
  name,
  facts: `power ${power}; a plain die beats it ${D6.high + 1 - power} times in ${D6.high}`,
}));

function monsterUnder({ view }: AnyRaceFrame): string[] {
  return MONSTERS.flatMap(([id, { symbol }]) => (symbol === view.board[view.position] ? id : []));
}

export function fightsWon(race: PlayedRace): Step<AnyRaceFrame>[] {
  return race.steps.filter(({ after }) => fightIn(after) === 'won');
}

export function findingsOf(race: PlayedRace): Findings {
  return {
    met: race.stepsWith('met').flatMap(({ after }) => monsterUnder(after)),
    beaten: fightsWon(race).flatMap(({ before }) => monsterUnder(before)),
  };
}
