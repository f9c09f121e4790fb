import type { BattleResult } from '../../shared/rules/rulebook.js';
import { isBoss } from '../../shared/rules/rulebook.js';
import { HOOKS } from '../content/hooks.js';
import type { DeepQuestBattle } from '../rules/battle/battle.js';
import { type DeepFoe, greatestForceOf } from '../rules/battle/foes.js';
import type { DeepMove } from '../rules/rulebook.js';
import { idealHealthOf, woundBonusOf } from './wounds.js';

/** Everything is weighed in points of health. */
const DEATH = -2000;
/** What skills and guards make of a hero's plain blows, and leave of a foe's. */
const OFFENCE = 1.8;
const DEFENCE = 0.9;
/** A point of focus, as a share of one turn's worth of the foes' blows. */
const FOCUS_IN_DUEL = 0.4;
const FOCUS_KEPT = 2.2;
/** Below this much health, each point counts for more. */
const THIN = 30;
/** A turn lets the bosses grow. */
const TURN = 0.7;
/** Past this many turns each costs more than the last, so that a hard blow is never put off for ever. */
const LONG = { skirmish: 6, duel: 20 };
const IMPATIENCE = 0.25;
const SPOILS_PER_FOE = 25;
/** What an unused item is worth against a boss, as a share of what it does. */
const BOMB_IN_DUEL = 0.4;
const POTION_IN_DUEL = 0.8;
/** How much of an opening, or of a bigger blow than usual, can be expected to count. */
const OPENING_USED = 0.8;
const SURGE_FELT = 0.6;
/** Poison yet to work is this many times its present strength, at most. */
const POISON_TO_COME = 3.4;

/** A coin that is gained or lost in battle, and the same when no store or boss is left to use it on. */
const COIN = { usual: 1.3, last: 0.4 };
/** A point of health that keeps the hero from fighting at their best. */
const SURPLUS_HEALTH = 0.3;

interface Habits {
  /** Its mean attack a turn, as a multiple of its plain one. */
  readonly threat: number;
  readonly armour: number;
}

/** Says how well a battle stands for the hero, without playing on. */
export class BattleEvaluator {
  private readonly might: number;
  private readonly woundBonus: number;
  private readonly softening: number;
  private readonly isDuel: boolean;
  private readonly idealHealth: number;
  private readonly startingFunds: number;
  private readonly coin: number;
  private readonly habits = new Map<unknown, Habits>();

  constructor(private readonly battle: DeepQuestBattle) {
    const { hero } = battle;
    this.woundBonus = woundBonusOf(hero);
    this.might = Math.max(1, this.woundBonus * hero.might);
    this.idealHealth = idealHealthOf(hero);
    this.startingFunds = hero.funds;
    this.coin = battle.leader.breed.kind.rank >= hero.rulebook.taleBosses ? COIN.last : COIN.usual;
    this.softening = HOOKS.read('damage-taken', hero.effects, 12) / 12;
    this.isDuel = isBoss(battle.leader.breed.kind);
  }

  worthOf(result: BattleResult | undefined): number {
    const { battle, isDuel } = this;
    const { hero } = battle;
    if (result === 'lost') return DEATH - this.remainingShare() * 100 + battle.round;
    const base =
      this.reserves() -
      TURN * battle.round -
      IMPATIENCE * Math.max(0, battle.round - (isDuel ? LONG.duel : LONG.skirmish)) ** 2;
    const kept = FOCUS_KEPT * hero.focus;
    if (!result) return base + this.ratings();
    if (result === 'won') return isDuel ? base + 30 : base + kept;
    return isDuel ? DEATH / 2 + base : base + kept - (SPOILS_PER_FOE * (1 + battle.foes.length)) / 2;
  }

  private remainingShare(): number {
    const { health, maxHealth } = this.battle.leader;
    return health / maxHealth;
  }

  private reserves(): number {
    const { health, supplies, maxHealth, funds } = this.battle.hero;
    const thin = Math.max(0, THIN - health);
    const surplus = Math.max(0, health - this.idealHealth);
    let worth = health - (thin * thin) / THIN - surplus * (1 - SURPLUS_HEALTH);
    worth += this.coin * (funds - this.startingFunds);
    for (const supply of supplies) {
      const bomb =
        supply.healing > 0
          ? 0
          : HOOKS.read('blast', supply) * (this.isDuel ? BOMB_IN_DUEL : 0.7) +
            supply.revival * maxHealth * 1.6;
      worth += supply.healing * (this.isDuel ? POTION_IN_DUEL : 1) + bomb;
    }
    return worth;
  }

  /** The foes are taken to fall one by one, the most harmful for its health first. */
  private ratings(): number {
    const { battle, isDuel } = this;
    const { hero } = battle;
    const might = this.might + this.woundBonus * battle.momentum.fury;
    const queue = battle.standing.map((foe) => this.outlookOn(foe, might));
    if (queue.length > 1) queue.sort((a, b) => b.harm * a.turns - a.harm * b.turns);
    let turns = -battle.momentum.edge / OFFENCE;
    let cost = 0;
    let harm = 0;
    for (const outlook of queue) {
      turns += outlook.turns;
      cost += outlook.harm * Math.max(0, turns) + outlook.surge;
      harm = Math.max(harm, outlook.harm);
      if (isDuel && outlook.foe === battle.leader) {
        for (const left of queue.slice(queue.indexOf(outlook) + 1)) cost += left.harm * turns + left.surge;
        break;
      }
    }
    const focus = isDuel
      ? FOCUS_IN_DUEL * harm * Math.min(hero.focus, 1 + 1.5 * turns)
      : FOCUS_KEPT * hero.focus;
    return focus - cost - TURN * turns;
  }

  private outlookOn(foe: DeepFoe, might: number) {
    const [poison, fury] = [foe.poison.amount, foe.fury.amount];
    const { blows, opening } = foe.moves.stats;
    const { threat, armour } = this.habitsOf(foe);
    const pace = Math.max(1, might * OFFENCE - armour);
    const poisoned = poison * Math.min(POISON_TO_COME, 0.5 + foe.health / (pace + poison) / 1.5);
    const turns = Math.max(0.2, (foe.health - poisoned) / pace - (opening - 1) * OPENING_USED);
    const usual = threat * (foe.attackDice.mean + fury);
    const harm = usual * DEFENCE * this.softening;
    // A big blow that is showing will be guarded or stopped, which costs a turn and no more.
    const coming = Math.min(blows * greatestForceOf(foe), 1.6 * usual);
    return { foe, turns, harm, surge: (coming - usual) * SURGE_FELT * this.softening };
  }

  private habitsOf(foe: DeepFoe): Habits {
    const key = foe.moves.stageRow;
    const known = this.habits.get(key);
    if (known) return known;
    const { moves } = this.battle.hero.rulebook;
    const withSequels = (first: DeepMove) => {
      const chain = new Set([first]);
      for (const { next } of chain) if (next) chain.add(moves.get(next));
      return [...chain];
    };
    const { stages } = foe.breed.kind;
    const cards = stages.slice(foe.moves.stage - 1).flatMap(({ deck }) => deck.flatMap(withSequels));
    const mean = (of: () => number) =>
      cards.reduce((sum, move) => sum + foe.moves.supposing(move, of), 0) / Math.max(1, cards.length);
    const plain = Math.max(1, foe.attackDice.mean + foe.fury.amount);
    // Armour that a new stage sheds is no reason to hurry, or to wait.
    const habits = {
      threat: mean(() => foe.moves.stats.blows * greatestForceOf(foe)) / plain,
      armour: isBoss(foe.breed.kind) ? 0 : foe.moves.stats.armour,
    };
    for (const stage of stages) this.habits.set(stage, habits);
    return habits;
  }
}
