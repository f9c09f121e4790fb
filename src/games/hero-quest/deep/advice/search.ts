import type { Luck } from '../../../../engine/dice.js';
import type { Melee } from '../rules/battle/melee.js';
import type { Opponent } from '../rules/battle/opponent.js';
import type { Deed } from '../rules/rulebook.js';
import { Judge } from './judgement.js';

export interface Plan {
  readonly deed: Deed;
  readonly target: Opponent;
  /** In points of health. */
  readonly worth: number;
}

/** Luck that draws the card at one place in every deck, and never lets the hero escape. */
class Cut implements Luck {
  constructor(private readonly place: number) {}

  roll({ low, sides }: { low: number; sides: number }): number {
    return low + (this.place % sides);
  }

  happens(chance: number): boolean {
    return chance >= 1;
  }
}

/** Looks a few turns ahead by the real rules, over each move that the foes could draw next. */
export class Search {
  private readonly judge: Judge;

  constructor(
    private readonly melee: Melee,
    private readonly depth = 2,
  ) {
    this.judge = new Judge(melee);
  }

  /** Best first. The order owes nothing to the present target, so following it can't go round in circles. */
  plans(): Plan[] {
    const { melee } = this;
    const draws = Math.max(...melee.standing.map(({ pool }) => pool.length));
    const cuts = Array.from({ length: this.depth > 1 ? draws : 1 }, (_, place) => new Cut(place));
    const escaped = this.judge.worthOf('escaped');
    const plans: Plan[] = [];
    this.eachOption(true, (deed, target) => {
      const staying =
        cuts.reduce((sum, cut) => sum + this.worthOf(deed, target, cut, this.depth), 0) / cuts.length;
      const away = deed.moment === 'run' ? melee.chanceToEscape : 0;
      plans.push({ deed, target, worth: away * escaped + (1 - away) * staying });
    });
    return plans.sort((a, b) => b.worth - a.worth);
  }

  private worthOf(deed: Deed, target: Opponent, luck: Luck, depth: number): number {
    const { melee } = this;
    const rewind = melee.bookmark();
    melee.aimAt(target);
    const result = melee.take(deed, luck);
    let worth = result || depth === 1 ? this.judge.worthOf(result) : -Infinity;
    if (worth === -Infinity) {
      this.eachOption(false, (next, aim) => {
        worth = Math.max(worth, this.worthOf(next, aim, luck, depth - 1));
      });
    }
    rewind();
    return worth;
  }

  /** Beyond the first turn, it leaves out what is seldom right. */
  private eachOption(isFirst: boolean, visit: (deed: Deed, target: Opponent) => void): void {
    const { melee } = this;
    const { standing, hero } = melee;
    for (const deed of melee.deeds) {
      if (!melee.allows(deed)) continue;
      if (!isFirst && (deed.moment === 'run' || (deed.supply?.healing ?? 0) > hero.maxHealth - hero.health))
        continue;
      for (const target of isAimed(deed) ? standing : standing.slice(0, 1)) visit(deed, target);
    }
  }
}

export function isAimed({ strikes, effects }: Deed): boolean {
  return strikes || effects.some(({ on }) => on === 'poison');
}
