import { Memo } from '../../../../engine/memo.js';
import type { PartyBattle } from '../rules/battle.js';
import type { DeepDungeonRulebook } from '../rules/rulebook.js';
import type { DeepView } from '../schema.js';
import { isWon, keyOf, rested, trialFights } from './rehearsal.js';
import { averageOf, healthWorth, lifeWorth, sumOf } from './worth.js';

const TRIALS = { fromAfar: 2, atTheStair: 4 };
const GAME_LOST = 300;
/** What a fallen monster costs beside its own worth, since the boss may feed on the loss. */
const A_LOSS = 10;

/** Says how a party would fare against a guardian, by trial fights. */
export class GuardianTrials {
  private readonly costs = new Memo<number>(100);

  constructor(private readonly rulebook: DeepDungeonRulebook) {}

  /** For the party once it has been fed, so that a scratch on the way doesn't change the choice of stair. */
  costOfBeating(guardian: string, { party, relics }: DeepView): number {
    return this.costs.get(keyOf(guardian, party, relics), () => {
      const challenger = rested(this.rulebook, party, relics);
      return averageOf(trialFights(this.rulebook, challenger, guardian, TRIALS.fromAfar), costOf);
    });
  }

  /** How much should be kept back for later, with this battle next: from 1 if it is safe, to 0 if it may be lost. */
  thriftBefore(guardian: string, view: DeepView): number {
    const trials = trialFights(this.rulebook, view, guardian, TRIALS.atTheStair);
    if (!trials.every(isWon)) return 0;
    return trials.some(({ party }) => party.living.length < party.members.length) ? 0.5 : 1;
  }
}

/** Of a battle that the party began unhurt. */
function costOf(battle: PartyBattle): number {
  const losses = sumOf(
    battle.party.members,
    (monster) =>
      healthWorth(monster) * monster.wounds + (monster.isDefeated ? lifeWorth(monster) + A_LOSS : 0),
  );
  return losses + (isWon(battle) ? 0 : GAME_LOST);
}
