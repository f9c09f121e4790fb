import { loadedWith } from '../../../../engine/dice.js';
import type { FoeMove } from '../content/types.js';
import type { BattleState, DescentView } from '../schema.js';
import type { Commentary } from './commentary.js';
import type { Companion } from './companion.js';
import { Delver } from './delver.js';
import type { Foe } from './foe.js';
import { foeAtRest, foeOf } from './foes.js';
import { Party } from './party.js';
import { found, type Rulebook, type Source } from './rulebook.js';

/** A turn's choice: the place in the party of the monster that uses its move, or FIGHT. */
export type Play = number;
export const FIGHT: Play = -1;

/** Every blow in a battle is certain, so that each choice can say just what it will do. */
const NO_LUCK = loadedWith(0);

/** The party against one foe, a turn at a time. Play, the menu's forecasts and the hint's search all run this. */
export class Battle {
  private order: readonly string[];
  private turn: number;
  private poison: number;
  private isWary: boolean;
  private rests: readonly number[];
  private readonly reaping: number;
  private play: Play | undefined;

  constructor(
    private readonly rulebook: Rulebook,
    readonly delver: Delver,
    readonly party: Party,
    readonly foe: Foe,
    saved: Omit<BattleState, 'x' | 'y' | 'breed'>,
    private readonly fallenBefore: number,
  ) {
    ({
      order: this.order,
      turn: this.turn,
      venom: this.poison,
      rests: this.rests,
      isWary: this.isWary,
    } = saved);
    this.reaping = foe.effects.amount('reap');
    foe.stage = saved.stage;
    foe.rewindTo(saved.health);
    for (const monster of party.members)
      monster.effects.holds = (condition) => this.holds(condition, monster);
  }

  /** A copy of the battle that a view shows, to try things out on. */
  static shownBy(rulebook: Rulebook, view: DescentView, battle: BattleState): Battle {
    const foe = foeOf(rulebook, view.floor, foeAtRest(battle.breed, battle));
    return new Battle(
      rulebook,
      new Delver(rulebook, view),
      new Party(rulebook, view),
      foe,
      battle,
      view.fallen.length,
    );
  }

  get isOver(): boolean {
    return this.foe.isDefeated || this.party.isWipedOut;
  }

  get venom(): number {
    return this.poison;
  }

  /** Whether the foe has been through all its moves, and grown stronger for it. */
  get hasRaged(): boolean {
    return this.turn >= this.order.length;
  }

  /** The power that the foe has from the party's losses. */
  get reaped(): number {
    if (this.reaping === 0) return 0;
    return this.reaping * (this.fallenBefore + this.party.members.length - this.living().length);
  }

  get movesInARound(): number {
    return this.order.length;
  }

  /** The turns until this monster's move is ready. */
  restOf(index: number): number {
    return this.rests[index] ?? 0;
  }

  isReady(index: number): boolean {
    return this.restOf(index) === 0 && this.party.members[index]?.isDefeated === false;
  }

  plays(): Play[] {
    return [FIGHT, ...[...this.party.members.keys()].filter((index) => this.isReady(index))];
  }

  /** The foe's move on this turn, or on one to come. */
  intent(turnsAhead = 0): FoeMove {
    const id = this.order[(this.turn + turnsAhead) % this.order.length];
    return id === undefined ? this.rulebook.content.startled : this.rulebook.foeMove(id);
  }

  /** The force of that move's blow. */
  threat(turnsAhead = 0): number {
    const { effects, attackDice } = this.foe;
    return effects.during(this.mood(turnsAhead), () => this.foe.forceOf(attackDice.low));
  }

  /** No foe loses two moves running, or a battle could go on for ever. */
  get canBeStopped(): boolean {
    return !this.isWary;
  }

  isStoppedBy(actor: Companion): boolean {
    return this.canBeStopped && actor.stat('stun') > 0;
  }

  /** Whoever acts steps to the front, and so takes the foe's answer. */
  takeTurn(play: Play, commentary?: Commentary): void {
    const { foe, party } = this;
    const { stage } = foe;
    const mood = this.mood(0);
    if (play !== FIGHT) party.putInFront(play);
    const actor = party.front;
    const move = play === FIGHT ? undefined : actor.form.move;
    const isStanding = () => !foe.isDefeated && foe.stage === stage;

    this.play = play;
    const recoil = actor.effects.during(move, () =>
      foe.effects.during(mood, () => {
        this.act(actor, move, commentary);
        return isStanding() ? this.answer(actor, commentary) : 0;
      }),
    );
    this.play = undefined;
    const returned = foe.damageFrom(recoil);
    if (returned > 0) commentary?.recoils(returned);
    if (returned > 0) foe.suffer(returned);
    if (isStanding() && this.poison > 0) {
      commentary?.sickens(this.poison);
      foe.suffer(this.poison--);
    }

    this.rests = this.rests.map((rest, index) =>
      index === play ? actor.effects.during(move, () => actor.stat('rest')) : Math.max(0, rest - 1),
    );
    this.turn++;
    this.delver.burn(this.rulebook.content.oil.battleTurn);
    party.closeRanks();
    if (foe.stage !== stage) this.beginStage(commentary);
  }

  /** Plays a turn, looks at what came of it, and takes it back. */
  trying<T>(play: Play, look: () => T, commentary?: Commentary): T {
    const { order, turn, poison, rests, isWary, foe, party, delver } = this;
    const [{ health, stage }, { frontIndex }, { oil }] = [foe, party, delver];
    const healths = party.members.map((monster) => monster.health);
    this.takeTurn(play, commentary);
    const seen = look();
    this.order = order;
    this.turn = turn;
    this.poison = poison;
    this.rests = rests;
    this.isWary = isWary;
    foe.stage = stage;
    foe.rewindTo(health);
    party.putInFront(frontIndex);
    for (let index = 0; index < healths.length; index++) party.members[index]?.rewindTo(healths[index] ?? 0);
    delver.oil = oil;
    return seen;
  }

  /** Conditions hold only in battle. */
  end(): void {
    for (const monster of this.party.members) monster.effects.holds = () => false;
  }

  save(): BattleState {
    const { order, turn, poison: venom, rests, isWary } = this;
    const { position, id: breed, health, stage } = this.foe;
    return { x: position.x, y: position.y, breed, health, stage, order, turn, venom, rests, isWary };
  }

  private act(actor: Companion, move: Source | undefined, commentary?: Commentary): void {
    const damage = actor.power > 0 ? actor.attack(this.foe, NO_LUCK).damage : 0;
    const [venom, mend, mendAll] = [actor.stat('venom'), actor.stat('mend'), actor.stat('mend-all')];
    commentary?.strikes(actor, move, damage, venom);
    this.poison += venom;
    if (mend + mendAll === 0) return;
    const living = this.living();
    const worstHurt = living.reduce((worst, monster) => (monster.wounds > worst.wounds ? monster : worst));
    for (const monster of living) {
      const healed = monster.heal(mendAll + (monster === worstHurt ? mend : 0));
      if (healed > 0) commentary?.heals(monster, healed);
    }
  }

  /** Makes the foe's move, and returns the damage that comes back at it. */
  private answer(actor: Companion, commentary?: Commentary): number {
    const { foe } = this;
    const intent = this.intent();
    this.isWary = this.isStoppedBy(actor);
    if (this.isWary) {
      commentary?.falters(intent);
      return 0;
    }
    const targets = foe.forceOf(foe.attackDice.low) > 0 ? this.targets(actor) : [];
    let recoil = 0;
    for (const target of targets) {
      const { damage } = foe.attack(target, NO_LUCK);
      commentary?.hurts(intent, target, damage);
      recoil = Math.max(recoil, target.stat('thorns'));
    }
    const [spilt, healed] = [
      this.delver.burn(foe.effects.amount('spill')),
      foe.heal(foe.effects.amount('mend')),
    ];
    commentary?.finishes(intent, spilt, healed);
    return recoil;
  }

  private targets(actor: Companion): Companion[] {
    if (this.foe.effects.apply('sweep') > 0) return this.living();
    if (this.foe.effects.apply('snipe') <= 0) return [actor];
    return [
      this.living().reduce((weakest, monster) => (monster.health < weakest.health ? monster : weakest)),
    ];
  }

  private beginStage(commentary?: Commentary): void {
    const { moves, text } = found(this.foe.rising, 'further stage');
    this.order = moves;
    this.turn = 0;
    this.poison = 0;
    this.isWary = false;
    commentary?.rises(text);
  }

  /** A move, with 1 more power for each time that the foe has been through them all. So no battle can be spun out. */
  private mood(turnsAhead: number): Source {
    const move = this.intent(turnsAhead);
    const rage = Math.max(0, Math.floor((this.turn + turnsAhead) / this.order.length)) + this.reaped;
    return rage > 0 ? { name: move.name, effects: [...move.effects, { on: 'attack', plus: rage }] } : move;
  }

  private living(): Companion[] {
    return this.party.members.filter((monster) => !monster.isDefeated);
  }

  private holds(condition: string, monster: Companion): boolean {
    const { few, oil } = this.rulebook.content;
    switch (condition) {
      case 'fighting':
        return this.play === FIGHT;
      case 'using-move':
        return this.play !== undefined && this.play !== FIGHT;
      case 'wounded':
        return monster.health * 2 <= monster.maxHealth;
      case 'venomed':
        return this.poison > 0;
      case 'dim':
        return this.delver.oil < oil.dimBelow;
      case 'dark':
        return this.delver.isInTheDark;
      case 'few':
        return this.party.members.length <= few;
      default:
        return false;
    }
  }
}
