import type { Point } from '../../../../../engine/grid.js';
import type { Adventure, NextPhase } from '../roles.js';
import type { BattleResult } from '../rulebook.js';
import { namedAll, type Ware } from '../wares.js';
import type { Battle, Tactic, Witness } from './battle.js';
import { Commentary } from './commentary.js';

/** A battle as part of the story: told in words, and with consequences. */
export class Encounter {
  /** `lacked` is what the hero came without, to be named after a defeat. */
  constructor(
    private readonly quest: Adventure,
    readonly battle: Battle,
    readonly lacked: readonly Ware[],
    private readonly wayBack: Point,
  ) {}

  open(): NextPhase {
    return this.settle(this.battle.open(this.quest.luck, this.witnessOf()));
  }

  take(tactic: Tactic): NextPhase {
    const { foe } = this.battle;
    const isFresh = () => foe.health > foe.maxHealth / 2;
    const wasFresh = isFresh();
    const result = this.battle.take(tactic, this.quest.luck, this.witnessOf(tactic));
    const { bloodied } = foe.breed.kind.part;
    if (bloodied && !result && wasFresh && !isFresh()) this.quest.emit({ type: 'story', text: bloodied });
    return this.settle(result);
  }

  withdraw(): NextPhase {
    this.battle.foe.turnAway(this.battle.hero, this.wayBack);
    return 'explore';
  }

  private witnessOf(tactic?: Tactic): Witness {
    const commentary = new Commentary(this.battle, tactic);
    return (fact) => this.quest.emit(Object.assign(fact, { text: commentary.on(fact) }));
  }

  private settle(result: BattleResult | undefined): NextPhase {
    const { quest, lacked } = this;
    const { foe } = this.battle;
    if (!result) return 'battle';
    if (result === 'won') return foe.yieldSpoils(quest);
    const missing = lacked.length > 0 ? `What was missing: ${namedAll(lacked)}.` : undefined;
    if (result === 'lost') {
      quest.emit({ type: 'died', text: quest.rulebook.tale.death });
      quest.emit({ type: 'notice', text: missing ?? foe.lesson });
      return 'over';
    }
    if (missing) quest.emit({ type: 'notice', text: missing });
    quest.adviseRest();
    return this.withdraw();
  }
}
