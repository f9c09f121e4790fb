import { samePoint } from '../../../src/engine/grid.js';
import { CLASSIC } from '../../../src/games/hero-quest/classic/content/classic.js';

/** Moves everyone who hasn't been seen, and changes all the unseen ground. */
export function withOtherSecrets(snapshot) {
  const { world, plot, hero } = snapshot.state;
  const elsewhere = (site) => {
    const moved = { ...site, x: (site.x + 4) % 15, y: (site.y + 9) % 15 };
    return samePoint(moved, hero) ? { ...moved, x: (moved.x + 1) % 15 } : moved;
  };
  // The mapmaker stands at the fire, which shows from the start.
  const people = Object.entries(world.people).map(([id, person]) => [
    id,
    person.known || id === 'mapmaker' ? person : elsewhere(person),
  ]);
  const lairs = Object.entries(world.lairs).map(([id, lair]) => [
    id,
    world.boss.known && id === CLASSIC.bosses[plot.bossesBeaten] ? lair : elsewhere(lair),
  ]);
  const ground = world.chart.map((row) => row.replaceAll('?', '~'));
  const other = { ...world, ground, people: Object.fromEntries(people), lairs: Object.fromEntries(lairs) };
  return { ...snapshot, state: { ...snapshot.state, world: other } };
}
