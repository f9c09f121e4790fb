import type { Frame } from '../../engine/frame.js';
import type { RaceResult, Rival } from '../../engine/rival.js';

export const ABOUT_WINNING = 'Getting home beats not getting home, and then the higher score wins the race.';

/** A game that is won beats any that is not, and between two such the score decides. */
export function resultOf(yours: Frame, theirs: Frame, { name, excuse }: Rival): RaceResult {
  const [you, they] = [rankOf(yours), rankOf(theirs)];
  const winner = you === they ? 'neither' : you > they ? 'you' : 'rival';
  const verdict = { you: 'You win the race', rival: `${name} wins the race`, neither: 'The race is a draw' };
  const text =
    theirs.status === 'playing'
      ? `${verdict[winner]}, since ${name} dropped out.${excuse ? ` ${excuse}` : ''}`
      : `${verdict[winner]}: you ${yours.view.score}, ${name} ${theirs.view.score}.`;
  return { winner, text };
}

function rankOf({ status, view }: Frame): number {
  return status === 'won' ? view.score : -Infinity;
}
