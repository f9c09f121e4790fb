import { PassThrough } from 'node:stream';
import { jest } from '@jest/globals';
import { examine } from '../../src/authoring/conformance/examine.js';
import { definitionOf } from '../../src/authoring/games/definition.js';
import { guard } from '../../src/authoring/modules/guard.js';
import { ALLOWANCE, TimeLimit } from '../../src/authoring/modules/time-limit.js';
import { defineGame, Game } from '../../src/kit.js';

// Processor time is faked: a game uses only what it adds to `cpuSeconds`.
let cpuSeconds = 0;

beforeEach(() => {
  jest.spyOn(process, 'cpuUsage').mockImplementation(() => ({ user: cpuSeconds * 1e6, system: 0 }));
});

afterEach(() => {
  jest.restoreAllMocks();
  delete guard.log;
});

/** As if other programs had the processor, until the clock stops the game. */
function stall() {
  for (;;);
}

/** The faults of a game of one turn, which calls `onTurn` and `onDraw`. */
function faultsWith({ onTurn = () => {}, onDraw = () => {} }, clockSeconds = 60) {
  class OneTurn extends Game {
    actions() {
      const take = () => {
        onTurn();
        this.state.isOver = true;
      };
      return [{ id: 'go', label: 'Go', take }];
    }
    draw() {
      onDraw();
      return ['Here'];
    }
    score() {
      return 0;
    }
    ending() {
      return this.state.isOver ? { status: 'won', cause: 'done' } : undefined;
    }
  }
  const design = defineGame({ title: 'One', goal: 'Go.', game: OneTurn, setUp: () => ({ isOver: false }) });
  const ruleset = definitionOf(design, { source: 'one.js' }).configure();
  return examine(() => ruleset, { games: 1, turns: 1 }, { ...ALLOWANCE, clockSeconds }).faults;
}

const TOO_SLOW = [{ code: 'error', message: expect.stringMatching(/5 seconds of processor.*endless loop/) }];

test('a loop that never ends is stopped, and the process is put back as it was', () => {
  guard.log = new PassThrough();
  const globals = () => [
    Math.random,
    Date,
    Date.now,
    console.log,
    process.stdout.write,
    process.listeners('exit'),
  ];
  const before = globals();
  const onTurn = () => {
    cpuSeconds += 6;
    stall();
  };
  expect(faultsWith({ onTurn }, 0.5)).toMatchObject(TOO_SLOW);
  expect(globals()).toEqual(before);
});

test('a call that is too slow fails, even if the clock lets it finish', () => {
  expect(faultsWith({ onTurn: () => (cpuSeconds += 6) })).toMatchObject(TOO_SLOW);
});

test('the times of separate calls are not added up', () => {
  const start = cpuSeconds;
  expect(faultsWith({ onDraw: () => (cpuSeconds += 2) })).toEqual([]);
  expect(cpuSeconds - start).toBeGreaterThan(2 * ALLOWANCE.cpuSeconds);
});

test('a valid game that the machine holds up is checked again', () => {
  const onTurn = jest.fn().mockImplementationOnce(stall);
  expect(faultsWith({ onTurn, onDraw: () => (cpuSeconds += 2) }, 0.5)).toEqual([]);
  expect(onTurn.mock.calls.length).toBeGreaterThan(1);
});

test('a game that is always held up gets no verdict, and the error says why', () => {
  expect(() => faultsWith({ onTurn: stall }, 0.002)).toThrow(/could not be checked.*waiting for something/);
});

test('in play, a game that is held up is stopped, with the machine named as a possible cause', () => {
  const limit = new TimeLimit({ ...ALLOWANCE, clockSeconds: 0.01 });
  expect(() => limit.runCall(stall)).toThrow('Either this computer is very busy');
});
