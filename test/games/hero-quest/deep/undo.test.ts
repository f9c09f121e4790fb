import { Memo } from '../../../../src/engine/memo.js';
import { Rng } from '../../../../src/engine/rng.js';
import { tryOut } from '../../../../src/engine/undo.js';
import { DEEP } from '../../../../src/games/hero-quest/deep/content/deep.js';
import { DeepQuestBattle } from '../../../../src/games/hero-quest/deep/rules/battle/battle.js';
import { DeepQuestRulebook } from '../../../../src/games/hero-quest/deep/rules/rulebook.js';
import { stepsOf } from '../../../support/playing.js';
import { atLair, RULESET } from './scenes.js';

const RULEBOOK = new DeepQuestRulebook(DEEP, undefined, 1);

/** Every object that can be reached from `root`, with the values that it holds. A cache holds no state. */
function graphOf(root, skipped = new Map()) {
  const graph = new Map();
  const queue = [root];
  for (const node of queue) {
    if (Object(node) !== node || graph.has(node) || skipped.has(node) || node instanceof Memo) continue;
    const values =
      node instanceof Map || node instanceof Set ? [...node].flat() : Object.entries(node).flat();
    graph.set(node, values);
    queue.push(...values);
  }
  return graph;
}

function changesIn(graph, skipped) {
  const [root] = graph.keys();
  const now = graphOf(root, skipped);
  const isSame = (values, others) =>
    values.length === others?.length && values.every((value, index) => Object.is(value, others[index]));
  return [...graph]
    .filter(([node, values]) => !isSame(values, now.get(node)))
    .map(([node]) => node.constructor.name);
}

test('trying any moves in a battle, and taking them back, restores every object that it can reach', () => {
  const content = graphOf(RULEBOOK);
  const rng = Rng.fromSeed('undo', 'test');
  const bag = { items: ['potion', 'bomb', 'phoenix-down'], experience: 40, focus: 6, weapon: 'battle-axe' };
  const frames = [
    ...stepsOf(RULESET, 'undo', 'best').map(({ before }) => before),
    ...Object.keys(DEEP.callings).flatMap((calling) =>
      [1, 2, 3, 4].map((rank) => atLair(rank, bag, { calling }).frame()),
    ),
  ];
  const seen = new Set();
  for (const { view } of frames.filter(({ view }) => view.battle)) {
    const battle = DeepQuestBattle.seenIn(RULEBOOK, view, view.battle);
    const graph = graphOf(battle, content);
    for (const first of battle.actions.filter((action) => battle.allows(action))) {
      tryOut(battle, () => {
        for (let turn = 0, action = first; turn < 12; turn++) {
          battle.aimAt(rng.pick(battle.standing));
          if (battle.take(action, rng, ({ type }) => seen.add(type))) return;
          action = rng.pick(battle.actions.filter((next) => battle.allows(next)));
        }
      });
      expect(changesIn(graph, content)).toEqual([]);
    }
  }
  expect(changesIn(content)).toEqual([]);
  expect([...seen]).toEqual(
    expect.arrayContaining([
      'drank',
      'revived',
      'staged',
      'joined',
      'enraged',
      'harmed',
      'fed',
      'drained',
      'felled',
    ]),
  );
});
