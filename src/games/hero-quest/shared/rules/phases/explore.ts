import { MOVES } from '../../../../../engine/choices.js';
import { DIRECTIONS, step } from '../../../../../engine/grid.js';
import { type Action, offer, type Phase } from '../../../../../engine/phase.js';
import type { PhaseName } from '../../schema.js';
import type { Quest } from '../quest.js';
import type { Ware } from '../wares.js';
import { onDrink } from '../wording.js';
import { drinkChoice, dropActions } from './bag.js';

const TALK = { id: 'talk', label: 'Talk', hotkey: 'k' };
const COLLECT = { id: 'collect', label: 'Collect', hotkey: 'c' };
const NOBODY = offer<PhaseName>(TALK, 'Nobody is here.', () => 'explore');
const NOTHING = offer<PhaseName>(COLLECT, 'Nothing waits here.', () => 'explore');

export class QuestExplorePhase<Q extends Quest> implements Phase<PhaseName> {
  /** Made once, since one or another of them is offered at every step. */
  private readonly steps = DIRECTIONS.map((direction) => {
    const take = () => this.quest.walk(direction);
    return {
      direction,
      open: { choice: MOVES[direction], take },
      barred: offer(MOVES[direction], 'The world ends there.', take),
    };
  });

  constructor(protected readonly quest: Q) {}

  actions(): Action<PhaseName>[] {
    const { quest } = this;
    const actions: Action<PhaseName>[] = [];
    for (const { direction, open, barred } of this.steps)
      actions.push(quest.rulebook.land.contains(step(quest.hero.position, direction)) ? open : barred);
    for (const potion of quest.rulebook.potions) actions.push(this.drinking(potion));
    actions.push(this.talking(), this.collecting(), ...dropActions(quest, 'explore'));
    return actions;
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
    if (!person) return NOBODY;
    const { id, label, hotkey } = TALK;
    return { choice: { id, label, hotkey, detail: `to ${person.name}` }, take: () => person.meet(quest) };
  }

  private collecting(): Action<PhaseName> {
    const { quest } = this;
    const loot = quest.world.lootAt(quest.hero.position);
    if (!loot) return NOTHING;
    const refusal = loot.hasRoomIn(quest.hero)
      ? undefined
      : 'You can carry none of it. Drop or use something first.';
    return offer(COLLECT, refusal, () => {
      quest.collect(loot);
      return 'explore';
    });
  }
}
