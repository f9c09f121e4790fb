import type { Luck } from '../../../../engine/dice.js';
import type { Melee } from '../rules/battle/melee.js';
import type { Opponent } from '../rules/battle/opponent.js';
import type { NightAdventurer } from '../rules/hero.js';
import type { HeroDeed } from '../rules/rulebook.js';
import { Judge } from './judgement.js';

export interface Prospect {
  readonly deed: HeroDeed;
  readonly target: Opponent;
  /** In points of health. */
  readonly worth: number;
}

const MOST_RIVALS = 3;
/** In points of health. */
const CLOSE = 10;

const byWorth = (a: { worth: number }, b: { worth: number }) => b.worth - a.worth;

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

  constructor(private readonly melee: Melee) {
    this.judge = new Judge(melee);
  }

  /** Best first, two turns ahead. The order owes nothing to the present target, so following it can't go round in circles. */
  prospects(): Prospect[] {
    const prospects: Prospect[] = [];
    this.eachOption(true, (deed, target) => prospects.push(this.prospect(deed, target, 2)));
    return prospects.sort(byWorth);
  }

  /** Against a boss, a close call is looked into one turn further. */
  best(prospects = this.prospects()): Prospect | undefined {
    const [first] = prospects;
    const rivals = prospects
      .slice(0, MOST_RIVALS)
      .filter(({ worth }) => first && first.worth - worth < CLOSE);
    if (!this.melee.isDuel || rivals.length < 2) return first;
    return rivals
      .map((prospect) => ({ prospect, worth: this.prospect(prospect.deed, prospect.target, 3).worth }))
      .sort(byWorth)[0]?.prospect;
  }

  private prospect(deed: HeroDeed, target: Opponent, depth: number): Prospect {
    const { melee } = this;
    const draws = Math.max(1, ...melee.standing.map(({ pool }) => pool.length));
    let staying = 0;
    for (let place = 0; place < draws; place++)
      staying += this.worthOf(deed, target, new Cut(place), depth) / draws;
    const away = deed.occasion === 'run' ? melee.chanceToEscape : 0;
    return { deed, target, worth: (away && away * this.judge.worthOf('escaped')) + (1 - away) * staying };
  }

  private worthOf(deed: HeroDeed, target: Opponent, luck: Luck, depth: number): number {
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
  private eachOption(isFirst: boolean, visit: (deed: HeroDeed, target: Opponent) => void): void {
    const { melee } = this;
    const { standing, hero } = melee;
    for (const deed of melee.deeds) {
      if (!isFirst && (deed.occasion === 'run' || (deed.supply?.healing ?? 0) > hero.maxHealth - hero.health))
        continue;
      if (!melee.allows(deed)) continue;
      for (const target of isAimed(hero, deed) ? standing : standing.slice(0, 1)) visit(deed, target);
    }
  }
}

export function isAimed(hero: NightAdventurer, deed: HeroDeed): boolean {
  return hero.strikesWith(deed) || deed.effects.some(({ on }) => on === 'poison');
}
