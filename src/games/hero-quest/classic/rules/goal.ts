import { Latest } from '../../../../engine/memo.js';
import type { Entity } from '../../../../entities/entity.js';
import type { Quest } from './quest.js';
import type { Foe } from './roles.js';
import { namedAll, type Ware } from './wares.js';

/** Says what to do next, in a sentence. */
export class Goals {
  /** It is shown at every step, but changes only with the boss or with what the hero holds. */
  private readonly preparation = new Latest<string>();

  constructor(private readonly quest: Quest) {}

  get current(): string {
    const { quest } = this;
    const {
      world: { boss },
      hero,
    } = quest;
    const errand = errandOf(quest);
    if (errand || !boss) return errand ?? '';
    return this.preparation.get([boss, hero.weapon, hero.gear, hero.supplies], () =>
      this.preparationFor(boss),
    );
  }

  private preparationFor(boss: Foe): string {
    const { hero, plot } = this.quest;
    const wanted = hero.lacking(boss.breed.kind.kit);
    if (wanted.length === 0) return `You are ready. Face ${marked(boss)}.`;
    return canDoWithout(wanted, plot.bossesBeaten)
      ? `Face ${marked(boss)}, or first buy ${namedAll(wanted)} ($).`
      : shoppingGoal(boss, namedAll(wanted));
  }
}

/** After the first boss, potions are only advisable. */
export function canDoWithout(wanted: readonly Ware[], bossesBeaten: number): boolean {
  return wanted.every(({ healing }) => bossesBeaten > 0 && healing > 0);
}

/** The goal, unless all that is left is to face a boss who is on the map. */
export function errandOf({ world, hero, rulebook: { tale }, plot, ending }: Quest): string | undefined {
  if (ending) return `None. You have reached the ending "${tale.endings[ending].title}".`;
  if (hero.isDefeated) return 'None. Your quest is over.';
  const { boss } = world;
  if (!boss) return `${tale.land} is safe. Go home.`;
  const isLost = boss.isKnown
    ? !world.person('storekeeper')?.isKnown
    : world.people.some((who) => !who.isKnown);
  if (isLost) {
    const mapmaker = `${tale.people.mapmaker.name} (M)`;
    return world.person('mapmaker')?.isKnown
      ? `Walk onto ${mapmaker} to talk.`
      : `Go to the fire (x), and find ${mapmaker}.`;
  }
  if (!boss.isKnown) {
    return plot.isTold ? 'Ask a guide (G) what is still awake.' : `Ask a guide (G) the way to ${boss.name}.`;
  }
  return undefined;
}

type Marked = Pick<Entity, 'name' | 'symbol'>;

export function shoppingGoal(boss: Marked, list: string): string {
  return `For ${marked(boss)}, buy ${list} ($).`;
}

export function marked({ name, symbol }: Marked): string {
  return `${name} (${symbol})`;
}
