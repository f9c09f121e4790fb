import { Memo } from '../../../../engine/memo.js';
import type { FloorRow } from '../content/shape.js';
import { ANY_OCTOPOD } from '../content/symbols.js';
import type { DeepDungeonRulebook } from '../rules/rulebook.js';
import type { DeepView, FloorId } from '../schema.js';
import { averageOf, sumOf } from './worth.js';

/** The share of the wild monsters still hidden that a player will get to. */
const MET = 0.7;
/** About this share of a floor is rock that is never seen, or lies in earshot of what is. */
const NEVER_HIDING = 0.4;

/** What a floor is stocked with, as far as its row says. The seed decides the rest, so some are averages. */
export class FloorStock {
  readonly food: number;
  readonly oil: number;

  constructor(
    private readonly rulebook: DeepDungeonRulebook,
    private readonly floor: FloorRow,
  ) {
    const supplies = floor.map ? this.drawn(rulebook.content.supplies) : floor.supplies;
    this.food = sumOf(supplies, (id) => rulebook.supply(id).food ?? 0);
    this.oil = sumOf(supplies, (id) => rulebook.supply(id).oil ?? 0);
  }

  /** How many wild monsters of this kind. */
  wildsOf(kind: string): number {
    const { floor, rulebook } = this;
    if (floor.map) return this.countDrawn(rulebook.kind(kind).symbol);
    return sumOf(floor.families, (size) => size) / Object.keys(rulebook.content.kinds).length;
  }

  /** An amount for each breed, summed over the floor's Octopods. */
  overOctopods(amountOf: (breed: string) => number): number {
    const { map, octopods } = this.floor;
    const { breeds } = this.rulebook.content;
    if (!map) return sumOf(octopods, amountOf);
    const anyOctopod = averageOf(octopods.length > 0 ? octopods : Object.keys(breeds), amountOf);
    return sumOf(this.drawn(breeds), amountOf) + this.countDrawn(ANY_OCTOPOD) * anyOctopod;
  }

  /** An amount for each dilemma, summed over those of the floor. */
  overDilemmas(amountOf: (dilemma: string) => number): number {
    const { map, dilemmas } = this.floor;
    if (!map) return dilemmas ? dilemmas.count * averageOf(dilemmas.from, amountOf) : 0;
    const rows = Object.entries(this.rulebook.content.dilemmas);
    // Those that share a symbol share its squares.
    const sharing = (symbol: string) => rows.filter(([, row]) => row.symbol === symbol).length;
    return sumOf(rows, ([id, { symbol }]) => (this.countDrawn(symbol) * amountOf(id)) / sharing(symbol));
  }

  /** The id of a row for each time that the map has its symbol. */
  private drawn(table: Readonly<Record<string, { readonly symbol: string }>>): string[] {
    return Object.entries(table).flatMap(([id, { symbol }]) =>
      Array<string>(this.countDrawn(symbol)).fill(id),
    );
  }

  private countDrawn(symbol: string): number {
    return sumOf(this.floor.map ?? [], (row) => row.split(symbol).length - 1);
  }
}

/** What the player knows of the floor that they are on. It stays the same for many steps together. */
export type Survey = FloorId & {
  /** The share of this floor that may still hide something, in quarters. */
  readonly hidden: number;
  /** The kind of each wild monster that is known of. */
  readonly wilds: readonly string[];
  /** The food that has been seen lying about. */
  readonly lying: number;
};

export function surveyOf(
  rulebook: DeepDungeonRulebook,
  { floor, floorName, things }: DeepView,
  unseenShare: number,
): Survey {
  const hidden = Math.round((4 * Math.max(0, unseenShare - NEVER_HIDING)) / (1 - NEVER_HIDING)) / 4;
  const wilds = things.filter((thing) => thing.type === 'wild').map(({ kind }) => kind);
  const lying = sumOf(
    things,
    (thing) => (thing.type === 'supply' && rulebook.supply(thing.supply).food) || 0,
  );
  return { floor, floorName, hidden, wilds, lying };
}

/** The food and the wild monsters that are still to come, on this floor and below. */
export class RemainingStock {
  readonly stairsLeft: number;
  /** The food that the player is likely to pick up before the stair. */
  readonly foodOnThisFloor: number;
  /** All the food that is still to be had, if none is missed. */
  readonly mostFood: number;
  /** How many of each kind are likely still to be found. */
  private readonly unfound = new Memo<number>(20);
  private readonly here: FloorStock;
  /** For each depth below, the floors that it may turn out to be. */
  private readonly below: readonly (readonly FloorStock[])[];

  constructor(
    rulebook: DeepDungeonRulebook,
    private readonly survey: Survey,
  ) {
    this.stairsLeft = rulebook.depth - survey.floor;
    this.here = new FloorStock(rulebook, rulebook.floor(survey));
    this.below = Array.from({ length: this.stairsLeft }, (_, index) =>
      rulebook.floorsAt(survey.floor + 1 + index).map((floor) => new FloorStock(rulebook, floor)),
    );
    this.foodOnThisFloor = 0.6 * survey.lying + 0.55 * this.here.food * survey.hidden;
    this.mostFood = survey.lying + this.unseen(({ food }) => food);
  }

  /** How many of a kind are known to be on this floor. */
  known(kind: string): number {
    return this.survey.wilds.filter((wild) => wild === kind).length;
  }

  /** The chance of coming upon this many of a kind, beside those that are known. Their number is taken as Poisson. */
  chanceOfFinding(count: number, kind: string): number {
    const mean = this.unfound.get(kind, () => MET * this.unseen((stock) => stock.wildsOf(kind)));
    let chance = 1;
    for (let seen = 0, term = Math.exp(-mean); seen < count; term *= mean / ++seen) chance -= term;
    return chance;
  }

  private unseen(amountOf: (stock: FloorStock) => number): number {
    return amountOf(this.here) * this.survey.hidden + sumOf(this.below, (pool) => averageOf(pool, amountOf));
  }
}
