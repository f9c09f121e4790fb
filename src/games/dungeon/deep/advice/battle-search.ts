import { Checkpoint } from '../../../../engine/undo.js';
import type { PartyBattle, Play } from '../rules/battle.js';
import type { Companion } from '../rules/companion.js';
import { healthWorth, lifeWorth, OIL } from './worth.js';

const WIPED_OUT = -1000;
const GAME_WON = 100;
/** What 1 more power for the boss costs in each turn, and over the whole of his battle. */
const REAPING = 1.1;
const A_LOSS = 10;

/** Finds the best turn of a battle, by playing every line a few turns ahead. */
export class TurnSearch {
  private readonly weights: readonly { monster: Companion; life: number; health: number }[];
  private readonly damageATurn: number;
  private readonly costOfATurn: number;
  private readonly rageAtFirst: number;

  constructor(
    private readonly battle: PartyBattle,
    /** Nothing is left to save a monster for, once the last battle is won. */
    private readonly isLastBattle: boolean,
  ) {
    const { foe, party } = battle;
    this.weights = party.members.map((monster) => ({
      monster,
      life: isLastBattle ? 0.4 * lifeWorth(monster, battle) : 1.4 * lifeWorth(monster, battle) + A_LOSS,
      health: healthWorth(monster, battle),
    }));
    const total = (of: (monster: Companion) => number) =>
      party.members.reduce((sum, monster) => sum + of(monster) * monster.health, 0);
    const health = Math.max(
      1,
      party.members.reduce((sum, monster) => sum + monster.health, 0),
    );
    const round = foe.moves.order.map((_, ahead) => foe.moves.forceOfNext(ahead + 1));
    const threat = round.reduce((sum, force) => sum + force, 0) / round.length;
    this.rageAtFirst = foe.statuses.rage.powerAfter(0);
    this.damageATurn = Math.max(
      1.5,
      (1.1 * total((monster) => foe.damageFrom(monster.power(battle)))) / health,
    );
    this.costOfATurn = OIL + (0.9 * threat * total((monster) => healthWorth(monster, battle))) / health;
  }

  /** For each play, what the party is worth after it and the best that can follow, less the cost of finishing. */
  values(depth: number): { play: Play; value: number }[] {
    const { battle } = this;
    const checkpoint = new Checkpoint(battle);
    return battle.plays().map((play) => {
      const actor = battle.actorOf(play);
      battle.takeTurn(play);
      const value = this.valueAfter(actor, depth);
      checkpoint.restore();
      return { play, value };
    });
  }

  /** What the party and its oil are worth as things stand. */
  standing(): number {
    let worth = OIL * this.battle.explorer.oil;
    for (const { monster, life, health } of this.weights)
      if (!monster.isDefeated) worth += life + health * monster.health;
    return worth;
  }

  private valueAfter(actor: Companion, depth: number): number {
    const { battle } = this;
    if (battle.party.isWipedOut) return WIPED_OUT - this.foeHealth() - depth;
    if (battle.foe.isDefeated) return this.standing() + this.prizeFor(actor);
    if (depth <= 1) return this.standing() - this.costToFinish();
    return Math.max(...this.values(depth - 1).map(({ value }) => value));
  }

  private prizeFor(winner: Companion): number {
    const { battle } = this;
    return this.isLastBattle ? GAME_WON : 1 + healthWorth(winner, battle) * winner.stat('growth', battle);
  }

  private foeHealth(): number {
    const { foe } = this.battle;
    return foe.health + foe.maxHealth * (foe.livesLeft - 1);
  }

  /** Poison helps only until the foe rises again. */
  private costToFinish(): number {
    const { health, statuses } = this.battle.foe;
    const { strength } = statuses.poison;
    const poisonToCome = Math.min(health * 0.7, 0.4 * strength * (strength + 1));
    const turns = (this.foeHealth() - poisonToCome) / this.damageATurn;
    return (this.costOfATurn + REAPING * (statuses.rage.powerAfter(0) - this.rageAtFirst)) * turns;
  }
}
