import type { BattleResult } from '../../classic/rules/rulebook.js';
import type { Melee } from '../rules/battle/melee.js';
import type { Opponent } from '../rules/battle/opponent.js';
import type { NightMove } from '../rules/rulebook.js';

/** Everything is weighed in points of health. */
const DEATH = -2000;
/** What skills and guards make of a hero's plain blows, and leave of a foe's. */
const OFFENCE = 1.5;
const DEFENCE = 0.9;
/** A point of focus, as a share of one turn's worth of the foes' blows. */
const FOCUS_IN_DUEL = 0.3;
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

interface Habits {
  /** Its mean attack a turn, as a multiple of its plain one. */
  readonly threat: number;
  readonly armour: number;
}

/** Says how well a battle stands for the hero, without playing on. */
export class Judge {
  private readonly might: number;
  private readonly softening: number;
  private readonly habits = new Map<unknown, Habits>();

  constructor(private readonly melee: Melee) {
    const { hero } = melee;
    this.might = Math.max(1, hero.might);
    this.softening = hero.effects.apply('damage-taken', 12) / 12;
  }

  worthOf(result: BattleResult | undefined): number {
    const { melee } = this;
    const { hero, isDuel } = melee;
    if (result === 'lost') return DEATH - this.remainingShare() * 100 + melee.round;
    const base =
      this.reserves() -
      TURN * melee.round -
      IMPATIENCE * Math.max(0, melee.round - (isDuel ? LONG.duel : LONG.skirmish)) ** 2;
    const kept = FOCUS_KEPT * hero.focus;
    if (!result) return base + this.prospects();
    if (result === 'won') return isDuel ? base + 30 : base + kept;
    return isDuel ? DEATH / 2 + base : base + kept - (SPOILS_PER_FOE * (1 + melee.opponents.length)) / 2;
  }

  private remainingShare(): number {
    const { health, maxHealth } = this.melee.leader.foe;
    return health / maxHealth;
  }

  private reserves(): number {
    const { health, supplies, maxHealth } = this.melee.hero;
    const thin = Math.max(0, THIN - health);
    let worth = health - (thin * thin) / THIN;
    for (const supply of supplies) {
      const bomb =
        supply.healing > 0
          ? 0
          : supply.apply('blast') * (this.melee.isDuel ? BOMB_IN_DUEL : 0.7) +
            supply.apply('revival') * maxHealth * 1.6;
      worth += supply.healing * (this.melee.isDuel ? POTION_IN_DUEL : 1) + bomb;
    }
    return worth;
  }

  /** The foes are taken to fall one by one, the most harmful for its health first. */
  private prospects(): number {
    const { melee } = this;
    const { hero, isDuel } = melee;
    const might = this.might + melee.fury;
    const queue = melee.standing.map((opponent) => this.outlookOn(opponent, might));
    if (queue.length > 1) queue.sort((a, b) => b.harm * a.turns - a.harm * b.turns);
    let turns = -melee.edge / OFFENCE;
    let cost = 0;
    let harm = 0;
    for (const outlook of queue) {
      turns += outlook.turns;
      cost += outlook.harm * Math.max(0, turns) + outlook.surge;
      harm = Math.max(harm, outlook.harm);
      if (isDuel && outlook.opponent === melee.leader) {
        for (const left of queue.slice(queue.indexOf(outlook) + 1)) cost += left.harm * turns + left.surge;
        break;
      }
    }
    const focus = isDuel
      ? FOCUS_IN_DUEL * harm * Math.min(hero.focus, 1 + 1.5 * turns)
      : FOCUS_KEPT * hero.focus;
    return focus - cost - TURN * turns;
  }

  private outlookOn(opponent: Opponent, might: number) {
    const { foe, poison, fury, blows, opening } = opponent;
    const { threat, armour } = this.habitsOf(opponent);
    const pace = Math.max(1, might * OFFENCE - armour);
    const poisoned = poison * Math.min(POISON_TO_COME, 0.5 + foe.health / (pace + poison) / 1.5);
    const turns = Math.max(0.2, (foe.health - poisoned) / pace - (opening - 1) * OPENING_USED);
    const usual = threat * (foe.attackDice.mean + fury);
    const harm = usual * DEFENCE * this.softening;
    // A big blow that is showing will be guarded or stopped, which costs a turn and no more.
    const coming = Math.min(blows * opponent.force, 1.6 * usual);
    return { opponent, turns, harm, surge: (coming - usual) * SURGE_FELT * this.softening };
  }

  private habitsOf(opponent: Opponent): Habits {
    const key = opponent.stageRow;
    const known = this.habits.get(key);
    if (known) return known;
    const { nightMoves } = this.melee.hero.rulebook;
    const withSequels = (first: NightMove) => {
      const chain = new Set([first]);
      for (const { next } of chain) if (next) chain.add(nightMoves.get(next));
      return [...chain];
    };
    const moves = opponent.stages.slice(opponent.stage - 1).flatMap(({ deck }) => deck.flatMap(withSequels));
    const mean = (of: () => number) =>
      moves.reduce((sum, move) => sum + opponent.supposing(move, of), 0) / Math.max(1, moves.length);
    const plain = Math.max(1, opponent.foe.attackDice.mean + opponent.fury);
    // Armour that a new stage sheds is no reason to hurry, or to wait.
    const habits = {
      threat: mean(() => opponent.blows * opponent.force) / plain,
      armour: opponent.foe.isDecisive ? 0 : opponent.armour,
    };
    for (const stage of opponent.stages) this.habits.set(stage, habits);
    return habits;
  }
}
