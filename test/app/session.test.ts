import { anotherTry, historyOf } from '../../src/app/history.js';
import { Session } from '../../src/app/session.js';
import { rulesetOf, seeds } from '../support/playing.js';
import { playUntil } from '../support/scripts.js';

function sessionAfter(id, seed, choices = [], options = {}) {
  const session = Session.start(rulesetOf(id, options), { seed });
  for (const choice of choices) session.play(choice);
  return session;
}

test('a custom board and a hint mark a game, and a setting does not', () => {
  const session = sessionAfter('monster-run', '1', [], { board: 'S1F' });
  expect(session.marks).toEqual(['custom']);
  session.hint();
  expect(session.marks).toEqual(['custom', 'hints']);
  expect(sessionAfter('hero-quest', '1', [], { setting: 'space' }).marks).toEqual([]);
});

test('a save that fails is tried again, and one that succeeds is not', () => {
  const session = sessionAfter('monster-run', '1');
  let calls = 0;
  session.files = {
    save: () => {
      if (++calls === 1) throw new Error('full');
    },
  };
  expect(() => session.save()).toThrow('full');
  session.save();
  session.save();
  expect(calls).toBe(2);
});

test('a game has no history when its choices do not lead to it', () => {
  const played = sessionAfter('monster-run', '1', ['roll']);
  expect(historyOf(played).steps.map(({ choice }) => choice)).toEqual(['roll']);
  expect(historyOf(new Session(played.ruleset, played.game))).toBeUndefined();
});

test.each(['dungeon', 'hero-quest'])('another try at %s is a marked game from the last safe moment', (id) => {
  const losses = seeds(60).values();
  let lost;
  while (!lost || !anotherTry(lost)) {
    const seed = losses.next().value;
    lost = sessionAfter(id, seed, playUntil(id, seed, ({ status }) => status === 'lost', 'random')?.choices);
  }
  const { turn, start } = anotherTry(lost);
  const { steps } = historyOf(lost);
  const retry = start();
  expect(retry.choices).toEqual(lost.choices.slice(0, turn));
  expect(retry.frame).toEqual(steps[turn - 1].after);
  expect(steps.slice(turn, -1).filter(({ after }) => lost.ruleset.advisor.safeMoment(after))).toEqual([]);
  expect([retry.marks, lost.frame.status]).toEqual([['retry'], 'lost']);
});
