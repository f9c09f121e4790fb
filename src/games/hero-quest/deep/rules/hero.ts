import type { Creature } from '../../../../entities/creature.js';
import type { EffectSource } from '../../../../entities/effect.js';
import type { Hook } from '../../classic/content/terms.js';
import { Adventurer } from '../../classic/rules/hero.js';
import { idsOf, type Ware } from '../../classic/rules/wares.js';
import { MOST_FOCUS } from '../content/terms.js';
import type { NightState, NightView } from '../schema.js';
import type { Calling, HeroDeed, Named, NightRulebook } from './rulebook.js';

/** An adventurer with a calling, perks, and the focus that skills draw on. The handicaps are among its effects too. */
export class NightAdventurer extends Adventurer {
  declare readonly rulebook: NightRulebook;
  private followed: Calling | undefined;
  private readonly gained: Named[] = [];
  private reserve: number;

  constructor(
    rulebook: NightRulebook,
    name: string,
    record: NightState['hero'],
    decisions: readonly string[],
  ) {
    super(rulebook, name, record, decisions);
    for (const handicap of rulebook.handicaps) this.effects.add(handicap);
    if (record.calling !== null) this.follow(rulebook.callings.get(record.calling));
    for (const id of record.perks) this.gain(rulebook.perks.get(id));
    this.reserve = record.focus;
  }

  /** A copy of the hero in a Frame, to ask questions of. */
  static shownIn(rulebook: NightRulebook, { hero, decisions }: NightView): NightAdventurer {
    return new NightAdventurer(rulebook, '', hero, decisions);
  }

  get calling(): Calling | undefined {
    return this.followed;
  }

  get perks(): readonly Named[] {
    return this.gained;
  }

  get skills(): HeroDeed[] {
    return this.followed?.skills.filter(({ level }) => level <= this.level) ?? [];
  }

  get focus(): number {
    return this.reserve;
  }

  get mostFocus(): number {
    return this.effects.amount('most-focus', this.rulebook.content.night.focus, MOST_FOCUS);
  }

  /** The force of a plain blow. */
  get might(): number {
    return this.forceOf(this.attackDice.mean);
  }

  /** The health that a townsperson's care restores. */
  get care(): number {
    return this.amountOf('care', this.rulebook.content.night.healing.care);
  }

  get scorch(): number {
    return this.amountOf('scorch', this.rulebook.content.night.scorch);
  }

  /** Nobody misses on this night, though a foe may be out of reach. */
  override chanceToHit(target: Creature): number {
    return target.effects.share('chance-to-be-hit', 1);
  }

  /** Here a potion is only ever itself. */
  override potionFor(asked: Ware): Ware | undefined {
    return this.supplies.includes(asked) ? asked : undefined;
  }

  /** Whether the deed brings a blow of the weapon, of its own or by a perk. */
  strikesWith({ strikes, occasion }: HeroDeed): boolean {
    return (
      strikes ||
      this.gained.some(({ effects }) => effects.some(({ on, when }) => on === 'blows' && when === occasion))
    );
  }

  /** False if all that it does is to strengthen, or wait for, something that this build never does. */
  canUse({ effects }: EffectSource<Hook>): boolean {
    const { calling, perks, gear, decisions, rulebook } = this;
    const sources = [...(calling?.skills ?? []), ...perks, ...gear, ...decisions];
    const has = (hook: Hook) =>
      sources.some((source) => source.effects.some(({ on, plus }) => on === hook && plus));
    return (
      effects.length === 0 ||
      effects.some(
        ({ on, plus, when }) =>
          (when !== 'poisoned' || has('poison')) && (plus !== undefined || has(on) || !rulebook.isKnack(on)),
      )
    );
  }

  follow(calling: Calling): void {
    this.followed = calling;
    this.effects.add(calling);
  }

  gain(perk: Named): void {
    this.gained.push(perk);
    this.effects.add(perk);
  }

  /** Gains focus, or loses it, within its bounds. */
  gather(amount: number): void {
    const sum = this.reserve + amount;
    this.reserve = amount > 0 ? Math.min(this.mostFocus, sum) : Math.max(0, sum);
  }

  /** Takes harm outside battle, which never kills, and returns how much. */
  endure(damage: number): number {
    return this.suffer(Math.min(damage, this.health - 1));
  }

  /** Gives a way back to how things are now, for a search that tries a turn of battle. */
  bookmark(): () => void {
    const { health, reserve, squandered } = this;
    const supplies = [...this.supplies];
    return () => {
      this.rewindTo(health);
      this.reserve = reserve;
      this.squandered = squandered;
      if (this.supplies.length === supplies.length) return;
      for (const supply of supplies) this.giveUp(supply);
      for (const supply of supplies) this.stow(supply);
    };
  }

  override copy(): NightAdventurer {
    return new NightAdventurer(this.rulebook, this.name, this.save(), idsOf(this.decisions));
  }

  override view(): NightView['hero'] {
    return Object.assign(super.view(), this.build(), { mostFocus: this.mostFocus });
  }

  override save(): NightState['hero'] {
    return Object.assign(super.save(), this.build());
  }

  private build() {
    return { calling: this.followed?.id ?? null, perks: idsOf(this.gained), focus: this.reserve };
  }
}
