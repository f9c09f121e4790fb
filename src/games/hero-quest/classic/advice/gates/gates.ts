import type { ClassicQuestBattle } from '../../rules/battle/battle.js';
import { rangeToHero } from '../../rules/battle/odds.js';
import type { ClassicFoeKind, ClassicQuestRulebook } from '../../rules/rulebook.js';
import { Loadouts, type Outfit, type Shortage, shrinksBag } from './loadouts.js';
import { BossSearch } from './search.js';

export type GateAnswer =
  | { readonly is: 'beaten'; readonly level: number; readonly outfit: Outfit }
  /** `inexact`: no win was found, but one may have been missed. `too-large`: the search was cut short. */
  | { readonly is: 'unbeaten' | 'inexact' | 'too-large' };

/** Finds out whether any luck can beat a boss. */
export class GateChecker {
  private readonly search: BossSearch;

  constructor(
    private readonly rulebook: ClassicQuestRulebook,
    mostPositions: number,
  ) {
    this.search = new BossSearch(rulebook, mostPositions);
  }

  /** At any level, and with anything that can be owned by then, but for the `shortage`. */
  try(boss: ClassicFoeKind, shortage?: Shortage): GateAnswer {
    const loadouts = new Loadouts(this.rulebook, boss, shortage);
    let isExact = this.coversEveryWay(boss);
    for (let level = this.rulebook.content.hero.levels.length; level >= 1; level--) {
      for (const outfit of loadouts.outfits()) {
        const verdict = this.judge(loadouts.battles(outfit, level));
        if (verdict === 'beaten') return { is: verdict, level, outfit };
        if (verdict === 'too-large') return { is: verdict };
        isExact &&= verdict === 'unbeaten';
      }
    }
    return { is: isExact ? 'unbeaten' : 'inexact' };
  }

  /**
   * Whether the loadouts that are tried are the best that a hero could have. They leave out speed, which matters
   * only if poor aim can mean that no blow lands, and a bag that was filled before it shrank.
   */
  private coversEveryWay({ row }: ClassicFoeKind): boolean {
    const { items, decisions, moves } = this.rulebook.content;
    const onBoss = [row, ...Object.values(moves)].flatMap(({ effects = [] }) => effects);
    const doesAimMatter = onBoss.some(({ on, plus = 0 }) => on === 'chance-to-be-hit' && plus < 0);
    const canBagShrink =
      Object.values(items).some(
        ({ kind, effects }) => kind === 'weapon' && effects.some(({ on }) => on === 'slots'),
      ) || [...Object.values(items), ...Object.values(decisions)].some(shrinksBag);
    return !doesAimMatter && !canBagShrink;
  }

  /** The last of the `battles` has the most spare lives. */
  private judge(battles: readonly ClassicQuestBattle[]): GateAnswer['is'] {
    const fullest = battles.at(-1);
    const hasKillingBlows = fullest !== undefined && fullest.moves.killingBlows > 0;
    if (hasKillingBlows && this.killingBlowsKill(fullest) && this.losesAnyway(battles, fullest))
      return 'unbeaten';
    // The search needs a failed escape as its way to pass a turn.
    const isExact = !hasKillingBlows && battles.every(({ chanceToEscape }) => chanceToEscape < 1);
    const canWin = this.search.canWin(battles);
    if (canWin === undefined) return 'too-large';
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
    const givesNoOpening = battle.foe.breed.kind.cycle.every(({ opening }) => opening >= move.opening);
    return givesNoOpening && least >= battle.hero.maxHealth;
  }
}
