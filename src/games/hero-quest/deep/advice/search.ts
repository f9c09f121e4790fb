import type { Luck } from '../../../../engine/dice.js';
import { tryOut } from '../../../../engine/undo.js';
import type { DeepQuestBattle } from '../rules/battle/battle.js';
import type { DeepFoe } from '../rules/battle/foes.js';
import type { DeepAdventurer } from '../rules/hero.js';
import type { BattleAction } from '../rules/rulebook.js';
import { BattleEvaluator } from './evaluation.js';

export interface RatedAction {
  readonly action: BattleAction;
  readonly target: DeepFoe;
  /** In points of health. */
  readonly worth: number;
}

const MOST_RIVALS = 3;
/** In points of health. */
const CLOSE = 10;

const byWorth = (a: { worth: number }, b: { worth: number }) => b.worth - a.worth;

/** Luck that draws the card at one place in every deck, and never lets the hero escape. */
class FixedDraw implements Luck {
  constructor(private readonly place: number) {}

  roll({ low, sides }: { low: number; sides: number }): number {
    return low + (this.place % sides);
  }

  happens(chance: number): boolean {
    return chance >= 1;
  }
}

/** Looks a few turns ahead by the real rules, over each move that the foes could draw next. */
export class BattleSearch {
  private readonly evaluator: BattleEvaluator;

  constructor(private readonly battle: DeepQuestBattle) {
    this.evaluator = new BattleEvaluator(battle);
  }

  /** Best first, two turns ahead. The order owes nothing to the present target, so following it can't go round in circles. */
  ratings(): RatedAction[] {
    const ratings: RatedAction[] = [];
    this.eachOption(true, (action, target) => ratings.push(this.rated(action, target, 2)));
    return ratings.sort(byWorth);
  }

  /** Against a boss, a close call is looked into one turn further. */
  best(ratings = this.ratings()): RatedAction | undefined {
    const [first] = ratings;
    const rivals = ratings.slice(0, MOST_RIVALS).filter(({ worth }) => first && first.worth - worth < CLOSE);
    if (!this.battle.leader.is('boss') || rivals.length < 2) return first;
    return rivals
      .map((rated) => ({ rated, worth: this.rated(rated.action, rated.target, 3).worth }))
      .sort(byWorth)[0]?.rated;
  }

  private rated(action: BattleAction, target: DeepFoe, depth: number): RatedAction {
    const { battle } = this;
    const draws = Math.max(1, ...battle.standing.map(({ moves }) => moves.pool.length));
    let staying = 0;
    for (let place = 0; place < draws; place++)
      staying += this.worthOf(action, target, new FixedDraw(place), depth) / draws;
    const away = action.kind === 'run' ? battle.chanceToEscape : 0;
    return {
      action,
      target,
      worth: (away && away * this.evaluator.worthOf('escaped')) + (1 - away) * staying,
    };
  }

  private worthOf(action: BattleAction, target: DeepFoe, luck: Luck, depth: number): number {
    const { battle } = this;
    return tryOut(battle, () => {
      battle.aimAt(target);
      const result = battle.take(action, luck);
      if (result || depth === 1) return this.evaluator.worthOf(result);
      let worth = -Infinity;
      this.eachOption(false, (next, aim) => {
        worth = Math.max(worth, this.worthOf(next, aim, luck, depth - 1));
      });
      return worth;
    });
  }

  /** Beyond the first turn, it leaves out what is seldom right. */
  private eachOption(isFirst: boolean, visit: (action: BattleAction, target: DeepFoe) => void): void {
    const { battle } = this;
    const { standing, hero } = battle;
    for (const action of battle.actions) {
      if (!isFirst && (action.kind === 'run' || (action.supply?.healing ?? 0) > hero.maxHealth - hero.health))
        continue;
      if (!battle.allows(action)) continue;
      for (const target of isAimed(hero, action) ? standing : standing.slice(0, 1)) visit(action, target);
    }
  }
}

export function isAimed(hero: DeepAdventurer, action: BattleAction): boolean {
  return hero.strikesWith(action) || action.effects.some(({ on }) => on === 'poison');
}
