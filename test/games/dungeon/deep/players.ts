import { canChoose, chooseAtRandom, isAvailable } from '../../../../src/engine/choices.js';
import { Judge } from '../../../../src/games/dungeon/deep/advice/judge.js';
import { bestOf } from '../../../../src/games/dungeon/deep/advice/option.js';
import { DEEP } from '../../../../src/games/dungeon/deep/content/deep.js';
import dungeon from '../../../../src/games/dungeon/deep/index.js';
import { Rulebook } from '../../../../src/games/dungeon/deep/rules/rulebook.js';

/** The players that the figures compare, each of whom sees only the normal Frame. */
export function playersAt(difficulty = 1, content = DEEP) {
  const judge = new Judge(new Rulebook(content, difficulty));
  const best = (frame) => bestOf(judge.options(frame)).choice;

  /** With the party full, it swaps for whoever the hint would miss least, but only for a monster that it hasn't left before. */
  const takingAny = (frame) => {
    if (canChoose(frame, 'catch')) return 'catch';
    const swaps = judge.options(frame).filter(({ choice }) => choice !== 'leave');
    return swaps.length > 0 ? bestOf(swaps).choice : 'leave';
  };

  /** Presses `x`, or else `g`, and Enter at every menu. Only the step onto Skeletor is the hint's. */
  const { presenter } = dungeon.configure({ difficulty: `${difficulty}` });
  const masher = (frame) => {
    if (frame.phase !== 'explore') return presenter.usualChoice(frame) ?? frame.choices.find(isAvailable).id;
    const steps = presenter.shortcuts(frame).map(({ routine }) => routine?.next(frame, 0));
    return steps.find(Boolean) ?? best(frame);
  };

  return {
    best,
    masher,
    random: chooseAtRandom,
    fighter: (frame) => (frame.phase === 'battle' ? 'fight' : best(frame)),
    catcher: (frame) => (canChoose(frame, 'catch') ? 'catch' : best(frame)),
    collector: (frame) => (frame.phase === 'friendly' ? takingAny(frame) : best(frame)),
  };
}
