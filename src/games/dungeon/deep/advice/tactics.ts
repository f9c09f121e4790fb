import { type Battle, FIGHT, type Play } from '../rules/battle.js';
import type { Companion } from '../rules/companion.js';
import { healthWorth, lifeWorth, OIL } from './worth.js';

const WIPED_OUT = -1000;
/** What 1 more power for the boss costs in each turn, and over the whole of his battle. */
const REAPING = 1.1;
const A_LOSS = 10;

/** Finds the best turn of a battle, by playing every line a few turns ahead. */
export class Tactician {
  private readonly weights: readonly { readonly life: number; readonly health: number }[];
  private readonly damageATurn: number;
  private readonly costOfATurn: number;

  private readonly reapedAtFirst: number;

  constructor(private readonly battle: Battle) {
    const { members } = battle.party;
    const living = members.filter(({ isDefeated }) => !isDefeated);
    // Nothing is left to save a monster for, once the way out is won.
    const lifeOf = (monster: Companion) =>
      battle.foe.guardsExit ? 0.4 * lifeWorth(monster) : 1.4 * lifeWorth(monster) + A_LOSS;
    this.weights = members.map((monster) => ({
      life: lifeOf(monster),
      health: healthWorth(monster),
    }));
    const total = (of: (monster: Companion) => number) =>
      living.reduce((sum, monster) => sum + of(monster) * monster.health, 0);
    const health = Math.max(
      1,
      total(() => 1),
    );
    const round = Array.from({ length: battle.movesInARound }, (_, ahead) => battle.threat(ahead + 1));
    const threat = round.reduce((sum, force) => sum + force, 0) / round.length;
    this.reapedAtFirst = battle.reaped;
    this.damageATurn = Math.max(1.5, (1.1 * total(({ power }) => battle.foe.damageFrom(power))) / health);
    this.costOfATurn = OIL + (0.9 * threat * total(healthWorth)) / health;
  }

  /** What the party is worth after this play and the best that can follow, less what it will cost to finish. */
  valueOf(play: Play, depth: number): number {
    const { battle } = this;
    const actor = battle.party.members[play] ?? battle.party.front;
    return battle.trying(play, () => {
      if (battle.party.isWipedOut) return WIPED_OUT - this.foeHealth() - depth;
      if (battle.foe.isDefeated)
        return (
          this.standing() + (battle.foe.guardsExit ? 100 : 1 + healthWorth(actor) * actor.stat('growth'))
        );
      if (depth <= 1) return this.standing() - this.costToFinish();
      let best = this.valueOf(FIGHT, depth - 1);
      for (let index = 0; index < this.weights.length; index++)
        if (battle.isReady(index)) best = Math.max(best, this.valueOf(index, depth - 1));
      return best;
    });
  }

  /** What the party and its oil are worth as things stand. */
  standing(): number {
    const { party, delver } = this.battle;
    let worth = OIL * delver.oil;
    for (let index = 0; index < this.weights.length; index++) {
      const [monster, weight] = [party.members[index], this.weights[index]];
      if (monster && weight && !monster.isDefeated) worth += weight.life + weight.health * monster.health;
    }
    return worth;
  }

  private foeHealth(): number {
    const { foe } = this.battle;
    return foe.health + foe.maxHealth * foe.risingsLeft;
  }

  /** Venom helps only until the foe rises again. */
  private costToFinish(): number {
    const { foe, venom } = this.battle;
    const venomToCome = Math.min(foe.health * 0.7, 0.4 * venom * (venom + 1));
    const turns = (this.foeHealth() - venomToCome) / this.damageATurn;
    return (this.costOfATurn + REAPING * (this.battle.reaped - this.reapedAtFirst)) * turns;
  }
}
