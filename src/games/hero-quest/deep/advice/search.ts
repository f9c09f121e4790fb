import type { Dice, Luck } from '../../../../engine/dice.js';
import { Checkpoint } from '../../../../engine/undo.js';
import { isBoss } from '../../shared/rules/rulebook.js';
import type { DeepQuestBattle } from '../rules/battle/battle.js';
import type { DeepFoe } from '../rules/battle/foes.js';
import type { DeepAdventurer } from '../rules/hero.js';
import type { BattleAction } from '../rules/rulebook.js';
import { BattleEvaluator } from './evaluation.js';

/** An action, and the foe that it is aimed at. */
export interface BattleOption {
  readonly action: BattleAction;
  readonly target: DeepFoe;
}

export interface RatedOption extends BattleOption {
  /** In points of health. */
  readonly worth: number;
}

/** How many of the best options to look further into, and how far behind the best they may be, in points of health. */
interface Cutoff {
  readonly most: number;
  readonly within: number;
}

const PROMISING: Cutoff = { most: 3, within: 15 };
const CLOSE: Cutoff = { most: 2, within: 8 };

/** Luck that draws the card at one place in every deck, and never lets the hero escape. */
class FixedDraw implements Luck {
  constructor(private readonly place: number) {}

  roll({ low, sides }: Dice): number {
    return low + (this.place % sides);
  }

  happens(chance: number): boolean {
    return chance >= 1;
  }
}

/**
 * Looks a few turns ahead by the real rules, over each move that the foes could draw next. Each pass rates
 * some options more carefully than the last did, and keeps only those that come close to the best.
 */
export class BattleSearch {
  private readonly evaluator: BattleEvaluator;

  constructor(private readonly battle: DeepQuestBattle) {
    this.evaluator = new BattleEvaluator(battle);
  }

  /** Best first, two turns ahead. The order owes nothing to the present target, so following it can't go round in circles. */
  shortlist(): RatedOption[] {
    const { battle } = this;
    const { health, maxHealth } = battle.hero;
    const isDuel = isBoss(battle.leader.breed.kind);
    // Running heals a boss, so it is only for a hero who is hurt.
    const actions = battle.actions.filter(({ kind }) => kind !== 'run' || !isDuel || health <= maxHealth / 2);
    // A boss's move sets up its next, so even the first look at a boss takes two turns.
    const glanced = this.rate(this.options(actions, battle.standing), isDuel ? 2 : 1, 1);
    const promising = bestOf(glanced, PROMISING);
    return promising.length > 1 ? bestOf(this.rate(promising, 2), CLOSE) : promising;
  }

  /** Against a boss, a close call is looked into one turn further. */
  best(): RatedOption | undefined {
    const close = this.shortlist();
    return close.length > 1 && isBoss(this.battle.leader.breed.kind)
      ? bestOf(this.rate(close, 3), CLOSE)[0]
      : close[0];
  }

  /** How far an option falls short of the best, in points of health. */
  shortfallOf(option: BattleOption): number {
    const [own, ...others] = this.rate([option, ...this.shortlist()], 2).map(({ worth }) => worth);
    return Math.max(0, Math.max(...others) - (own ?? 0));
  }

  /** What each option is worth `depth` turns ahead, on average over the foes' draws. */
  private rate(options: readonly BattleOption[], depth: number, mostDraws = Infinity): RatedOption[] {
    const { battle, evaluator } = this;
    const draws = Math.min(mostDraws, Math.max(1, ...battle.standing.map(({ moves }) => moves.pool.length)));
    const start = new Checkpoint(battle);
    return options.map((option) => {
      let staying = 0;
      for (let place = 0; place < draws; place++)
        staying += this.worthOf(option, new FixedDraw(place), depth, start) / draws;
      const { action, target } = option;
      const away = action.kind === 'run' ? battle.chanceToEscape : 0;
      return { action, target, worth: (away && away * evaluator.worthOf('escaped')) + (1 - away) * staying };
    });
  }

  /** Plays the option and the best of what can follow it, and goes back to `start`. */
  private worthOf({ action, target }: BattleOption, luck: Luck, depth: number, start: Checkpoint): number {
    const { battle } = this;

    battle.aimAt(target);
    const result = battle.take(action, luck);
    const worth = result || depth === 1 ? this.evaluator.worthOf(result) : this.bestWorth(luck, depth - 1);
    start.restore();
    return worth;
  }

  /** Beyond the first turn, it keeps to one target, and leaves out what is seldom right. */
  private bestWorth(luck: Luck, depth: number): number {
    const { battle } = this;
    const { health, maxHealth } = battle.hero;
    const likely = battle.actions.filter(({ kind, supply }) =>
      supply ? health <= maxHealth / 2 && supply.healing <= maxHealth - health : kind !== 'run',
    );
    const start = new Checkpoint(battle);
    const glanced = this.options(likely, [battle.target]).map((option) => ({
      option,
      worth: this.worthOf(option, luck, 1, start),
    }));
    const worths =
      depth === 1
        ? glanced.map(({ worth }) => worth)
        : bestOf(glanced, CLOSE).map(({ option }) => this.worthOf(option, luck, depth, start));
    return Math.max(...worths);
  }

  private options(actions: readonly BattleAction[], targets: readonly DeepFoe[]): BattleOption[] {
    const { battle } = this;
    const options: BattleOption[] = [];
    for (const action of actions) {
      if (!battle.allows(action)) continue;
      const aims = targets.length > 1 && !isAimed(battle.hero, action) ? targets.slice(0, 1) : targets;
      for (const target of aims) options.push({ action, target });
    }
    return options;
  }
}

/** Best first. */
function bestOf<T extends { readonly worth: number }>(rated: readonly T[], { most, within }: Cutoff): T[] {
  const sorted = rated.toSorted((a, b) => b.worth - a.worth).slice(0, most);
  const top = sorted[0]?.worth ?? 0;
  return sorted.filter(({ worth }) => top - worth < within);
}

export function isAimed(hero: DeepAdventurer, action: BattleAction): boolean {
  return hero.strikesWith(action) || action.effects.some(({ on }) => on === 'poison');
}
