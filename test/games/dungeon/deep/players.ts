import { canChoose, isAvailable } from '../../../../src/engine/choices.js';
import { bestOf } from '../../../../src/games/dungeon/deep/advice/worth.js';
import dungeon from '../../../../src/games/dungeon/deep/index.js';

/** The players that the figures compare, each of whom sees only the normal Frame. */
export function playersAt(difficulty = 1) {
  const { advisor, presenter } = dungeon.configure({ difficulty: `${difficulty}` });
  const best = (frame) => advisor.advise(frame).choice;

  /** With the party full, it swaps for whoever the hint would miss least, but only for a monster that it hasn't left before. */
  const takingAny = (frame) => {
    if (canChoose(frame, 'catch')) return 'catch';
    const swaps = advisor.options(frame).filter(({ choice }) => choice !== 'leave');
    return swaps.length > 0 ? bestOf(swaps).choice : 'leave';
  };

  /** Presses `x`, or else `g`, and takes the first row of every menu. Only a step into a fight is the hint's. */
  const masher = (frame) => {
    if (frame.phase !== 'explore') return frame.choices.find(isAvailable).id;
    const steps = presenter.shortcuts(frame).map(({ routine }) => routine?.next(frame, 0));
    return steps.find(Boolean) ?? best(frame);
  };

  return {
    best,
    masher,
    random: advisor.botNamed('random').choose,
    fighter: (frame) => (frame.phase === 'battle' ? 'fight' : best(frame)),
    catcher: (frame) => (canChoose(frame, 'catch') ? 'catch' : best(frame)),
    collector: (frame) => (frame.phase === 'friendly' ? takingAny(frame) : best(frame)),
  };
}
