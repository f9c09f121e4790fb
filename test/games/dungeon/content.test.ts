import { readFileSync } from 'node:fs';
import { ScriptedLuck } from '../../../src/authoring/scripted-luck.js';
import { overlay } from '../../../src/content/overlay.js';
import { LARGEST_VIEWPORT } from '../../../src/engine/scene.js';
import { describeConformance } from '../../support/conformance.js';
import { botOf, turnsOf } from '../../support/playing.js';
import { at, classic, evolvedEmoo, monster, play, rounds, stagedSnapshot, times } from './staging.js';

const variant = (changes) => classic.withContent(overlay(classic.content, changes)).configure();

const richer = variant({
  friendly: { newt: { name: 'Newt', symbol: 'N', count: 8, skill: [2, 4], health: [2, 3], modifier: 5 } },
  hostile: { rat: { name: 'Rat', symbol: 'R', count: 3, skill: [1, 2], health: [1, 2], points: 7 } },
  boss: { id: 'lich', name: 'Morwen', symbol: 'M', skill: 14, modifier: 1, text: { he: 'she', him: 'her' } },
});
const stage = (setting, ...rolls) => richer.restore(stagedSnapshot(setting), new ScriptedLuck(...rolls));

describe('new kinds and another boss are only content', () => {
  test('a friendly kind is weighed, caught and evolved', () => {
    const game = stage(
      { collection: times(4, monster('newt')), monsters: [at(1, 0, monster('newt'))], spare: [] },
      2,
    );
    expect(richer.advisor.hint(play(game, 'right')).reason).toMatch(/^Catch it: 83% .* beat Morwen 50%/);
    expect(play(game, 'catch').events[2].text).toMatch(
      /^Your five Newts evolve into one: skill 10\+5, health 20/,
    );
  });

  test('a hostile kind is fought and scored', () => {
    const game = stage({ monsters: [at(1, 0, monster('rat', 1, 1))] }, 1, 1);
    const met = play(game, 'right');
    expect([met.events[1].text, met.choices[0].chance]).toEqual(['A Rat (skill 1, health 1) attacks!', 1]);
    expect(play(game, 'fight').view.score).toBe(met.view.score + 7);
  });

  test('the boss fights with its own numbers, under its own name', () => {
    const game = stage({ x: 18, y: 4, exitKnown: true, evolved: evolvedEmoo(12, 20) }, ...rounds(20, 1, 2));
    expect(richer.advisor.hint(game.frame()).reason).toMatch(/to beat Morwen is 50%.* She is 1 right/);
    expect(play(game, 'right').choices[0].detail).toBe('to win; die+15 v die+15');
    expect(play(game, 'fight').outcome.cause).toBe('beaten by Morwen');
  });

  test('the room and the rules have them all', () => {
    const map = richer.start({ seed: '1' }).frame(true).view.map.join('');
    expect([...'NRMS'].map((symbol) => map.split(symbol).length - 1)).toEqual([8, 3, 1, 0]);
    expect(richer.presenter.rules().join(' ')).toMatch(
      /Morwen \(skill 14\+1.*5 for Newts.*three Rats.*7 a Rat/,
    );
  });

  describeConformance(richer, 3);
});

test.each([
  ['fewer catches to evolve', { catchesToEvolve: 2 }],
  ['fewer monsters', { friendly: { emoo: { count: 2 } }, hostile: { octopod: { count: 2 } } }],
  ['less health', { hero: { health: 4 }, boss: { health: 5 } }],
  ['another kind', { friendly: { newt: { ...classic.content.friendly.emoo, name: 'Newt', symbol: 'N' } } }],
])('a released save plays to its end with %s', (_, changes) => {
  const tuned = variant(changes);
  const game = tuned.restore(
    JSON.parse(readFileSync('test/fixtures/format-1/dungeon.snapshot.json', 'utf8')),
  );
  for (const { after } of turnsOf(game, botOf(tuned, 'best'))) {
    expect(JSON.stringify(tuned.presenter.scene(after, LARGEST_VIEWPORT))).not.toMatch(/undefined|NaN/);
  }
  expect(game.frame().phase).toBe('over');
});
