import { readFileSync } from 'node:fs';
import { jest } from '@jest/globals';
import { TRANSITIONS } from '../../../src/games/monster-run/classic/rules.js';
import { DEEP_TRANSITIONS } from '../../../src/games/monster-run/deep/rules/game.js';
import { StateMachine } from '../../../src/games/monster-run/shared/rules/state-machine.js';
import { botOf, seeds, turnsOf } from '../../support/playing.js';
import { REWARDS, withPack } from './deep/night.js';
import { monsterRun } from './race.js';

const arrow = ({ from, on, to }) => `${from} --> ${to}: ${on}`;

function transitionsTaken(ruleset = monsterRun) {
  const follow = jest.spyOn(StateMachine.prototype, 'follow');
  for (const seed of seeds(30)) Array.from(turnsOf(ruleset.start({ seed }), botOf(ruleset, 'random')));
  const taken = follow.mock.calls.map(([from, on], call) =>
    arrow({ from, on, to: follow.mock.results[call].value }),
  );
  follow.mockRestore();
  return new Set(taken);
}

test('real games take every transition in the table', () => {
  expect(transitionsTaken()).toEqual(new Set(TRANSITIONS.map(arrow)));
  expect(transitionsTaken(withPack(REWARDS))).toEqual(new Set(DEEP_TRANSITIONS.map(arrow)));
});

test('the diagram on the design page shows the transitions really taken, and no others', () => {
  const [, diagram] = readFileSync('docs/design.md', 'utf8').match(/```mermaid\s+stateDiagram-v2([^`]+)```/);
  expect(new Set(diagram.match(/\w+ --> \w+: [\w-]+/g))).toEqual(transitionsTaken());
});

test('no state has two rows for one trigger', () => {
  expect(new Set(TRANSITIONS.map(({ from, on }) => `${from} ${on}`)).size).toBe(TRANSITIONS.length);
});

test('states that need no decision pass by themselves', () => {
  const passed = [];
  const passing = (state, trigger) => () => passed.push(state) && trigger;
  const machine = new StateMachine(TRANSITIONS, {
    fighting: passing('fighting', 'lose'),
    retreating: passing('retreating', 'stop'),
  });
  expect(machine.fire('monster', 'fight')).toBe('idle');
  expect(passed).toEqual(['fighting', 'retreating']);
});

test('a trigger that the table lacks moves nothing', () => {
  expect(() => new StateMachine(TRANSITIONS, {}).fire('idle', 'take')).toThrow(
    'Nothing leads from idle on take.',
  );
});
