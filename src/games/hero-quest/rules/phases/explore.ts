import { MOVES } from '../../../../engine/choices.js';
import { DIRECTIONS, type Direction, step } from '../../../../engine/grid.js';
import { type Action, offer, type Phase } from '../../../../engine/phase.js';
import type { PhaseName } from '../../schema.js';
import { onDrink } from '../battle/commentary.js';
import type { Quest } from '../quest.js';
import type { Ware } from '../wares.js';
import { drinkChoice, dropActions } from './bag.js';

const TALK = { id: 'talk', label: 'Talk', hotkey: 'k' };
const COLLECT = { id: 'collect', label: 'Collect', hotkey: 'c' };

export class ExplorePhase implements Phase<PhaseName> {
  constructor(private readonly quest: Quest) {}

  actions(): Action<PhaseName>[] {
    return [
      ...DIRECTIONS.map((direction) => this.walking(direction)),
      ...this.quest.rulebook.potions.map((potion) => this.drinking(potion)),
      this.talking(),
      this.collecting(),
      ...dropActions(this.quest, 'explore'),
    ];
  }

  private walking(direction: Direction): Action<PhaseName> {
    const isInside = this.quest.rulebook.land.contains(step(this.quest.hero.position, direction));
    return offer(MOVES[direction], isInside ? undefined : 'The world ends there.', () =>
      this.quest.walk(direction),
    );
  }

  private drinking(potion: Ware): Action<PhaseName> {
    const { quest } = this;
    return {
      choice: drinkChoice(quest.hero, potion),
      take() {
        const fact = quest.hero.drink(potion);
        quest.emit({ ...fact, text: onDrink(quest.rulebook, fact) });
        return 'explore';
      },
    };
  }

  private talking(): Action<PhaseName> {
    const { quest } = this;
    const person = quest.world.personAt(quest.hero.position);
    if (!person) return offer(TALK, 'Nobody is here.', () => 'explore');
    return { choice: { ...TALK, detail: `to ${person.name}` }, take: () => person.meet(quest) };
  }

  private collecting(): Action<PhaseName> {
    const { quest } = this;
    const loot = quest.world.lootAt(quest.hero.position);
    if (!loot) return offer(COLLECT, 'Nothing waits here.', () => 'explore');
    const refusal = loot.hasRoomIn(quest.hero)
      ? undefined
      : 'You can carry none of it. Drop or use something first.';
    return offer(COLLECT, refusal, () => {
      quest.collect(loot);
      return 'explore';
    });
  }
}
