import { MOVES } from '../../../engine/choices.js';
import { DIRECTIONS, type Direction, describeWay, step } from '../../../engine/grid.js';
import { offer, type Step } from '../../steps.js';
import type { PotionId } from '../ids.js';
import type { Quest } from '../quest.js';
import { onDrink } from '../story/commentary.js';
import { chanceOfEncounter, LAND } from '../world/ground.js';
import { drinkChoice, dropActions } from './bag.js';
import { startEncounter } from './fight.js';

const TALK = { id: 'talk', label: 'Talk', hotkey: 'k' };
const COLLECT = { id: 'collect', label: 'Collect', hotkey: 'c' };

export function exploreActions(quest: Quest): Step[] {
  return [
    ...DIRECTIONS.map((direction) => moveAction(quest, direction)),
    drinkAction(quest, 'potion'),
    drinkAction(quest, 'super-potion'),
    talkAction(quest),
    collectAction(quest),
    ...dropActions(quest),
  ];
}

function moveAction(quest: Quest, direction: Direction): Step {
  const isInside = LAND.contains(step(quest.hero.position, direction));
  return offer(MOVES[direction], isInside ? undefined : 'The world ends there.', () =>
    walk(quest, direction),
  );
}

function walk(quest: Quest, direction: Direction): void {
  const { hero, world, tale, plot, luck } = quest;
  const to = step(hero.position, direction);
  quest.cameFrom = hero.position;
  hero.moveTo(to);
  const sighted = world.lookFrom(to);
  const site = world.siteAt(to);
  if (site) {
    site.visitedBy(quest);
    return;
  }
  quest.emit({ type: 'moved', x: to.x, y: to.y, text: `You walk ${direction} to ${to.x}, ${to.y}.` });
  for (const { id, name, symbol, position } of sighted) {
    const text = `You see ${name} the ${tale.people[id].role} (${symbol}), ${describeWay(to, position)}.`;
    quest.emit({ type: 'marked', text });
  }
  if (luck.happens(chanceOfEncounter(world.groundAt(to), plot.decisions))) startEncounter(quest);
}

function drinkAction(quest: Quest, potion: PotionId): Step {
  return {
    choice: drinkChoice(quest, potion),
    take() {
      const fact = quest.hero.drink(potion);
      quest.emit({ ...fact, text: onDrink(quest.tale, fact) });
    },
  };
}

function talkAction(quest: Quest): Step {
  const person = quest.world.personAt(quest.hero.position);
  const choice = person ? { ...TALK, detail: `to ${person.name}` } : TALK;
  return offer(choice, person ? undefined : 'Nobody is here.', () => person?.visitedBy(quest));
}

function collectAction(quest: Quest): Step {
  const loot = quest.world.lootAt(quest.hero.position);
  const refusal = loot ? 'You can carry none of it. Drop or use something first.' : 'Nothing waits here.';
  return offer(COLLECT, loot?.hasRoomIn(quest.hero) ? undefined : refusal, () => loot?.yieldTo(quest));
}
