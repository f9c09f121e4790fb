import { SIZE } from '../../../../src/games/dungeon/deep/content/symbols.js';
import dungeon from '../../../../src/games/dungeon/deep/index.js';
import { foeAtRest } from '../../../../src/games/dungeon/deep/rules/foe.js';
import { DeepDungeonRulebook } from '../../../../src/games/dungeon/deep/rules/rulebook.js';

export const { content } = dungeon;
export const ruleset = dungeon.configure();
export const rulebook = new DeepDungeonRulebook(content);

const entryWith = (table, symbol) => Object.keys(table).find((id) => table[id].symbol === symbol);

/** Unhurt unless `health` is given. A homely monster fights like any other. */
export const monster = (kind, more = {}) => ({
  name: kind,
  kind,
  rank: 0,
  quirk: 'homely',
  health: 999,
  growth: 0,
  ...more,
});

/**
 * A game on a floor drawn by hand, inside a wall, and all of it charted. Its stair is in the far corner unless
 * one is drawn. `state` replaces any part of the saved game.
 */
export function staged(rows, state = {}, { rules = ruleset, luck = undefined } = {}) {
  const { width, height } = SIZE;
  const drawn = Array.from({ length: height }, (_, y) => `#${rows[y - 1] ?? ''}`.padEnd(width, '#'));
  const [things, foes] = [[], []];
  let player;
  const place = (symbol, square) => {
    const [kind, supply] = [entryWith(content.kinds, symbol), entryWith(content.supplies, symbol)];
    const breed = symbol === 'S' ? content.boss.id : entryWith(content.breeds, symbol);
    if (symbol === '@') player = square;
    else if (breed) foes.push({ ...foeAtRest(breed, square), noted: 'seen' });
    else if (kind) things.push({ type: 'wild', ...square, kind, name: `Wild${square.x}`, quirk: 'homely' });
    else if (supply) things.push({ type: 'supply', ...square, supply });
    else things.push({ type: symbol === '$' ? 'casket' : 'stair', ...square });
    return content.breeds[breed]?.habit.keepsTo ?? '.';
  };
  const ground = drawn.map((row, y) =>
    [...row].map((symbol, x) => (symbol in content.terrains ? symbol : place(symbol, { x, y }))).join(''),
  );
  const snapshot = rules.start({ seed: 'staged' }).snapshot();
  const staging = {
    ground,
    chart: ground,
    player,
    foes,
    things: things.map((thing) => ({ thing, isKnown: true })),
    party: [monster('bugbear'), monster('emoo')],
    ...state,
  };
  return rules.restore({ ...snapshot, events: [], state: { ...snapshot.state, ...staging } }, luck);
}

/** A game in the first turn of a battle against a foe whose moves come in this order. */
export function inBattle(symbol, order, state = {}, options = {}) {
  const game = staged([`@${symbol}`], state, options);
  game.play('right');
  const snapshot = game.snapshot();
  const battle = { ...snapshot.state.battle, order, turn: 0, ...state.foe };
  return (options.rules ?? ruleset).restore({ ...snapshot, state: { ...snapshot.state, battle } });
}

/** Plays choices written with spaces between, and gives the last Frame. */
export function play(game, choices) {
  for (const choice of choices.split(' ')) game.play(choice);
  return game.frame();
}

export const choice = (frame, id) => frame.choices.find((candidate) => candidate.id === id);
export const healths = ({ view }) => view.party.map(({ health }) => health);
export const types = ({ events }) => events.map(({ type }) => type);
export const formOf = (kind, rank = 0) => content.kinds[kind].forms[rank];
