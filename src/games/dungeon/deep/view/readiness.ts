import { Memo } from '../../../../engine/memo.js';
import { Rng } from '../../../../engine/rng.js';
import { capitalised, counted } from '../../../../engine/words.js';
import { type Effort, TurnSearch } from '../advice/battle-search.js';
import { PartyBattle } from '../rules/battle.js';
import { NOWHERE } from '../rules/companion.js';
import { Explorer } from '../rules/explorer.js';
import { foeAtRest } from '../rules/foe.js';
import { shuffled } from '../rules/foe-moves.js';
import { foeOf } from '../rules/foes.js';
import { Party } from '../rules/party.js';
import type { DeepDungeonRulebook } from '../rules/rulebook.js';
import type { DeepView } from '../schema.js';
import { defencesOf } from './phrases.js';

/** The screen waits for the trials, so they are few, and look less far ahead than a hint does. */
const TRIALS = 4;
const EFFORT: Effort = { turns: 3, lines: 2 };
const LONGEST_FIGHT = 60;
/** Oil counts in steps of this much, so that walking seldom calls for new trials. */
const OIL_STEP = 15;

/** What the trial fights against one foe came to. */
export interface Estimate {
  readonly verdict: 'ready' | 'risky' | 'NOT ready';
  readonly text: string;
  readonly isGood: boolean;
}

/** How strong a boss or a guardian is, and how the party would fare against it as it is now. */
export class Readiness {
  private readonly estimates = new Memo<Estimate>(20);

  constructor(private readonly rulebook: DeepDungeonRulebook) {}

  /** Its blows grow as a battle goes on, so this gives those of its first round of moves. */
  strength(view: DeepView, breed: string): string {
    const { foe } = this.battleWith(view, breed, this.rulebook.foe(breed).moves);
    const hardest = Math.max(...foe.moves.order.map((_, ahead) => foe.moves.forceOfNext(ahead)));
    const health =
      foe.livesLeft > 1 ? `${foe.livesLeft} lives of ${foe.maxHealth} health` : `${foe.maxHealth} health`;
    return `${capitalised(foe.name)}: ${[health, ...defencesOf(foe), `first blows up to ${hardest}`].join(', ')}.`;
  }

  estimate(view: DeepView, breed: string): Estimate {
    const { party, relics, front, fallen } = view;
    const oil = Math.min(OIL_STEP * Math.ceil(view.oil / OIL_STEP), 2 * this.rulebook.content.oil.dimBelow);
    const key = JSON.stringify([breed, party, relics, front, fallen.length, oil]);
    return this.estimates.get(key, () => this.tryOut({ ...view, oil }, breed));
  }

  /** The trials shuffle its moves with dice of their own, so they foresee nothing. */
  private tryOut(view: DeepView, breed: string): Estimate {
    const { rulebook } = this;
    const luck = Rng.fromSeed('', 'rehearsal');
    const isBoss = rulebook.isBoss({ breed });
    const wins = Array.from({ length: TRIALS }, () =>
      this.battleWith(view, breed, shuffled(rulebook.foe(breed).moves, luck)),
    ).filter((battle) => isWon(battle, isBoss));
    // After a guardian the game goes on, so what a win costs matters too.
    const lost = isBoss
      ? 0
      : Math.max(0, ...wins.map(({ party }) => party.members.length - party.living.length));
    const isGood = wins.length === TRIALS && lost === 0;
    const verdict = isGood ? 'ready' : wins.length === 0 ? 'NOT ready' : 'risky';
    const losses = lost > 0 ? `, losing up to ${counted(lost, 'monster')}` : '';
    const text = `Estimate: ${verdict}. Played well, this party won ${wins.length} of ${counted(TRIALS, 'trial fight')}${losses}.`;
    return { verdict, text, isGood };
  }

  private battleWith(view: DeepView, breed: string, order: readonly string[]): PartyBattle {
    const { rulebook } = this;
    const foe = foeOf(rulebook, view, foeAtRest(breed, NOWHERE));
    foe.moves.begin(order);
    const [explorer, party] = [new Explorer(rulebook, view), new Party(rulebook, view)];
    return new PartyBattle(rulebook, explorer, party, foe, view.fallen.length);
  }
}

function isWon(battle: PartyBattle, isLastBattle: boolean): boolean {
  for (let turn = 0; turn < LONGEST_FIGHT && !battle.isOver; turn++)
    battle.takeTurn(new TurnSearch(battle, isLastBattle).best(EFFORT).play);
  return battle.foe.isDefeated && !battle.party.isWipedOut;
}
