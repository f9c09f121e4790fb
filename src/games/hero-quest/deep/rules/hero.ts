import type { Creature, Situation } from '../../../../entities/creature.js';
import type { Conditions, EffectSource } from '../../../../entities/effect.js';
import { Adventurer } from '../../shared/rules/hero.js';
import { idsOf } from '../../shared/rules/wares.js';
import { HOOKS } from '../content/hooks.js';
import type { DeepContent, DeepTale } from '../content/shape.js';
import type { DeepState, DeepView } from '../schema.js';
import type { BattleAction, Calling, DeepQuestRulebook, Named } from './rulebook.js';

/** Something that takes time. */
export type Task = keyof DeepContent['night']['minutes'];

type HealthCondition = 'healthy' | 'wounded';

type Form = NonNullable<DeepTale['forms']>['wounded'];

/** An adventurer with a calling, perks, and the focus that skills draw on. The handicaps are among its effects too. */
export class DeepAdventurer extends Adventurer<DeepQuestRulebook> {
  private followed: Calling | undefined;
  private gained: readonly Named[] = [];
  private reserve: number;

  constructor(
    rulebook: DeepQuestRulebook,
    name: string,
    record: DeepState['hero'],
    decisions: readonly string[],
  ) {
    super(rulebook, name, record, decisions);
    for (const handicap of rulebook.handicaps) this.effects.add(handicap);
    if (record.calling !== null) this.follow(rulebook.callings.get(record.calling));
    for (const id of record.perks) this.gain(rulebook.perks.get(id));
    this.reserve = record.focus;
  }

  /** A copy of the hero in a Frame, to ask questions of. */
  static seenIn(rulebook: DeepQuestRulebook, { hero, decisions }: DeepView): DeepAdventurer {
    return new DeepAdventurer(rulebook, '', hero, decisions);
  }

  get calling(): Calling | undefined {
    return this.followed;
  }

  get perks(): readonly Named[] {
    return this.gained;
  }

  get skills(): BattleAction[] {
    return this.followed?.skills.filter(({ level }) => level <= this.level) ?? [];
  }

  get focus(): number {
    return this.reserve;
  }

  get mostFocus(): number {
    return this.focusLimit();
  }

  /** The force of a plain blow. */
  get might(): number {
    return this.forceOf(this.attackDice.mean);
  }

  /** The damage that each coin in the purse adds. */
  get damagePerCoin(): number {
    return HOOKS.read('heft', this.effects) / 10;
  }

  /** The most health at which the hero counts as wounded. */
  get halfHealth(): number {
    return Math.floor(this.maxHealth / 2);
  }

  get isWounded(): boolean {
    return this.health <= this.halfHealth;
  }

  /** The one of the two conditions that holds now. */
  get healthCondition(): HealthCondition {
    return this.isWounded ? 'wounded' : 'healthy';
  }

  /** What the hero is now, in a tale where wounds change that. */
  get form(): Form | undefined {
    return this.rulebook.tale.forms?.[this.healthCondition];
  }

  /** The health that a townsperson's care restores. */
  get care(): number {
    return HOOKS.read('care', this.effects, this.rulebook.content.night.healing.care);
  }

  get scorch(): number {
    return HOOKS.read('scorch', this.effects, this.rulebook.content.night.scorch);
  }

  /** The force of a plain blow at the hero's present health. */
  get currentMight(): number {
    return this.mightWhen(this.healthCondition);
  }

  /** The force of a plain blow on one side of half health. */
  mightWhen(condition: HealthCondition): number {
    return this.forceOf(this.attackDice.mean, { conditionsOf: () => new Set([condition]) });
  }

  override forceOf(roll: number, situation?: Situation): number {
    const heft = HOOKS.read('heft', this.effects, 0, situation?.conditionsOf?.(this));
    return super.forceOf(roll + Math.round((this.funds * heft) / 10), situation);
  }

  /** The minutes that it takes over a task. */
  minutesFor(task: Task): number {
    return HOOKS.read('pace', this.effects, this.rulebook.content.night.minutes[task]);
  }

  /** Nobody misses on this night, though a foe may be out of reach. */
  override chanceToHit(target: Creature): number {
    return HOOKS.read('chance-to-be-hit', target.effects, 1);
  }

  /** Whether the deed brings a blow of the weapon, of its own or by a perk. */
  strikesWith({ strikes, kind }: BattleAction): boolean {
    return (
      strikes ||
      this.gained.some(({ effects }) => effects.some(({ on, when }) => on === 'blows' && when === kind))
    );
  }

  /** False if all that it does is to strengthen, or wait for, something that this build never does. */
  canUse({ effects }: EffectSource): boolean {
    const { calling, perks, gear, decisions, rulebook } = this;
    const sources = [...(calling?.skills ?? []), ...perks, ...gear, ...decisions];
    const has = (hook: string) =>
      sources.some((source) => source.effects.some(({ on, plus }) => on === hook && plus));
    return (
      effects.length === 0 ||
      effects.some(
        ({ on, plus, when }) =>
          (when !== 'poisoned' || has('poison')) &&
          (plus !== undefined || has(on) || !rulebook.needsSkill(on)),
      )
    );
  }

  follow(calling: Calling): void {
    this.followed = calling;
    this.effects.add(calling);
  }

  gain(perk: Named): void {
    this.gained = [...this.gained, perk];
    this.effects.add(perk);
  }

  gainFocus(amount: number, conditions?: Conditions): void {
    if (amount > 0) this.reserve = Math.min(this.focusLimit(conditions), this.reserve + amount);
  }

  loseFocus(amount: number): void {
    this.reserve = Math.max(0, this.reserve - amount);
  }

  /** Takes harm outside battle, which never kills, and returns how much. */
  sufferShortOfDeath(damage: number): number {
    return this.suffer(Math.min(damage, this.health - 1));
  }

  copy(): DeepAdventurer {
    return new DeepAdventurer(this.rulebook, this.name, this.save(), idsOf(this.decisions));
  }

  override view(): DeepView['hero'] {
    return Object.assign(super.view(), this.build(), { mostFocus: this.mostFocus });
  }

  override save(): DeepState['hero'] {
    return Object.assign(super.save(), this.build());
  }

  private focusLimit(conditions?: Conditions): number {
    return HOOKS.read('most-focus', this.effects, this.rulebook.content.night.focus, conditions);
  }

  private build() {
    return { calling: this.followed?.id ?? null, perks: idsOf(this.gained), focus: this.reserve };
  }
}
