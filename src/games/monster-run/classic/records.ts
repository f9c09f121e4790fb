import type { Chronicle, Findings, Playthrough, Species } from '../../../engine/chronicle.js';
import { D6 } from '../../../engine/dice.js';
import type { Step } from '../../../engine/review.js';
import { CLASSIC } from './content/classic.js';
import type { AnyRaceFrame, RaceFrame } from './schema.js';

type PlayedRace = Playthrough<AnyRaceFrame>;

const MONSTERS = Object.entries(CLASSIC.monsters);

export const BESTIARY: readonly Species[] = MONSTERS.map(([id, { name, power }]) => ({
  id,
  name,
  facts: `power ${power}; a plain die beats it ${D6.high + 1 - power} times in ${D6.high}`,
}));

function monsterUnder({ view }: AnyRaceFrame): string[] {
  return MONSTERS.flatMap(([id, { symbol }]) => (symbol === view.board[view.position] ? id : []));
}

function fightsWon(race: PlayedRace): Step<AnyRaceFrame>[] {
  return race.steps.filter(({ after }) => after.events.some((event) => 'won' in event && event.won));
}

export function findingsOf(race: PlayedRace): Findings {
  return {
    met: race.stepsWith('met').flatMap(({ after }) => monsterUnder(after)),
    beaten: fightsWon(race).flatMap(({ before }) => monsterUnder(before)),
  };
}

export default {
  feats: [
    {
      id: 'monster-mash',
      name: 'Monster Mash',
      asks: 'Beat a Ghost, a Werewolf and a Vampire in one race.',
      isEarnedIn: (race) => new Set(findingsOf(race).beaten).size === MONSTERS.length,
    },
    {
      id: 'second-helpings',
      name: 'Second Helpings',
      asks: 'Go back, and beat the monster on one tile twice.',
      isEarnedIn(race) {
        const tiles = fightsWon(race).map(({ before }) => before.view.position);
        return new Set(tiles).size < tiles.length;
      },
    },
    {
      id: 'bulging-sack',
      name: 'Bulging Sack',
      asks: 'Score 12 or more.',
      isProvedBy: ({ score }) => score >= 12,
    },
  ],
  endings: [],
  bestiary: BESTIARY,
  findingsOf,
} satisfies Chronicle<RaceFrame>;
