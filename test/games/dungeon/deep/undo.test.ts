import { tryOut } from '../../../../src/engine/undo.js';
import { PartyBattle } from '../../../../src/games/dungeon/deep/rules/battle.js';
import { botOf, seeds, turnsOf } from '../../../support/playing.js';
import { content, inBattle, monster, rulebook, ruleset } from './staging.js';

/** A copy of all that can be reached from `value`, private fields included. Only the rulebook is left out. */
function graphOf(value, seen = new Map([[rulebook, 0]])) {
  if (typeof value !== 'object' || value === null) return value;
  if (seen.has(value)) return `object ${seen.get(value)}`;
  seen.set(value, seen.size);
  const entries = value instanceof Map || value instanceof Set ? [...value.entries()] : Object.entries(value);
  return entries.map(([key, field]) => [key, graphOf(field, seen)]);
}

test('trying any moves of a real battle, and taking them back, restores everything', () => {
  const party = ['toadstool', 'crowbar', 'platypie'].map((kind) => monster(kind, { rank: 1 }));
  const lastBattle = inBattle('S', content.boss.moves, { party, floor: 3, relics: ['collar', 'poultice'] });
  const games = [lastBattle, ...seeds(8).map((seed) => ruleset.start({ seed }))];
  const [best, random] = ['best', 'random'].map((name) => botOf(ruleset, name));
  const bot = (frame, luck) => (frame.view.battle && frame.view.floor < 3 ? random : best)(frame, luck);
  const views = games.flatMap((game) => [...turnsOf(game, bot, 100)].map(({ before }) => before.view));
  const outcomes = new Set();
  for (const view of views.filter(({ battle }) => battle)) {
    const battle = PartyBattle.shownBy(rulebook, view, view.battle);
    const before = JSON.stringify(graphOf(battle));
    for (const play of battle.plays()) {
      tryOut(battle, () => {
        const { livesLeft } = battle.foe;
        battle.takeTurn(play);
        if (!battle.isOver) battle.takeTurn(battle.plays().at(-1));
        const { venom, isWary } = battle.save();
        const hasFallen = battle.party.members.some(({ isDefeated }) => isDefeated);
        const facts = {
          venom,
          isWary,
          hasFallen,
          isOver: battle.isOver,
          hasRisen: battle.foe.livesLeft < livesLeft,
        };
        for (const [name, isSo] of Object.entries(facts)) if (isSo) outcomes.add(name);
        expect(JSON.stringify(graphOf(battle))).not.toBe(before);
      });
      expect(JSON.stringify(graphOf(battle))).toBe(before);
    }
  }
  expect([...outcomes].sort()).toEqual(['hasFallen', 'hasRisen', 'isOver', 'isWary', 'venom']);
});
