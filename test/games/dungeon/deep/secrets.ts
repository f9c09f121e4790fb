import { samePoint } from '../../../../src/engine/grid.js';
import dungeon from '../../../../src/games/dungeon/deep/index.js';

/** Changes the unseen ground, the things and foes that the player knows nothing of, and what was only heard. */
export function withOtherSecrets(snapshot) {
  const { ground, chart, things, foes } = snapshot.state;
  const known = dungeon.configure(snapshot.settings.options).restore(snapshot).frame().view;
  const isUnseen = ({ x, y }) => chart[y][x] === '?';
  const flooded = ground.map((row, y) =>
    [...row].map((symbol, x) => (symbol === '.' && isUnseen({ x, y }) ? '~' : symbol)).join(''),
  );
  const renamed = ({ thing, isKnown }) => ({
    isKnown,
    thing: thing.type === 'wild' && isUnseen(thing) ? { ...thing, name: 'Other', quirk: 'stout' } : thing,
  });
  const disguised = (foe) => (foe.noted === 'seen' ? foe : { ...foe, breed: 'rattler', goal: foe.home });
  const state = {
    ...snapshot.state,
    ground: flooded,
    things: things.filter(({ isKnown }) => isKnown).map(renamed),
    foes: foes.filter((foe) => known.foes.some((shown) => samePoint(shown, foe))).map(disguised),
  };
  return { ...snapshot, state };
}
