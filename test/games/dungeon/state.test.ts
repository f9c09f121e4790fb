import fc from 'fast-check';
import * as v from 'valibot';
import { InputError } from '../../../src/engine/errors.js';
import { LARGEST_VIEWPORT, SMALLEST_VIEWPORT } from '../../../src/engine/scene.js';
import { fuzzing } from '../../support/fuzz.js';
import { botOf, turnsOf, viaJson } from '../../support/playing.js';
import { withOtherSecrets } from './secrets.js';
import { at, dungeon, monster, stagedSnapshot, times } from './staging.js';

test.each([
  ['two monsters on a square', ({ room }) => room.monsters.push(room.monsters[0])],
  ['a monster on the start', ({ room }) => room.monsters.push(at(0, 0, monster('emoo')))],
  ["a monster on Skeletor's square", ({ room }) => room.monsters.push(at(19, 4, monster('emoo')))],
  ['a monster outside the room', ({ room }) => room.monsters.push(at(20, 0, monster('emoo')))],
  ['a monster with endless health', ({ room }) => room.monsters.push(at(3, 3, monster('octopod', 1, 1e9)))],
  ['a stray mark on the map', ({ room }) => room.visited.fill('x'.repeat(20), 5)],
  [
    'more caught monsters than the room has squares',
    ({ player }) => player.collection.push(...times(201, monster('emoo'))),
  ],
  ['a caught Octopod', ({ player }) => player.collection.push(monster('octopod'))],
  ['the player on an unseen square', ({ player }) => Object.assign(player, { x: 7 })],
  ['a meeting with nobody', (state) => Object.assign(state, { isFacingMonster: true })],
])('a save with %s is refused', (_, spoil) => {
  const snapshot = viaJson(stagedSnapshot());
  expect(dungeon.restore(snapshot).frame().status).toBe('playing');
  spoil(snapshot.state);
  expect(() => dungeon.restore(snapshot)).toThrow(InputError);
});

test('the stand-in secrets really differ', () => {
  const snapshot = dungeon.start({ seed: 'secrets' }).snapshot();
  const [one, other] = [snapshot, withOtherSecrets(snapshot)].map(
    (saved) => dungeon.restore(saved).frame(true).view,
  );
  expect(other.map).not.toEqual(one.map);
  expect(other.exitRow).not.toBe(one.exitRow);
});

describe('an edited file that passes its schema is safe to use', () => {
  const game = dungeon.start({ seed: 'edited' });
  const moments = [];
  for (const step of turnsOf(game, botOf(dungeon, 'best'))) {
    if (step.before.view.foe || step.after.view.foe) moments.push({ ...step, snapshot: game.snapshot() });
  }
  const leavesOf = (data) =>
    Object.entries(data).flatMap(([key, value]) =>
      value && typeof value === 'object' ? leavesOf(value) : [[data, key]],
    );
  const value = fc.constantFrom(
    0,
    1,
    2,
    9,
    12,
    19,
    60,
    null,
    true,
    false,
    'emoo',
    'octopod',
    'skeletor',
    'battle',
    'won',
  );
  const edits = fc.tuple(fc.nat(), value);
  const edited = (original, [index, replacement]) => {
    const copy = viaJson(original);
    const leaves = leavesOf(copy);
    const [holder, key] = leaves[index % leaves.length];
    holder[key] = replacement;
    return copy;
  };
  const forAnyEdit = (check) =>
    fc.assert(fc.property(fc.constantFrom(...moments), edits, check), fuzzing(400));

  test('a save plays on, and saves again', () => {
    forAnyEdit(({ snapshot }, edit) => {
      let restored;
      try {
        restored = dungeon.restore({ ...snapshot, state: edited(snapshot.state, edit) });
      } catch (error) {
        expect(error).toBeInstanceOf(InputError);
        return;
      }
      Array.from(turnsOf(restored, botOf(dungeon, 'best'), snapshot.turn + 5));
      expect(dungeon.restore(viaJson(restored.snapshot())).frame()).toEqual(restored.frame());
    });
  });

  test('a Frame that offers the boss as a catch is shown with no forecast', () => {
    const { after } = moments.find((moment) => moment.after.phase === 'friendly');
    const frame = { ...after, view: { ...after.view, foe: { ...after.view.foe, kind: 'skeletor' } } };
    expect(JSON.stringify(dungeon.presenter.transcript(frame))).not.toContain('With it');
  });

  test('a Frame can be shown', () => {
    const { presenter } = dungeon;
    forAnyEdit(({ before, choice, after }, edit) => {
      const step = { choice, ...edited({ before, after }, edit) };
      if (![step.before, step.after].every((frame) => v.is(dungeon.frameSchema, frame))) return;
      const shown = [step.before, step.after].map((frame) =>
        [presenter.scene, presenter.transcript, presenter.describe, presenter.pages].map((show) =>
          show.call(presenter, frame, LARGEST_VIEWPORT),
        ),
      );
      const all = [shown, presenter.animate(step.before, step.after, SMALLEST_VIEWPORT)];
      expect(JSON.stringify(all)).not.toMatch(/undefined|NaN/);
    });
  });
});
