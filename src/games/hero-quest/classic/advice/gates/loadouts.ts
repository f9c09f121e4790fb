import type { EffectSource } from '../../../../../entities/effect.js';
import type { StoryDecision } from '../../../shared/rules/rulebook.js';
import { newHeroOf } from '../../../shared/rules/setup.js';
import { countOf, idsOf, type Ware } from '../../../shared/rules/wares.js';
import type { Hook } from '../../content/hooks.js';
import { ClassicQuestBattle } from '../../rules/battle/battle.js';
import { ClassicQuestBoss } from '../../rules/battle/foes.js';
import { ClassicAdventurer } from '../../rules/hero.js';
import type { ClassicFoeKind, ClassicQuestRulebook } from '../../rules/rulebook.js';

/** All that a hero brings to a boss, but for the bag. */
export interface Outfit {
  readonly weapon: Ware;
  readonly gear: readonly Ware[];
  readonly decisions: readonly StoryDecision[];
}

/** The hero may have fewer than `count` of `ware`. */
export interface Shortage {
  readonly ware: Ware;
  readonly count: number;
}

/** Which way is better, for each number that bears on a boss fight in which every blow lands. */
const BETTER: Partial<Record<string, 1 | -1>> = { attack: 1, blows: 1, slots: 1, 'damage-taken': -1 };

/** The best that a hero can bring to one boss, with any amount of gold. Whatever is plainly worse is left out. */
export class Loadouts {
  constructor(
    private readonly rulebook: ClassicQuestRulebook,
    private readonly boss: ClassicFoeKind,
    private readonly shortage?: Shortage,
  ) {}

  *outfits(): Generator<Outfit> {
    const { items, content, decisions } = this.rulebook;
    const ownable = items.all.filter((ware) => this.mostOf(ware) > 0);
    const worn = content.hero.gear.map(items.get);
    if (!worn.every((ware) => ownable.includes(ware))) return;
    const gear = ownable.filter((ware) => ware.row.kind === 'gear' && !worn.includes(ware));
    const askers = [...new Set(decisions.all.map(({ asker }) => asker))];
    const answers = askers.map((asker) => decisions.all.filter((row) => row.asker === asker && helps(row)));
    const weapons = ownable
      .filter(({ row }) => row.kind === 'weapon')
      .sort((a, b) => b.dice.high - a.dice.high);
    for (const weapon of weapons) {
      if (weapons.some((other) => other.dice.high > weapon.dice.high && !hinders(other) && !helps(weapon)))
        continue;
      for (const chosen of picks(gear.filter(helps).map((ware) => [ware])))
        for (const decided of picks(answers))
          yield { weapon, gear: [...worn, ...chosen], decisions: decided };
    }
  }

  /** A battle for each way of sharing the bag between spare lives and the strongest potions. */
  battles(outfit: Outfit, level: number): ClassicQuestBattle[] {
    const { potions, revivers, content } = this.rulebook;
    const slots = Math.max(content.hero.items.length, this.heroWith(outfit, [], level).capacity);
    const lives = this.stock(revivers, 'revival', slots);
    const drinks = this.stock(potions, 'healing', slots);
    return Array.from({ length: lives.length + 1 }, (_, count) => {
      const hero = this.heroWith(outfit, [...lives.slice(0, count), ...drinks].slice(0, slots), level);
      return new ClassicQuestBattle(
        hero,
        ClassicQuestBoss.grownFor(hero, this.boss, hero.position),
        'toward',
      );
    });
  }

  /** As many as `slots` would hold, the strongest first. */
  private stock(supplies: readonly Ware[], strength: Hook, slots: number): Ware[] {
    return supplies
      .toSorted((a, b) => b.apply(strength) - a.apply(strength))
      .flatMap((ware) => Array<Ware>(Math.min(slots, this.mostOf(ware))).fill(ware))
      .slice(0, slots);
  }

  private mostOf(ware: Ware): number {
    const { boss, rulebook, shortage } = this;
    const { weapon, gear, items } = rulebook.content.hero;
    const first = countOf([weapon, ...gear, ...items], ware.id);
    const dropped = countOf(
      rulebook.bosses.slice(0, boss.rank - 1).flatMap(({ row }) => row.drops ?? []),
      ware.id,
    );
    const gained = ware.isOnSaleAfter(boss.rank - 1) ? Infinity : dropped;
    const most = Math.max(first, Math.min(first + gained, ware.row.limit ?? Infinity));
    return ware === shortage?.ware ? Math.min(most, shortage.count - 1) : most;
  }

  private heroWith(
    { weapon, gear, decisions }: Outfit,
    bag: readonly Ware[],
    level: number,
  ): ClassicAdventurer {
    const { content } = this.rulebook;
    const experience = content.hero.levels[level - 1] ?? 0;
    const record = {
      ...newHeroOf(content, { x: 0, y: 0 }),
      experience,
      weapon: weapon.id,
      gear: idsOf(gear),
      items: idsOf(bag),
    };
    return new ClassicAdventurer(this.rulebook, '', record, idsOf(decisions));
  }
}

/** Every way to take one or none from each group. One that has no drawback and no rival is always taken. */
function* picks<T extends EffectSource>([group, ...rest]: readonly (readonly T[])[]): Generator<T[]> {
  if (!group) return yield [];
  for (const others of picks(rest)) {
    for (const pick of group) yield [pick, ...others];
    if (group.every(hinders)) yield others;
  }
}

function helps(source: EffectSource): boolean {
  return pulls(source, 1);
}

function hinders(source: EffectSource): boolean {
  return pulls(source, -1);
}

export function shrinksBag({ name, effects }: EffectSource): boolean {
  return hinders({ name, effects: effects.filter(({ on }) => on === 'slots') });
}

function pulls({ effects }: EffectSource, way: 1 | -1): boolean {
  return effects.some(({ on, becomes, plus = 0, times = 1, atMost }) => {
    const toward = way * (BETTER[on] ?? 0);
    if (toward === 0) return false;
    return (
      becomes !== undefined ||
      toward * plus > 0 ||
      toward * (times - 1) > 0 ||
      (toward < 0 && atMost !== undefined)
    );
  });
}
