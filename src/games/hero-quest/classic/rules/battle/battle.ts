import type { Luck } from '../../../../../engine/dice.js';
import type { Choice } from '../../../../../engine/frame.js';
import type { Facing } from '../../../shared/content/terms.js';
import type { BattleResult } from '../../../shared/rules/rulebook.js';
import type { Ware } from '../../../shared/rules/wares.js';
import type { BattleFact, FoeView, QuestView } from '../../../shared/schema.js';
import { HOOKS } from '../../content/hooks.js';
import type { FoeRecord } from '../../schema.js';
import { ClassicAdventurer } from '../hero.js';
import type { ClassicMove, ClassicQuestRulebook } from '../rulebook.js';
import { type ClassicFoe, foeFrom } from './foes.js';
import { MoveCycle, type MoveRecord } from './moves.js';

export type BattleListener = (fact: BattleFact) => void;

/** Something that the hero can do with a turn of battle. */
export interface Tactic {
  /** Its choice's. */
  readonly id: string;
  /** What it uses up. */
  readonly supply?: Ware;
  readonly keepsWeaponRaised?: boolean;
  /** Whether the hero is on guard for the foe's answer. */
  readonly guards?: boolean;
  choiceIn(battle: ClassicQuestBattle): Choice;
  play(battle: ClassicQuestBattle, luck: Luck, report: BattleListener): 'escaped' | undefined;
}

/** One fight, turn by turn. It reports the bare facts, and leaves the words to others. */
export class ClassicQuestBattle {
  readonly rulebook: ClassicQuestRulebook;
  readonly moves: MoveCycle;

  constructor(
    readonly hero: ClassicAdventurer,
    readonly foe: ClassicFoe,
    readonly facing: Facing,
    record?: MoveRecord,
  ) {
    this.rulebook = hero.rulebook;
    this.moves = new MoveCycle(hero.rulebook, foe, record);
  }

  static resume(hero: ClassicAdventurer, record: FoeRecord): ClassicQuestBattle {
    return new ClassicQuestBattle(hero, foeFrom(record, hero), record.facing, record);
  }

  /** A copy of the battle in a Frame, to ask questions of. */
  static seenIn(rulebook: ClassicQuestRulebook, view: QuestView, foe: FoeView): ClassicQuestBattle {
    return ClassicQuestBattle.resume(ClassicAdventurer.seenIn(rulebook, view), foe);
  }

  /** What the foe will do after the hero's next action. */
  get move(): ClassicMove {
    return this.moves.move;
  }

  get chanceToEscape(): number {
    return this.hero.stat('chance-to-run', this.rulebook.content.battle.chanceToRun[this.facing]) / 100;
  }

  canThrow(bomb: Ware): boolean {
    return bomb.countOn(this.hero) > 0 && !this.foe.immunityTo(bomb);
  }

  /** Gives a quicker monster its one free blow. */
  open(luck: Luck, report: BattleListener): BattleResult | undefined {
    return this.foe.ambushes(this.hero) ? this.answer(false, luck, report) : undefined;
  }

  /** Plays the hero's turn, and the foe's answer. Undefined while the fight goes on. */
  take(tactic: Tactic, luck: Luck, report: BattleListener): BattleResult | undefined {
    const { hero, foe } = this;
    const healthBefore = foe.health;
    if (!tactic.keepsWeaponRaised && hero.lowerWeapon()) report({ type: 'wind-up-lost' });
    const result = tactic.play(this, luck, report);
    if (result) return result;
    if (foe.isDefeated) return 'won';
    if (foe.health === healthBefore) this.feed(report);
    return this.answer(tactic.guards === true, luck, report);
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
    const { move, beat, killingBlows } = this.moves.save();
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

  private feed(report: BattleListener): void {
    const healed = this.foe.heal(HOOKS.read('feeding', this.foe.effects));
    if (healed > 0) report({ type: 'fed', healed });
  }

  private answer(isGuarding: boolean, luck: Luck, report: BattleListener): BattleResult | undefined {
    if (this.move.force > 0) this.guarding(isGuarding, () => this.strikeHero(luck, report));
    if (this.hero.isDefeated) return 'lost';
    this.moves.advance(isGuarding);
    if (this.move.tell) report({ type: 'telegraph', move: this.move.id });
    return undefined;
  }

  private strikeHero(luck: Luck, report: BattleListener): void {
    const { hit, roll, damage, isFatal } = this.foe.attack(this.hero, luck);
    report({ type: 'attack', by: 'foe', hit, roll, damage });
    if (isFatal && !this.hero.isDefeated) report({ type: 'revived' });
  }
}
