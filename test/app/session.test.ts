import { anotherTry, historyOf } from '../../src/app/history.js';
import { Session } from '../../src/app/session.js';
import { settingsFor } from '../../src/engine/settings.js';
import { rulesetOf, seeds } from '../support/playing.js';
import { playUntil } from '../support/scripts.js';

function sessionAfter(id, seed, choices = [], options = {}) {
  const session = Session.start(rulesetOf(id), settingsFor(rulesetOf(id), { seed, options }));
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

test('a flush that fails is tried again, and one that succeeds is not', () => {
  const session = sessionAfter('monster-run', '1');
  let calls = 0;
  session.observe({
    flush: () => {
      if (++calls === 1) throw new Error('full');
    },
  });
  expect(() => session.flush()).toThrow('full');
  session.flush();
  session.flush();
  expect(calls).toBe(2);
});

test('a game has no history when its choices do not lead to it', () => {
  const played = sessionAfter('monster-run', '1', ['roll']);
  expect(historyOf(played).steps.map(({ choice }) => choice)).toEqual(['roll']);
  expect(historyOf(new Session(played.mode, played.game))).toBeUndefined();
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
  expect(steps.slice(turn, -1).filter(({ after }) => lost.mode.advisor.safeMoment(after))).toEqual([]);
  expect([retry.marks, lost.frame.status]).toEqual([['retry'], 'lost']);
});
