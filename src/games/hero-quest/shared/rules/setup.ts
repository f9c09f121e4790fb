import type { Range } from '../../../../engine/dice.js';
import { InputError } from '../../../../engine/errors.js';
import { describeWay, type Grid, type Point, samePoint } from '../../../../engine/grid.js';
import { drawMap, squaresWith, stamp, symbolAt, UNSEEN } from '../../../../engine/map.js';
import type { Rng } from '../../../../engine/rng.js';
import type { GameOption } from '../../../../engine/settings.js';
import { canonical, capitalised, listed, quoted } from '../../../../engine/words.js';
import type { Content } from '../content/shape.js';
import type { Tale } from '../content/tale-shape.js';
import { GROUND, MARKS } from '../content/terms.js';
import type { HeroRecord, QuestEvent, QuestState, WorldRecord } from '../schema.js';
import type { QuestRulebook } from './rulebook.js';
import { groundAmong, PATCH_REACH } from './world/ground.js';
import { SitePlacer } from './world/placement.js';
import { QuestWorld } from './world/world.js';

/** A new world, with the hero just awake in it. */
export function newQuest(rulebook: QuestRulebook, rng: Rng): QuestState {
  const { world: unseen, hill } = generateWorld(rulebook, rng);
  const land = new QuestWorld(rulebook, unseen);
  land.lookFrom(hill);
  const world = land.save();
  const hero = newHeroOf(rulebook.content, hill);
  const plot = { bossesBeaten: 0, continued: false, decisions: [], advised: false, waste: 0 };
  return { hero, cameFrom: hill, world, plot };
}

export function newHeroOf({ hero }: Content, start: Point): HeroRecord {
  const { health, weapon, gear, items, hides, gold } = hero;
  return {
    ...start,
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
}

/** Lays out a world in which every errand is a short walk from the store. Whatever a map draws stays as drawn. */
export function generateWorld(
  { content, bosses, land }: QuestRulebook,
  rng: Rng,
): { world: WorldRecord; hill: Point } {
  const { steps, sight } = content.land;
  const { map = [] } = content;
  const marks = [...Object.values(MARKS), ...bosses.map(({ rank }) => `${rank}`)];
  const placer = new SitePlacer(
    land,
    marks.flatMap((mark) => squaresWith(map, mark)),
    rng,
  );
  const site = (mark: string, from: Point, range: Range, spacing?: number) =>
    squaresWith(map, mark)[0] ?? placer.site(from, range, spacing);

  const hill = site(
    MARKS.hero,
    { x: Math.floor(land.width / 2), y: Math.floor(land.height / 2) },
    steps.hill,
  );
  // Out of sight, as far as the steps allow.
  const fire = site(MARKS.mapmaker, hill, steps.mapmaker, Math.min(sight + 1, steps.mapmaker[0]));
  const store = site(MARKS.storekeeper, fire, steps.storekeeper);
  const stranger = (point: Point) => ({ ...point, known: false, visits: 0, chapterHeard: null });
  const guides = squaresWith(map, MARKS.guide);
  const guide = (range: Range) => stranger(guides.shift() ?? placer.site(store, range));
  const people = {
    mapmaker: stranger(fire),
    storekeeper: stranger(store),
    hunter: guide(steps.hunter),
    healer: guide(steps.healer),
    veteran: guide(steps.veteran),
    child: guide(steps.child),
  };
  const lairs = Object.fromEntries(
    bosses.map(({ id, rank, row }) => [
      id,
      squaresWith(map, `${rank}`)[0] ?? (row.lair ? placer.site(store, row.lair) : hill),
    ]),
  );

  const groundAt = content.map
    ? drawnGround(map, hill)
    : patchyGround(content, land, hill, placer.site(store, steps.huntingGround, 1), rng);
  const ground = drawMap(land, (point) => (samePoint(point, fire) ? GROUND.fire : groundAt(point)));
  const chart = ground.map((row) => UNSEEN.repeat(row.length));
  stamp(chart, fire, GROUND.fire);
  return { hill, world: { ground, chart, people, lairs, boss: { known: false, met: false }, loot: [] } };
}

function drawnGround(map: readonly string[], hill: Point): (point: Point) => string {
  return (point) =>
    Object.values(GROUND).find((square) => square === symbolAt(map, point)) ??
    (samePoint(point, hill) ? GROUND.high : GROUND.open);
}

function patchyGround(
  content: Content,
  land: Grid,
  hill: Point,
  huntingGround: Point,
  rng: Rng,
): (point: Point) => string {
  const squares = land.points();
  const patches = [
    { centre: hill, reach: 1, ground: GROUND.high },
    { centre: huntingGround, reach: PATCH_REACH, ground: GROUND.wild },
    ...content.land.patches.map((id) => ({
      centre: rng.pick(squares),
      reach: PATCH_REACH,
      ground: GROUND[id],
    })),
  ];
  return groundAmong(patches, rng);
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

/** The event that points a new hero to the fire. */
export function wayToFire({ ground }: Tale, from: Point, fire: Point): QuestEvent {
  return {
    type: 'marked',
    text: `${capitalised(ground.fire.name)} (x) is ${describeWay(from, fire)} from here.`,
  };
}
