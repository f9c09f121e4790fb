import { Memo } from '../../../../engine/memo.js';
import { capitalised, counted } from '../../../../engine/words.js';
import { isStrongerInTheDark } from '../advice/darkness.js';
import { isWon, stageBattle, trialFights } from '../advice/rehearsal.js';
import { HOOKS, type Hook } from '../content/hooks.js';
import type { PartyBattle } from '../rules/battle.js';
import type { Foe } from '../rules/foe.js';
import { Party } from '../rules/party.js';
import type { DeepDungeonRulebook } from '../rules/rulebook.js';
import type { DeepView } from '../schema.js';
import { defencesOf } from './phrases.js';

/** The screen waits for the trials, so they are few. */
const TRIALS = 4;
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
    const { foe } = stageBattle(this.rulebook, view, breed);
    const hardest = Math.max(...foe.moves.order.map((_, ahead) => foe.moves.forceOfNext(ahead)));
    const health =
      foe.livesLeft > 1 ? `${foe.livesLeft} lives of ${foe.maxHealth} health` : `${foe.maxHealth} health`;
    const facts = [health, ...defencesOf(foe), `first blows up to ${hardest}`, ...this.reachOf(foe)];
    return `${capitalised(foe.name)}: ${facts.join(', ')}.`;
  }

  estimate(view: DeepView, breed: string): Estimate {
    const { party, relics, front, fallen } = view;
    const oil = Math.min(OIL_STEP * Math.ceil(view.oil / OIL_STEP), 2 * this.rulebook.content.oil.dimBelow);
    const key = JSON.stringify([breed, party, relics, front, fallen.length, oil]);
    return this.estimates.get(key, () => this.tryOut({ ...view, oil }, breed));
  }

  /** Says so if, in any of its lives, a monster would not be safe behind the others. */
  private reachOf({ breed, effects }: Foe): string[] {
    const { rulebook } = this;
    const { moves, risings } = rulebook.isGuardian({ breed: breed.id })
      ? rulebook.guardian(breed.id)
      : rulebook.boss(breed.id);
    const all = [...moves, ...risings.flatMap((rising) => rising.moves)].map((id) => rulebook.foeMove(id));
    const hasMoveWith = (hook: Hook) =>
      all.some((move) => effects.during(move, () => HOOKS.read(hook, effects) > 0));
    if (hasMoveWith('sweep')) return ['can hit everyone'];
    return hasMoveWith('snipe') ? ['can hit the weakest'] : [];
  }

  private tryOut(view: DeepView, breed: string): Estimate {
    // Such a party would let the lantern go out first.
    const prefersDark = isStrongerInTheDark(new Party(this.rulebook, view));
    const trials = trialFights(this.rulebook, prefersDark ? { ...view, oil: 0 } : view, breed, TRIALS);
    const wins = trials.filter(isWon);
    const isGuardian = this.rulebook.isGuardian({ breed });
    // After a guardian the game goes on, so what a win costs matters too.
    const lost = isGuardian ? Math.max(0, ...wins.map(lossesIn)) : 0;
    const isGood = wins.length === TRIALS && lost === 0;
    const verdict = isGood ? 'ready' : wins.length === 0 ? 'NOT ready' : 'risky';
    const result = [
      `won ${wins.length} of ${counted(TRIALS, 'trial fight')}`,
      ...(lost > 0 ? [`losing up to ${counted(lost, 'monster')}`] : []),
      // This tells two guardians apart while both are too strong.
      ...(isGuardian && wins.length === 0 ? [nearestMiss(trials)] : []),
    ];
    return {
      verdict,
      text: `Estimate: ${verdict}. Played well${prefersDark ? ' in the dark' : ''}, this party ${result.join(', ')}.`,
      isGood,
    };
  }
}

function lossesIn({ party }: PartyBattle): number {
  return party.members.length - party.living.length;
}

/** Venom or thorns may finish a foe in the turn that it finishes the party, and that is still a loss. */
function nearestMiss(trials: readonly PartyBattle[]): string {
  const short = Math.min(...trials.map(healthLeftIn));
  return short > 0 ? `at best ${short} damage short` : 'at best falling together with it';
}

function healthLeftIn({ foe }: PartyBattle): number {
  return foe.health + foe.maxHealth * (foe.livesLeft - 1);
}
