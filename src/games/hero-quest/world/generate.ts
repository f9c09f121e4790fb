import { type Point, samePoint, sightDistance, walkingDistance } from '../../../engine/grid.js';
import { UNSEEN } from '../../../engine/map.js';
import { Rng } from '../../../engine/rng.js';
import type { WorldRecord } from '../state.js';
import { GROUND, LAND, rowsOf, SIGHT } from './ground.js';

const PATCHES = [GROUND.wild, GROUND.wild, GROUND.wild, GROUND.wet, GROUND.wet, GROUND.high, GROUND.high];

/** Lays out a world in which every errand is a short walk from the store. */
export function generateWorld(seed: string): { world: WorldRecord; hill: Point } {
  const rng = Rng.fromSeed(seed, 'world');
  const squares = LAND.points();
  const taken: Point[] = [];

  /** Sites never touch, so there is always a way round each. */
  function site(from: Point, nearest: number, farthest: number, apart = 2): Point {
    const point = rng.pick(
      squares.filter((square) => {
        const steps = walkingDistance(square, from);
        return steps >= nearest && steps <= farthest && taken.every((t) => sightDistance(t, square) >= apart);
      }),
    );
    taken.push(point);
    return point;
  }

  const hill = site({ x: 7, y: 7 }, 3, 5);
  const fire = site(hill, 4, 5, SIGHT + 1);
  const store = site(fire, 2, 4);
  const stranger = (point: Point) => ({ ...point, known: false, visits: 0, chapterHeard: null });
  const people = {
    mapmaker: stranger(fire),
    storekeeper: stranger(store),
    hunter: stranger(site(store, 3, 5)),
    healer: stranger(site(store, 4, 7)),
    veteran: stranger(site(store, 4, 8)),
    child: stranger(site(store, 6, 9)),
  };
  const lairs = { giant: site(store, 6, 8), duellist: site(store, 7, 10), flier: site(store, 8, 12) };

  const patches = [
    { centre: hill, reach: 1, ground: GROUND.high },
    { centre: site(store, 2, 4, 1), reach: 2, ground: GROUND.wild },
    ...PATCHES.map((ground) => ({ centre: rng.pick(squares), reach: 2, ground })),
  ];
  const ground = rowsOf((point) => {
    if (samePoint(point, fire)) return GROUND.fire;
    const fray = rng.happens(0.4) ? 1 : 0;
    return (
      patches.find(({ centre, reach }) => walkingDistance(centre, point) <= reach + fray)?.ground ??
      GROUND.open
    );
  });
  const chart = rowsOf((point) => (samePoint(point, fire) ? GROUND.fire : UNSEEN));
  const boss = { known: false, met: false };
  return { hill, world: { ground, chart, people, lairs: { ...lairs, sleeper: hill }, boss, loot: [] } };
}
