import { validPack } from '../../../../src/content/pack.js';
import format from '../../../../src/games/dungeon/deep/pack.js';
import { turnsOf } from '../../../support/playing.js';
import { content, staged } from './staging.js';

function rulesWith(changes) {
  const pack = format.read({ game: 'dungeon', rules: 'deep', floors: [content.floors[0]], ...changes });
  return format.game.withContent(validPack(pack).content).configure();
}

const plain = rulesWith({});

test('a dungeon of one floor has no stairs or suppers in its rules, its tips or its score', () => {
  const game = staged(['@.DS'], {}, { rules: rulesWith({ breeds: { dozer: { health: 1 } } }) });
  const rules = plain.presenter.rules(game.frame());
  const frames = [...turnsOf(game, ({ phase }) => (phase === 'battle' ? 'fight' : 'right'), 100)];
  const told = JSON.stringify([rules, frames.map(({ after }) => [after.events, after.outcome])]);
  expect(rules[0]).toMatch(/^Get past/);
  expect(told).toContain('Catches take food too.');
  expect(told).toContain('Octopods beaten');
  expect(told).not.toMatch(/stair|supper/i);
});

describe('the key that burns the oil', () => {
  const helped = rulesWith({ darkness: { effects: [{ on: 'attack', times: 2, when: 'dark' }] } });
  const burning = (rules, game) =>
    rules.presenter.shortcuts(game.frame()).find(({ hotkey }) => hotkey === 'b');

  test('waits until there is none, and no longer', () => {
    const game = staged(['@S'], { oil: 5 }, { rules: helped });
    const { routine } = burning(helped, game);
    let waits = 0;
    while (routine.next(game.frame(), waits) && waits < 20) game.play(routine.next(game.frame(), waits++));
    expect([waits, game.frame().view.oil]).toEqual([5, 0]);
    expect(burning(helped, game)).toBeUndefined();
  });

  test('is offered only beside the boss, and only where the dark helps', () => {
    expect(burning(helped, staged(['@.S'], {}, { rules: helped }))).toBeUndefined();
    expect(burning(plain, staged(['@S'], {}, { rules: plain }))).toBeUndefined();
  });
});
