import type { Point } from '../../../../engine/grid.js';
import { UNSEEN } from '../../../../engine/map.js';
import { once } from '../../../../engine/memo.js';
import type { DeepDungeonRulebook } from '../rules/rulebook.js';
import type { DeepView } from '../schema.js';
import { BLOCKED, Ways } from './ways.js';

/** Costs are kept in halves of a unit of oil, so that they are whole numbers. */
export const HALVES = 2;
/** An unseen square may be wall, so a way through the unseen is likely to be longer than it looks. */
const UNSEEN_COST = 3;
const A_ROOMFUL = 24;

/** The stair, or the boss. */
export function exitIn(rulebook: DeepDungeonRulebook, { things, foes, player }: DeepView): Point {
  const { x, y } =
    things.find(({ type }) => type === 'stair') ?? foes.find((foe) => rulebook.isBoss(foe)) ?? player;
  return { x, y };
}

/** What a chart says, wherever the player stands on it. The unseen is taken to be open until it proves not. */
export class KnownMap {
  /** Of a step onto each square. The rim of a floor is always wall. */
  readonly costs: number[];
  readonly unseenShare: number;
  private readonly isUnseen: boolean[];

  constructor(
    private readonly rulebook: DeepDungeonRulebook,
    chart: readonly string[],
    readonly exit: Point,
  ) {
    const { width, height } = rulebook.grid;
    const byCode: number[] = new Array(128).fill(BLOCKED);
    for (const [symbol, { oil = 0 }] of Object.entries(rulebook.content.terrains))
      byCode[symbol.charCodeAt(0)] = HALVES * oil;
    byCode[UNSEEN.charCodeAt(0)] = UNSEEN_COST;
    this.costs = new Array(width * height).fill(BLOCKED);
    this.isUnseen = new Array(width * height).fill(false);
    let unseen = 0;
    for (let y = 1; y < height - 1; y++) {
      const row = chart[y] ?? '';
      for (let x = 1; x < width - 1; x++) {
        this.costs[y * width + x] = byCode[row.charCodeAt(x)] ?? BLOCKED;
        if (row[x] !== UNSEEN) continue;
        this.isUnseen[y * width + x] = true;
        unseen++;
      }
    }
    this.unseenShare = unseen / ((width - 2) * (height - 2));
  }

  readonly fromExit = once(
    () => new Ways(this.rulebook.grid, this.costs, this.rulebook.grid.indexOf(this.exit)),
  );

  /** The unseen squares next to seen floor, each with how much more is unseen just beyond it. */
  readonly frontier = once(() => {
    const { isUnseen, costs } = this;
    const { width } = this.rulebook.grid;
    const offsets = [-width, -1, width, 1];
    const isFloor = (index: number) => !isUnseen[index] && costs[index] !== BLOCKED;
    const reachedFrom: number[] = new Array(costs.length).fill(0);
    const edges: { square: Point; unseen: number }[] = [];
    for (let index = 0; index < costs.length; index++) {
      if (
        !isUnseen[index] ||
        !(isFloor(index - 1) || isFloor(index + 1) || isFloor(index - width) || isFloor(index + width))
      )
        continue;
      const beyond = [index];
      reachedFrom[index] = index;
      for (let head = 0; head < beyond.length && beyond.length < A_ROOMFUL; head++) {
        for (const by of offsets) {
          const next = (beyond[head] ?? index) + by;
          if (!isUnseen[next] || reachedFrom[next] === index) continue;
          reachedFrom[next] = index;
          beyond.push(next);
        }
      }
      edges.push({ square: { x: index % width, y: Math.floor(index / width) }, unseen: beyond.length });
    }
    return edges;
  });
}
