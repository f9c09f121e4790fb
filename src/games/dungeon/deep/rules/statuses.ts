import type { Creature } from '../../../../entities/creature.js';
import { HOOKS, type Hook } from '../content/hooks.js';
import type { BattleState } from '../schema.js';
import type { BattleLog } from './narrator.js';

// What a foe suffers or gains for the length of one battle. Each has its own rule and its own words.

/** Hurts at the end of each turn, whatever armour the foe has, and is then 1 weaker. */
export class FoePoison {
  constructor(public strength: number) {}

  get note(): string | undefined {
    return this.strength > 0 ? `venom ${this.strength}` : undefined;
  }

  tick(victim: Creature, log?: BattleLog): void {
    if (this.strength === 0) return;
    log?.say(`Venom deals ${this.strength}${log.runningTotal(this.strength)}.`);
    victim.suffer(this.strength--);
  }
}

/** No foe loses two moves running, or a battle could go on for ever. */
export class Wariness {
  constructor(public isWary: boolean) {}

  get note(): string | undefined {
    return this.isWary ? "can't be stopped now" : undefined;
  }

  /** Returns whether the foe loses this turn's move. */
  tick(isStunned: boolean): boolean {
    this.isWary = isStunned && !this.isWary;
    return this.isWary;
  }
}

/** Power that grows as a battle goes on, so that none can be spun out. */
export class Rage {
  private fromFallen = 0;

  get note(): string | undefined {
    return this.fromFallen > 0 ? `+${this.fromFallen} power from your fallen` : undefined;
  }

  /** It gains 1 for each time that the foe has been through all its moves. */
  powerAfter(rounds: number): number {
    return Math.max(0, rounds) + this.fromFallen;
  }

  /** `fallen` counts all the monsters that the party has lost in this game. */
  tick(foe: Creature<Hook>, fallen: number): void {
    this.fromFallen = fallen * HOOKS.read('reap', foe.effects);
  }
}

export interface Statuses {
  readonly poison: FoePoison;
  readonly wariness: Wariness;
  readonly rage: Rage;
}

/** Those of a saved battle, or with none, those of a fresh foe. */
export function statusesOf(saved?: BattleState): Statuses {
  return {
    poison: new FoePoison(saved?.venom ?? 0),
    wariness: new Wariness(saved?.isWary ?? false),
    rage: new Rage(),
  };
}
