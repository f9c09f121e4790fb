import type { Findings, Playthrough, Species } from '../../../engine/chronicle.js';
import { D6 } from '../../../engine/dice.js';
import type { Step } from '../../../engine/review.js';
import { counted } from '../../../engine/words.js';
import type { Content } from './content/shape.js';
import { type AnyRaceFrame, fightIn } from './schema.js';

type PlayedRace = Playthrough<AnyRaceFrame>;

export function bestiaryOf({ monsters }: Content): Species[] {
  return Object.entries(monsters).map(([id, { name, power }]) => {
    const wins = D6.high + 1 - power;
    const odds =
      wins > 0 ? `a plain die beats it ${counted(wins, 'time')} in ${D6.high}` : 'no plain die beats it';
    return { id, name, facts: `power ${power}; ${odds}` };
  });
}

function monsterUnder({ view }: AnyRaceFrame, { monsters }: Content): string[] {
  return Object.entries(monsters).flatMap(([id, { symbol }]) =>
    symbol === view.board[view.position] ? id : [],
  );
}

export function fightsWon(race: PlayedRace): Step<AnyRaceFrame>[] {
  return race.steps.filter(({ after }) => fightIn(after) === 'won');
}

export function findingsOf(race: PlayedRace, content: Content): Findings {
  return {
    met: race.stepsWith('met').flatMap(({ after }) => monsterUnder(after, content)),
    beaten: fightsWon(race).flatMap(({ before }) => monsterUnder(before, content)),
  };
}
