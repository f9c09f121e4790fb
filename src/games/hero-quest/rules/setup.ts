import type { Range } from '../../../engine/dice.js';
import { InputError } from '../../../engine/errors.js';
import { describeWay, type Point, samePoint, sightDistance, walkingDistance } from '../../../engine/grid.js';
import { UNSEEN } from '../../../engine/map.js';
import type { Rng } from '../../../engine/rng.js';
import type { GameOption } from '../../../engine/settings.js';
import { canonical, listed, quoted } from '../../../engine/words.js';
import { type Content, GROUND, LAND } from '../content/types.js';
import type { QuestEvent, QuestState, WorldRecord } from '../schema.js';
import type { Rulebook } from './rulebook.js';
import { World } from './world/world.js';

const MIDDLE = { x: Math.floor(LAND.width / 2), y: Math.floor(LAND.height / 2) };

/** The chance that a patch of ground spreads one square further. */
const FRAY = 0.4;

export function setUp(rulebook: Rulebook, rng: Rng): { state: QuestState; events: QuestEvent[] } {
  const { world: unseen, hill } = generateWorld(rulebook, rng);
  const land = new World(rulebook, unseen);
  land.lookFrom(hill);
  const world = land.save();
  const { health, weapon, gear, items, hides, gold } = rulebook.content.hero;
  const hero = {
    ...hill,
    health,
    experience: 0,
    weapon,
    woundUp: false,
    gear,
    items,
    hides,
    gold,
    companion: false,
  };
  const plot = { bossesBeaten: 0, continued: false, decisions: [], advised: false, waste: 0 };
  return {
    state: { hero, cameFrom: hill, world, plot, phase: { name: 'explore' } },
    events: [
      ...rulebook.tale.intro.map((text) => ({ type: 'story' as const, text })),
      { type: 'marked', text: `The fire (x) is ${describeWay(hill, world.people.mapmaker)} from here.` },
    ],
  };
}

/** Lays out a world in which every errand is a short walk from the store. */
function generateWorld({ content, bosses }: Rulebook, rng: Rng): { world: WorldRecord; hill: Point } {
  const { steps, sight } = content.land;
  const squares = LAND.points();
  const taken: Point[] = [];

  /** Sites never touch, so there is always a way round each. */
  function site(from: Point, [nearest, farthest]: Range, spacing = 2): Point {
    const point = rng.pick(
      squares.filter((square) => {
        const distance = walkingDistance(square, from);
        return (
          distance >= nearest &&
          distance <= farthest &&
          taken.every((other) => sightDistance(other, square) >= spacing)
        );
      }),
    );
    taken.push(point);
    return point;
  }

  const hill = site(MIDDLE, steps.hill);
  // Out of sight, as far as the steps allow.
  const fire = site(hill, steps.mapmaker, Math.min(sight + 1, steps.mapmaker[0]));
  const store = site(fire, steps.storekeeper);
  const stranger = (point: Point) => ({ ...point, known: false, visits: 0, chapterHeard: null });
  const people = {
    mapmaker: stranger(fire),
    storekeeper: stranger(store),
    hunter: stranger(site(store, steps.hunter)),
    healer: stranger(site(store, steps.healer)),
    veteran: stranger(site(store, steps.veteran)),
    child: stranger(site(store, steps.child)),
  };
  const lairs = Object.fromEntries(
    bosses.map(({ id, row }) => [id, row.lair ? site(store, row.lair) : hill]),
  );

  const patches = [
    { centre: hill, reach: 1, ground: GROUND.high },
    { centre: site(store, steps.huntingGround, 1), reach: 2, ground: GROUND.wild },
    ...content.land.patches.map((id) => ({ centre: rng.pick(squares), reach: 2, ground: GROUND[id] })),
  ];
  const ground = rowsOf((point) => {
    if (samePoint(point, fire)) return GROUND.fire;
    const fray = rng.happens(FRAY) ? 1 : 0;
    return (
      patches.find(({ centre, reach }) => walkingDistance(centre, point) <= reach + fray)?.ground ??
      GROUND.open
    );
  });
  const chart = rowsOf((point) => (samePoint(point, fire) ? GROUND.fire : UNSEEN));
  return { hill, world: { ground, chart, people, lairs, boss: { known: false, met: false }, loot: [] } };
}

function rowsOf(symbolAt: (point: Point) => string): string[] {
  return Array.from({ length: LAND.height }, (_, y) =>
    Array.from({ length: LAND.width }, (_, x) => symbolAt({ x, y })).join(''),
  );
}

export function settingOption({ tales }: Content): GameOption {
  const settings = Object.keys(tales);
  return {
    name: 'setting',
    valueName: 'name',
    description: `the tale to tell: ${listed(settings, 'or')}`,
    values: Object.entries(tales).map(([id, { summary }]) => ({ id, summary })),
    ranksApart: false,
    parse(text) {
      if (settings.includes(canonical(text))) return canonical(text);
      throw new InputError(`There is no setting ${quoted(text)}. Choose ${listed(settings, 'or')}.`);
    },
  };
}
