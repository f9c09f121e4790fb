import { type Luck, pickFrom } from '../../../../../engine/dice.js';
import type { EffectSource } from '../../../../../entities/effect.js';
import type { Hook } from '../../../classic/content/terms.js';
import { MOST_BLOWS } from '../../../classic/content/terms.js';
import { idsOf } from '../../../classic/rules/wares.js';
import { MOST_SHARE } from '../../content/terms.js';
import type { OpponentRecord } from '../../schema.js';
import type { NightAdventurer } from '../hero.js';
import type { FoeStage, Named, NightMove, NightRulebook } from '../rulebook.js';
import { foeOf, type NightFoe } from './foes.js';

interface Stance {
  readonly move: NightMove;
  readonly deck: readonly NightMove[];
  /** From 1. */
  readonly stage: number;
  readonly poison: number;
  readonly fury: number;
}

/** How a foe's move came out, which may settle its next. */
export type MoveOutcome = 'played' | 'guarded' | 'stopped';

/** Far above any armour, so that a blow of this force shows what multiplies it. */
const PROBE = 1024;

/** A foe in battle: the move that it shows, those it has yet to draw, and what has been done to it. */
export class Opponent {
  readonly foe: NightFoe;
  readonly stages: readonly FoeStage[];
  readonly quirk: Named | undefined;
  private readonly rulebook: NightRulebook;
  private stance: Stance;
  /** What its stance adds to its effects. */
  private borne: EffectSource<Hook> | undefined;

  constructor(record: OpponentRecord, hero: NightAdventurer) {
    const { nightMoves, stages, quirks } = hero.rulebook;
    const { stage, poison, fury } = record;
    this.rulebook = hero.rulebook;
    this.foe = foeOf(record, hero);
    this.stages = stages.get(record.kind);
    this.quirk = record.quirk === null ? undefined : quirks.get(record.quirk);
    if (this.quirk) this.foe.effects.add(this.quirk);
    this.stance = {
      move: nightMoves.get(record.move),
      deck: record.deck.map(nightMoves.get),
      stage,
      poison,
      fury,
    };
    this.assume(this.stance);
  }

  /** A foe that has just arrived, with its first move drawn. */
  static fresh(
    figures: Pick<OpponentRecord, 'kind' | 'maxHealth' | 'usualAttack' | 'quirk'>,
    hero: NightAdventurer,
    luck: Luck,
  ): Opponent {
    const [move] = hero.rulebook.foes.get(figures.kind).row.cycle;
    const opponent = new Opponent(
      { ...figures, health: figures.maxHealth, move, deck: [], stage: 1, poison: 0, fury: 0 },
      hero,
    );
    opponent.draw(luck);
    return opponent;
  }

  get move(): NightMove {
    return this.stance.move;
  }

  get stage(): number {
    return this.stance.stage;
  }

  get poison(): number {
    return this.stance.poison;
  }

  get fury(): number {
    return this.stance.fury;
  }

  /** The moves that its next may be drawn from. */
  get pool(): readonly NightMove[] {
    return this.stance.deck.length > 0 ? this.stance.deck : (this.stageRow?.deck ?? [this.move]);
  }

  get stageRow(): FoeStage | undefined {
    return this.stages[this.stance.stage - 1];
  }

  get isStanding(): boolean {
    return !this.foe.isDefeated;
  }

  get blows(): number {
    return this.foe.effects.amount('blows', 1, MOST_BLOWS);
  }

  /** The most that each of its coming blows can do, before anything protects the hero. */
  get force(): number {
    return this.foe.forceOf(this.foe.attackDice.high);
  }

  /** What multiplies all the damage that it takes, apart from poison. */
  get opening(): number {
    const { effects } = this.foe;
    return (effects.apply('damage-taken', 2 * PROBE) - effects.apply('damage-taken', PROBE)) / PROBE;
  }

  /** Taken off each blow of a weapon. */
  get armour(): number {
    return Math.max(0, Math.round(-this.foe.effects.apply('damage-taken') / (this.opening || 1)));
  }

  /** The share of a blast or a burst that it shrugs off. */
  get ward(): number {
    return this.foe.effects.share('ward');
  }

  /** The damage in one turn that stops its move, or 0 if none does. */
  get poise(): number {
    return Math.ceil(this.foe.effects.share('poise', 0, MOST_SHARE) * this.foe.maxHealth);
  }

  /** The health at which its next stage begins. */
  get turningPoint(): number {
    return Math.floor(this.foe.maxHealth * (1 - this.stage / this.stages.length));
  }

  envenom(amount: number): void {
    const { move, deck, stage, poison, fury } = this.stance;
    this.stance = { move, deck, stage, poison: poison + amount, fury };
  }

  /** Changes its attack for good, though never to less than half of what it was. */
  enrage(amount: number): void {
    const { move, deck, stage, poison, fury } = this.stance;
    this.assume({
      move,
      deck,
      stage,
      poison,
      fury: Math.max(-Math.floor(this.foe.attackDice.low / 2), fury + amount) || 0,
    });
  }

  /** Settles its next move, and says whether that begins a new stage. */
  advance(outcome: MoveOutcome, luck: Luck): boolean {
    const { move, deck, stage, poison, fury } = this.stance;
    const isTurning = stage < this.stages.length && this.foe.health <= this.turningPoint;
    const follows =
      outcome === 'stopped' ? move.ifStopped : (outcome === 'guarded' && move.ifGuarded) || move.next;
    const next = follows ? this.rulebook.nightMoves.get(follows) : move;
    if (isTurning) this.assume({ move: next, deck: [], stage: stage + 1, poison, fury });
    else if (follows) this.assume({ move: next, deck, stage, poison, fury });
    if (!follows) this.draw(luck);
    return isTurning;
  }

  /** Asks what would follow if `move` came next. */
  supposing<T>(move: NightMove, ask: () => T): T {
    const { stance } = this;
    this.assume({ ...stance, move });
    const answer = ask();
    this.assume(stance);
    return answer;
  }

  /** Gives a way back to how things are now. */
  bookmark(): () => void {
    const { stance, foe } = this;
    const { health } = foe;
    return () => {
      foe.rewindTo(health);
      this.assume(stance);
    };
  }

  save(): OpponentRecord {
    const { health, maxHealth, breed } = this.foe;
    const { move, deck, stage, poison, fury } = this.stance;
    return {
      kind: breed.kind.id,
      health,
      maxHealth,
      usualAttack: [breed.attack.low, breed.attack.high],
      move: move.id,
      deck: idsOf(deck),
      stage,
      poison,
      fury,
      quirk: this.quirk?.id ?? null,
    };
  }

  /** Each move is drawn only as it is shown, so a battle holds no secret. */
  private draw(luck: Luck): void {
    const { pool } = this;
    const { stage, poison, fury } = this.stance;
    const move = pickFrom(pool, luck);
    this.assume({ move, deck: pool.toSpliced(pool.indexOf(move), 1), stage, poison, fury });
  }

  private assume(stance: Stance): void {
    const { move, stage, fury } = this.stance;
    this.stance = stance;
    if (this.borne && move === stance.move && stage === stance.stage && fury === stance.fury) return;
    const effects = [...(this.stageRow?.effects ?? []), ...stance.move.effects];
    if (stance.fury !== 0) effects.push({ on: 'attack', plus: stance.fury });
    if (this.borne) this.foe.effects.remove(this.borne);
    this.borne = { name: 'stance', effects };
    this.foe.effects.add(this.borne);
  }
}
