import { readFileSync } from 'node:fs';
import { jest } from '@jest/globals';
import { monsterRun } from '../../../src/games/monster-run/index.js';
import { StateMachine, TRANSITIONS } from '../../../src/games/monster-run/machine.js';
import { botOf, seeds, startGame, turnsOf } from '../../support/playing.js';

const arrow = ({ from, on, to }) => `${from} --> ${to}: ${on}`;

function transitionsTaken() {
  const follow = jest.spyOn(StateMachine.prototype, 'follow');
  for (const seed of seeds(30)) Array.from(turnsOf(startGame(monsterRun, seed), botOf(monsterRun, 'random')));
  const taken = follow.mock.calls.map(([from, on], call) =>
    arrow({ from, on, to: follow.mock.results[call].value }),
  );
  follow.mockRestore();
  return new Set(taken);
}

test('real games take every transition in the table', () => {
  expect(transitionsTaken()).toEqual(new Set(TRANSITIONS.map(arrow)));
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
  const machine = new StateMachine('monster', (state) => {
    passed.push(state);
    return state === 'fighting' ? 'lose' : 'stop';
  });
  machine.decide('fight');
  expect(passed).toEqual(['fighting', 'retreating']);
  expect(machine.state).toBe('idle');
});

test('a trigger that the table lacks moves nothing', () => {
  const machine = new StateMachine('idle', () => 'stop');
  expect(() => machine.decide('take')).toThrow('Nothing leads from idle on take.');
  expect(machine.state).toBe('idle');
});
