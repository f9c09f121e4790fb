import type { Luck } from '../../../../../engine/dice.js';
import type { Choice } from '../../../../../engine/frame.js';
import type { Facing } from '../../content/terms.js';
import type { BattleFact, FoeRecord, FoeView, QuestView } from '../../schema.js';
import { Adventurer } from '../hero.js';
import type { Foe } from '../roles.js';
import type { BattleResult, Move, Rulebook } from '../rulebook.js';
import type { Ware } from '../wares.js';
import { foeFrom } from './foes.js';
import { Repertoire, type Stance } from './repertoire.js';

export type Witness = (fact: BattleFact) => void;

/** Something that the hero can do with a turn of battle. */
export interface Tactic {
  /** Its choice's. */
  readonly id: string;
  /** What it uses up. */
  readonly supply?: Ware;
  readonly keepsWeaponRaised?: boolean;
  /** Whether the hero is on guard for the foe's answer. */
  readonly guards?: boolean;
  choiceIn(battle: Battle): Choice;
  play(battle: Battle, luck: Luck, witness: Witness): 'escaped' | undefined;
}

/** One fight, turn by turn. It tells a witness the bare facts, and leaves the words to others. */
export class Battle {
  readonly rulebook: Rulebook;
  readonly repertoire: Repertoire;

  constructor(
    readonly hero: Adventurer,
    readonly foe: Foe,
    readonly facing: Facing,
    stance?: Stance,
  ) {
    this.rulebook = hero.rulebook;
    this.repertoire = new Repertoire(hero.rulebook, foe, stance);
  }

  static resume(hero: Adventurer, record: FoeRecord): Battle {
    return new Battle(hero, foeFrom(record, hero), record.facing, record);
  }

  /** A copy of the battle in a Frame, to ask questions of. */
  static seenIn(rulebook: Rulebook, view: QuestView, foe: FoeView): Battle {
    return Battle.resume(Adventurer.seenIn(rulebook, view), foe);
  }

  /** What the foe will do after the hero's next action. */
  get move(): Move {
    return this.repertoire.move;
  }

  get chanceToEscape(): number {
    const percent = this.hero.effects.apply(
      'chance-to-run',
      this.rulebook.content.battle.chanceToRun[this.facing],
    );
    return Math.max(0, Math.min(100, percent)) / 100;
  }

  canThrow(bomb: Ware): boolean {
    return bomb.countOn(this.hero) > 0 && !this.foe.immunityTo(bomb);
  }

  /** Gives a quicker monster its one free blow. */
  open(luck: Luck, witness: Witness): BattleResult | undefined {
    return this.foe.ambushes(this.hero) ? this.answer(false, luck, witness) : undefined;
  }

  /** Plays the hero's turn, and the foe's answer. Undefined while the fight goes on. */
  take(tactic: Tactic, luck: Luck, witness: Witness): BattleResult | undefined {
    const { hero, foe } = this;
    const healthBefore = foe.health;
    if (!tactic.keepsWeaponRaised && hero.lowerWeapon()) witness({ type: 'wind-up-lost' });
    const result = tactic.play(this, luck, witness);
    if (result) return result;
    if (foe.isDefeated) return 'won';
    if (foe.health === healthBefore) this.feed(witness);
    return this.answer(tactic.guards === true, luck, witness);
  }

  /** Has the hero on guard, or not, for as long as `work` takes. */
  guarding<T>(isGuarding: boolean, work: () => T): T {
    return this.hero.effects.during(isGuarding ? this.rulebook.content.battle.guard : undefined, work);
  }

  save(): FoeRecord {
    const { boss: _rank, attack: _range, ...record } = this.view();
    return record;
  }

  view(): FoeView {
    const { foe, facing } = this;
    const { name, health, maxHealth, breed } = foe;
    const {
      kind,
      attack: { low, high },
      speed,
      armour,
    } = breed;
    const { move, beat, killingBlows } = this.repertoire.save();
    return {
      kind: kind.id,
      name,
      health,
      maxHealth,
      usualAttack: [low, high],
      speed,
      armour,
      facing,
      move,
      beat,
      killingBlows,
      boss: kind.rank,
      attack: [foe.forceOf(low), foe.forceOf(high)],
    };
  }

  private feed(witness: Witness): void {
    const healed = this.foe.heal(this.foe.effects.amount('feeding'));
    if (healed > 0) witness({ type: 'fed', healed });
  }

  private answer(isGuarding: boolean, luck: Luck, witness: Witness): BattleResult | undefined {
    if (this.move.force > 0) this.guarding(isGuarding, () => this.strikeHero(luck, witness));
    if (this.hero.isDefeated) return 'lost';
    this.repertoire.advance(isGuarding);
    if (this.move.tell) witness({ type: 'telegraph', move: this.move.id });
    return undefined;
  }

  private strikeHero(luck: Luck, witness: Witness): void {
    const { hit, roll, damage, isFatal } = this.foe.attack(this.hero, luck);
    witness({ type: 'attack', by: 'foe', hit, roll, damage });
    if (isFatal && !this.hero.isDefeated) witness({ type: 'revived' });
  }
}
