import { Checkpoint } from '../../../../engine/undo.js';
import type { PartyBattle, Play } from '../rules/battle.js';
import type { Companion } from '../rules/companion.js';
import { bestOf, healthWorth, lifeWorth, OIL } from './worth.js';

const WIPED_OUT = -1000;
const GAME_WON = 100;
/** What 1 more power for the boss costs in each turn, and over the whole of his battle. */
const REAPING = 1.1;
const A_LOSS = 10;

/** Finishing costs only this share of the foe's blows, since the party's moves block some and heal others. */
const BLOWS_TAKEN = 0.6;

/** How many turns a search looks ahead, and how many lines of play it keeps after each. */
export interface Effort {
  readonly turns: number;
  readonly lines: number;
}

/** A line of play, by its first turn. Its value is what the party is then worth, less the cost of finishing. */
interface Line {
  readonly play: Play;
  readonly value: number;
}

/** Finds the best turn of a battle by a beam search: it plays on only from the few lines that look best. */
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
    const health = total(() => 1) || 1;
    const round = foe.moves.order.map((_, ahead) => foe.moves.forceOfNext(ahead + 1));
    const threat = round.reduce((sum, force) => sum + force, 0) / round.length;
    this.rageAtFirst = foe.statuses.rage.powerAfter(0);
    this.damageATurn = Math.max(
      1.5,
      (1.1 * total((monster) => foe.damageFrom(monster.power(battle)))) / health,
    );
    this.costOfATurn =
      OIL + (BLOWS_TAKEN * threat * total((monster) => healthWorth(monster, battle))) / health;
  }

  /** The best line that begins with one of `plays`. It leaves the battle as it found it. */
  best({ turns, lines }: Effort, plays = this.battle.plays()): Line {
    const { battle } = this;
    const start = new Checkpoint(battle);
    const ended: Line[] = [];
    let open = this.branch(start, plays, turns);
    for (let left = turns - 1; open.length > 0; left--) {
      ended.push(...open.filter(({ isOver }) => isOver || left === 0));
      // Two lines of just the same value have almost always come to the same position.
      const kept = open
        .filter(({ isOver }) => !isOver && left > 0)
        .sort((a, b) => b.value - a.value)
        .filter(({ value }, index, sorted) => value !== sorted[index - 1]?.value)
        .slice(0, lines);
      open = [];
      for (const { play, before, latest } of kept) {
        before.restore();
        battle.takeTurn(latest);
        open.push(...this.branch(new Checkpoint(battle), battle.plays(), left, play));
      }
    }
    start.restore();
    return bestOf(ended);
  }

  /** What the party and its oil are worth as things stand. */
  standing(): number {
    let worth = OIL * this.battle.explorer.oil;
    for (const { monster, life, health } of this.weights)
      if (!monster.isDefeated) worth += life + health * monster.health;
    return worth;
  }

  /** Tries each play from the present position, which is `before`. */
  private branch(before: Checkpoint, plays: readonly Play[], turnsLeft: number, first?: Play) {
    const { battle } = this;
    return plays.map((latest, index) => {
      if (index > 0) before.restore();
      const actor = battle.actorOf(latest);
      battle.takeTurn(latest);
      return {
        play: first ?? latest,
        value: this.valueAfter(actor, turnsLeft),
        isOver: battle.isOver,
        before,
        latest,
      };
    });
  }

  private valueAfter(actor: Companion, turnsLeft: number): number {
    const { party, foe } = this.battle;
    if (party.isWipedOut) return WIPED_OUT - this.foeHealth() - turnsLeft;
    return this.standing() + (foe.isDefeated ? this.prizeFor(actor) : -this.costToFinish());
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
