import { Latest } from '../../../../engine/memo.js';
import type { Entity } from '../../../../entities/entity.js';
import type { QuestBoss } from '../../shared/rules/foes.js';
import { namedAll, type Ware } from '../../shared/rules/wares.js';
import { marked } from '../../shared/rules/wording.js';
import type { ClassicQuest } from './quest.js';

/** Says what to do next, in a sentence. */
export class Goals {
  /** It is shown at every step, but changes only with the boss or with what the hero holds. */
  private readonly preparation = new Latest<string>();

  constructor(private readonly quest: ClassicQuest) {}

  get current(): string {
    const { quest } = this;
    const {
      world: { boss },
      hero,
    } = quest;
    const errand = quest.errand();
    if (errand || !boss) return errand ?? '';
    return this.preparation.get([boss, hero.weapon, hero.gear, hero.supplies], () =>
      this.preparationFor(boss),
    );
  }

  private preparationFor(boss: QuestBoss): string {
    const { hero, plot, rulebook } = this.quest;
    const wanted = hero.lacking(rulebook.foes.get(boss.breed.kind.id).kit);
    if (wanted.length === 0) return `You are ready. Face ${marked(boss)}.`;
    return canDoWithout(wanted, plot.bossesBeaten)
      ? `Face ${marked(boss)}, or first buy ${namedAll(wanted)} ($).`
      : shoppingGoal(boss, namedAll(wanted));
  }
}

/** After the first boss, potions are only advisable. */
function canDoWithout(wanted: readonly Ware[], bossesBeaten: number): boolean {
  return wanted.every(({ healing }) => bossesBeaten > 0 && healing > 0);
}

export function shoppingGoal(boss: Pick<Entity, 'name' | 'symbol'>, list: string): string {
  return `For ${marked(boss)}, buy ${list} ($).`;
}
