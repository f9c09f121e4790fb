import { Latest } from '../../../../engine/memo.js';
import { Rng } from '../../../../engine/rng.js';
import { counted } from '../../../../engine/words.js';
import { type Effort, TurnSearch } from '../advice/battle-search.js';
import { PartyBattle } from '../rules/battle.js';
import { DeepDungeonBoss } from '../rules/boss.js';
import { NOWHERE } from '../rules/companion.js';
import { Explorer } from '../rules/explorer.js';
import { foeAtRest } from '../rules/foe.js';
import { shuffled } from '../rules/foe-moves.js';
import { Party } from '../rules/party.js';
import type { DeepDungeonRulebook } from '../rules/rulebook.js';
import type { DeepView } from '../schema.js';

/** The screen waits for the trials, so they are few, and look less far ahead than a hint does. */
const TRIALS = 4;
const EFFORT: Effort = { turns: 3, lines: 2 };
const LONGEST_FIGHT = 60;
/** Oil counts in steps of this much, so that walking seldom calls for new trials. */
const OIL_STEP = 15;

/** How strong the boss is, and how the party would fare against him as it is now. */
export class Readiness {
  private readonly latest = new Latest<number>();

  constructor(private readonly rulebook: DeepDungeonRulebook) {}

  /** His blows grow as a battle goes on, so it gives those of his first round of moves. */
  strength(view: DeepView): string {
    const { foe } = this.lastBattle(view, this.rulebook.content.boss.moves);
    const armour = foe.maxHealth - foe.damageFrom(foe.maxHealth);
    const hardest = Math.max(...foe.moves.order.map((_, ahead) => foe.moves.forceOfNext(ahead)));
    const health =
      foe.livesLeft > 1 ? `${foe.livesLeft} lives of ${foe.maxHealth} health` : `${foe.maxHealth} health`;
    return `${foe.name}: ${health}, ${armour > 0 ? `armour ${armour}, ` : ''}first blows up to ${hardest}.`;
  }

  estimate(view: DeepView): { text: string; isGood: boolean } {
    const wins = this.trialsWon(view);
    const verdict = wins === TRIALS ? 'ready' : wins === 0 ? 'NOT ready' : 'risky';
    return {
      text: `Estimate: ${verdict}. Played well, this party won ${wins} of ${counted(TRIALS, 'trial fight')}.`,
      isGood: wins === TRIALS,
    };
  }

  /** The trials shuffle his moves with dice of their own, so they foresee nothing. */
  private trialsWon(view: DeepView): number {
    const { boss, oil: costs } = this.rulebook.content;
    const oil = Math.min(OIL_STEP * Math.ceil(view.oil / OIL_STEP), 2 * costs.dimBelow);
    const party = JSON.stringify([view.party, view.relics]);
    return this.latest.get([party, view.front, view.fallen.length, oil], () => {
      const luck = Rng.fromSeed('', 'rehearsal');
      const orders = Array.from({ length: TRIALS }, () => shuffled(boss.moves, luck));
      return orders.filter((order) => isWon(this.lastBattle({ ...view, oil }, order))).length;
    });
  }

  private lastBattle(view: DeepView, order: readonly string[]): PartyBattle {
    const { rulebook } = this;
    const boss = new DeepDungeonBoss(rulebook, foeAtRest(rulebook.content.boss.id, NOWHERE));
    boss.moves.begin(order);
    const [explorer, party] = [new Explorer(rulebook, view), new Party(rulebook, view)];
    return new PartyBattle(rulebook, explorer, party, boss, view.fallen.length);
  }
}

function isWon(battle: PartyBattle): boolean {
  for (let turn = 0; turn < LONGEST_FIGHT && !battle.isOver; turn++)
    battle.takeTurn(new TurnSearch(battle, true).best(EFFORT).play);
  return battle.foe.isDefeated && !battle.party.isWipedOut;
}
