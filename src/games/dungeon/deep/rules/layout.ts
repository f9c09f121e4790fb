import { required } from '../../../../engine/errors.js';
import type { Point } from '../../../../engine/grid.js';
import { squaresWith, UNSEEN } from '../../../../engine/map.js';
import { Rng } from '../../../../engine/rng.js';
import type { BossRow, FloorRow } from '../content/shape.js';
import type { DeepState, FloorId, FloorState, FoeState, KnownStair } from '../schema.js';
import { Digger } from './digging.js';
import { drawnFloor } from './drawn-floor.js';
import { foeAtRest } from './foe.js';
import type { Recruit } from './party.js';
import type { DeepDungeonRulebook } from './rulebook.js';
import { Stocker } from './stocking.js';
import { isLandmark } from './things.js';

// All that the seed decides: the boss, the floors, and the monsters' names. Each has dice of its own.

export function drawBoss({ content }: DeepDungeonRulebook, seed: string): Pick<DeepState, 'boss'> {
  const pool = Object.keys(content.bosses);
  return pool.length > 0 ? { boss: Rng.fromSeed(seed, 'boss').pick(pool) } : {};
}

export function firstFloor(rulebook: DeepDungeonRulebook, seed: string): FloorId {
  const [floorName] = drawFloors(rulebook, seed, 1);
  return { floor: 1, ...(floorName && { floorName }) };
}

/** The names of the floors of one depth, in the order drawn. A floor that has no alternative needs no name. */
function drawFloors(rulebook: DeepDungeonRulebook, seed: string, depth: number): string[] {
  const names = rulebook.floorsAt(depth).map(({ name }) => name);
  return names.length > 1 ? Rng.fromSeed(seed, `depth ${depth}`).shuffled(names) : [];
}

/** A floor comes from the seed alone, whatever was done on those above it. */
export function layOutFloor(
  rulebook: DeepDungeonRulebook,
  seed: string,
  at: FloorId,
  boss: BossRow,
): FloorState & { player: Point } {
  const rng = Rng.fromSeed(seed, `floor ${at.floor}`);
  const plan = rulebook.floor(at);
  const recruits = (kinds: readonly string[]) => nameRecruits(rulebook, seed, at.floor, kinds, rng);
  const { player, ground, things, foes, exits } = plan.map
    ? drawnFloor(rulebook, at, plan.map, recruits, rng)
    : new Stocker(rulebook, at, new Digger(rulebook.grid, plan, rng).dig(), recruits, rng).stock();
  const isLast = rulebook.isLastFloor(at.floor);
  const stairs = isLast ? [] : stairsOn(exits, drawFloors(rulebook, seed, at.floor + 1));
  const gatekeepers = isLast
    ? exits.map((exit) => onGuard(boss.id, exit))
    : stairs.flatMap((stair) => {
        const { guardian } = rulebook.floor(rulebook.below(at, stair));
        return guardian ? onGuard(guardian, stair) : [];
      });
  return {
    ...at,
    player,
    steps: 0,
    ground,
    chart: ground.map((row) => UNSEEN.repeat(row.length)),
    things: [...things, ...stairs].map((thing) => ({ thing, isKnown: isLandmark(thing) })),
    foes: [...foes, ...gatekeepers],
  };
}

function stairsOn(squares: readonly Point[], floorNames: readonly string[]): KnownStair[] {
  return squares.map((square, index) => {
    const to = floorNames[index];
    return { type: 'stair', ...square, ...(to && { to }) };
  });
}

function onGuard(id: string, square: Point): FoeState {
  return { ...foeAtRest(id, square), noted: 'seen' };
}

/** Those that the player wakes up with. */
export function firstRecruits(rulebook: DeepDungeonRulebook, seed: string): Recruit[] {
  const { kinds, start } = rulebook.content;
  const rng = Rng.fromSeed(seed, 'party');
  return nameRecruits(rulebook, seed, 0, rng.shuffled(Object.keys(kinds)).slice(0, start.monsters), rng);
}

/** For a monster that a dilemma gives. It comes from the bottom of the pack, which the floors reach last. */
export function unusedName(
  rulebook: DeepDungeonRulebook,
  seed: string,
  isTaken: (name: string) => boolean,
): string {
  const pack = packOfNames(rulebook, seed);
  return required(pack.findLast((name) => !isTaken(name)) ?? pack[0], 'name');
}

/** The names are dealt from one pack for the whole game, so that no two monsters share one. */
function packOfNames({ content }: DeepDungeonRulebook, seed: string): string[] {
  return Rng.fromSeed(seed, 'names').shuffled(content.names);
}

/** The first party is at depth 0. */
function nameRecruits(
  rulebook: DeepDungeonRulebook,
  seed: string,
  depth: number,
  kinds: readonly string[],
  rng: Rng,
): Recruit[] {
  const { quirks, start } = rulebook.content;
  let dealt = depth > 0 ? start.monsters : 0;
  for (let above = 1; above < depth; above++)
    dealt += Math.max(...rulebook.floorsAt(above).map((floor) => wildsOn(floor, rulebook)));
  const pack = packOfNames(rulebook, seed);
  const characters = rng.shuffled(Object.keys(quirks));
  return kinds.map((kind, index) => ({
    kind,
    name: required(pack[(dealt + index) % pack.length], 'name'),
    quirk: required(characters[index % characters.length], 'quirk'),
  }));
}

function wildsOn({ map, families }: FloorRow, { content }: DeepDungeonRulebook): number {
  const counts = map
    ? Object.values(content.kinds).map(({ symbol }) => squaresWith(map, symbol).length)
    : families;
  return counts.reduce((total, count) => total + count, 0);
}
