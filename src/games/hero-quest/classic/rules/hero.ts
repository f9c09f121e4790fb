import type { Creature } from '../../../../entities/creature.js';
import { Adventurer } from '../../shared/rules/hero.js';
import { idsOf, type Ware } from '../../shared/rules/wares.js';
import type { HeroRecord, QuestView } from '../../shared/schema.js';
import { HOOKS } from '../content/hooks.js';
import type { ClassicQuestRulebook } from './rulebook.js';

/** A hero who aims by speed, and may have to wind up a heavy weapon. */
export class ClassicAdventurer extends Adventurer<ClassicQuestRulebook> {
  private isRaised: boolean;

  constructor(
    rulebook: ClassicQuestRulebook,
    name: string,
    record: HeroRecord,
    decisions: readonly string[],
  ) {
    super(rulebook, name, record, decisions);
    this.isRaised = record.woundUp;
  }

  /** A copy of the hero in a Frame, to ask questions of. */
  static seenIn(rulebook: ClassicQuestRulebook, { hero, decisions }: QuestView): ClassicAdventurer {
    return new ClassicAdventurer(rulebook, '', hero, decisions);
  }

  get mustWindUp(): boolean {
    return !this.isRaised && HOOKS.read('blows', this.effects, 1) < 1;
  }

  get blowsPerTurn(): number {
    return Math.max(1, Math.floor(HOOKS.read('blows', this.effects, 1)));
  }

  override chanceToHit(target: Creature): number {
    const { level, faster, slower, limits } = this.rulebook.content.battle.aim;
    const lead = this.speed - HOOKS.read('speed', target.effects);
    const aim = level + (lead > 0 ? lead * faster : -lead * slower);
    return HOOKS.read(
      'chance-to-be-hit',
      target.effects,
      Math.max(limits[0], Math.min(limits[1], aim)) / 100,
    );
  }

  /** Raises the weapon if that has to come before a blow, and says whether it had to. */
  windUp(): boolean {
    this.isRaised = this.mustWindUp;
    return this.isRaised;
  }

  /** Says whether a wind-up is lost. */
  lowerWeapon(): boolean {
    const wasRaised = this.isRaised;
    this.isRaised = false;
    return wasRaised;
  }

  /** What is missing of a kit, one entry for each thing. This only informs advice: no battle looks at it. */
  lacking(kit: readonly Ware[]): Ware[] {
    // Like things stand together in a kit, so an entry's place among them says how many it asks for.
    return kit.filter((ware, index) => ware.countOn(this) <= index - kit.indexOf(ware));
  }

  /** Asking for a potion that isn't held gets a stronger one. */
  override potionFor(asked: Ware): Ware | undefined {
    if (this.supplies.includes(asked)) return asked;
    return this.rulebook.potions.find(
      (potion) => potion.healing > asked.healing && this.supplies.includes(potion),
    );
  }

  copy(): ClassicAdventurer {
    return new ClassicAdventurer(this.rulebook, this.name, this.save(), idsOf(this.decisions));
  }

  override save(): HeroRecord {
    return Object.assign(super.save(), { woundUp: this.isRaised });
  }
}
