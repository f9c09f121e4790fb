import type { ClassicQuestBattle } from '../../rules/battle/battle.js';
import { rangeToHero } from '../../rules/battle/odds.js';
import type { ClassicFoeKind, ClassicQuestRulebook } from '../../rules/rulebook.js';
import { Loadouts, type Outfit, type Shortage } from './loadouts.js';
import { BossSearch } from './search.js';

export type GateAnswer =
  | { readonly is: 'beaten'; readonly level: number; readonly outfit: Outfit }
  /** `inexact`: no win was found, but one may have been missed. */
  | { readonly is: 'unbeaten' | 'inexact' | 'late' };

/** Finds out whether any luck can beat a boss. */
export class GateChecker {
  private readonly search: BossSearch;

  constructor(
    private readonly rulebook: ClassicQuestRulebook,
    isLate: () => boolean,
  ) {
    this.search = new BossSearch(rulebook, isLate);
  }

  /** At any level, and with anything that can be owned by then, but for the `shortage`. */
  try(boss: ClassicFoeKind, shortage?: Shortage): GateAnswer {
    const loadouts = new Loadouts(this.rulebook, boss, shortage);
    let isExact = true;
    for (let level = this.rulebook.content.hero.levels.length; level >= 1; level--) {
      for (const outfit of loadouts.outfits()) {
        const verdict = this.judge(loadouts.battles(outfit, level));
        if (verdict === 'beaten') return { is: verdict, level, outfit };
        if (verdict === 'late') return { is: verdict };
        isExact &&= verdict === 'unbeaten';
      }
    }
    return { is: isExact ? 'unbeaten' : 'inexact' };
  }

  /** The last of the `battles` has the most spare lives. */
  private judge(battles: readonly ClassicQuestBattle[]): GateAnswer['is'] {
    const fullest = battles.at(-1);
    const isExact = !fullest?.moves.killingBlows;
    if (!isExact && this.killingBlowsKill(fullest) && this.losesAnyway(battles, fullest)) return 'unbeaten';
    const canWin = this.search.canWin(battles);
    if (canWin === undefined) return 'late';
    return canWin ? 'beaten' : isExact ? 'unbeaten' : 'inexact';
  }

  /** Each of these two searches gives the hero more than the rules do, so a loss there is a loss here. */
  private losesAnyway(battles: readonly ClassicQuestBattle[], fullest: ClassicQuestBattle): boolean {
    const { search } = this;
    // A spare life kept is as good as one spent, so a boss without its killing blows is the weaker.
    if (search.canWin(battles, { killingBlows: 0 }) === false) return true;
    return (
      fullest.moves.killingBlows > fullest.hero.spareLives && search.fewestRevivals(fullest) === Infinity
    );
  }

  private killingBlowsKill(battle: ClassicQuestBattle): boolean {
    const move = this.rulebook.moves.all.find(({ isKillingBlow }) => isKillingBlow);
    if (!move) return true;
    const least = battle.moves.supposing(move, () =>
      Math.min(rangeToHero(battle).low, rangeToHero(battle, true).low),
    );
    return move.opening <= 1 && least >= battle.hero.maxHealth;
  }
}
