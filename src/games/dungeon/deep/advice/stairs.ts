import type { Point } from '../../../../engine/grid.js';
import { Memo } from '../../../../engine/memo.js';
import type { DeepDungeonRulebook } from '../rules/rulebook.js';
import type { DeepView, FloorId } from '../schema.js';
import type { DilemmaPlanner } from './dilemmas.js';
import type { GuardianTrials } from './guardians.js';
import type { PartyPlanner } from './party-planner.js';
import type { KnownMap } from './routes.js';
import { FloorStock } from './stock.js';
import { bestOf, DARK_STEP, FOOD, OIL, sumOf } from './worth.js';

/** The shares of a floor's supplies, Octopods and dilemmas that a player comes to. */
const MET = { supplies: 0.6, octopods: 0.45, dilemmas: 0.7 };
/** What it is worth to have one more wild monster to choose from. */
const WILD = 2.5;

/** Chooses between the stairs of a floor. It lasts for as long as its PartyPlanner does. */
export class StairPlanner {
  private readonly worths = new Memo<number>(10);

  constructor(
    private readonly rulebook: DeepDungeonRulebook,
    private readonly planner: PartyPlanner,
    private readonly dilemmas: DilemmaPlanner,
    private readonly guardians: GuardianTrials,
  ) {}

  /**
   * Of the `maps`, one for each way out, that of the way to take. How far it is counts only where the oil
   * would run out, or each errand could change the choice, and the player would walk to and fro.
   */
  choose(maps: readonly [KnownMap, ...KnownMap[]], view: DeepView): KnownMap {
    if (maps.length === 1) return maps[0];
    const options = maps.map((map) => {
      const darkSteps = Math.max(0, map.oilToExitFrom(view.player) - view.oil);
      return { map, value: this.worthOfStair(map.exit, view) - DARK_STEP * darkSteps };
    });
    return bestOf(options).map;
  }

  /** The floor that it leads to, and what its guardian would give, less what beating the guardian would cost. */
  worthOfStair(square: Point, view: DeepView): number {
    const { rulebook } = this;
    const stair = rulebook.stairAt(view, square);
    const guardian = rulebook.guardianOn(view, square);
    if (!stair) return 0;
    return this.worths.get(`${stair.to} ${guardian?.id}`, () => {
      const floor = this.worthOfFloor(rulebook.below(view, stair));
      if (!guardian) return floor;
      return (
        floor + this.dilemmas.worthOfReward(guardian.reward) - this.guardians.costOfBeating(guardian.id, view)
      );
    });
  }

  private worthOfFloor(at: FloorId): number {
    const { rulebook, planner, dilemmas } = this;
    const stock = new FloorStock(rulebook, rulebook.floor(at));
    return (
      MET.supplies * (stock.food * FOOD + stock.oil * OIL) +
      WILD * sumOf(Object.keys(rulebook.content.kinds), (kind) => stock.wildsOf(kind)) +
      MET.dilemmas * stock.overDilemmas((id) => dilemmas.worthOfDilemma(id)) -
      MET.octopods * stock.overOctopods((breed) => planner.costOfFighting(breed, at))
    );
  }
}
