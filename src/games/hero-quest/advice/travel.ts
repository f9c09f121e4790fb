import { canChoose } from '../../../engine/choices.js';
import { describeWay, samePoint, walkingDistance } from '../../../engine/grid.js';
import { counted, percent } from '../../../engine/words.js';
import { standIn } from '../adventurer.js';
import type { HeroQuestFrame, HeroQuestView, Place } from '../frame.js';
import { BOSSES, GUIDES, type WareId } from '../ids.js';
import { priceOf } from '../items.js';
import { lacking } from '../kit.js';
import { BADLY_HURT } from '../phases/aftermath.js';
import { namedAll } from '../story/phrases.js';
import { TALES } from '../story/settings.js';
import { ENCOUNTER_CHANCE } from '../world/ground.js';
import type { Advice } from './advice.js';
import { nearest, peopleIn, stepToHunt, stepToUnseen, stepToward } from './routes.js';

/** Beyond this many steps, a hurt hero had better drink than walk to a townsperson. */
const SHORT_WALK = 4;
const NEAR_DEATH = 30;

/** What the hero lacks for the boss that is next. */
export function shoppingList({ hero, bossesBeaten }: HeroQuestView): WareId[] {
  const boss = BOSSES[bossesBeaten];
  return boss ? lacking(standIn(hero), boss) : [];
}

export function adviseOnFoot(frame: HeroQuestFrame): Advice {
  const { view } = frame;
  if (canChoose(frame, 'collect'))
    return { choice: 'collect', reason: () => 'Collect it: it is free, and you have room.' };
  return adviseHealing(frame) ?? adviseErrand(view) ?? wander(view);
}

function adviseHealing(frame: HeroQuestFrame): Advice | undefined {
  const { view } = frame;
  const { hero } = view;
  const healer = nearest(hero, peopleIn(view));
  if (hero.health > BADLY_HURT || !healer) return undefined;
  const steps = walkingDistance(hero, healer);
  const isCheap = hero.items.includes('potion') || hero.health <= NEAR_DEATH;
  if (steps > SHORT_WALK && isCheap && canChoose(frame, 'potion')) {
    return {
      choice: 'potion',
      reason: () => `Heal now: you have ${hero.health} health, and free help is ${steps} steps off.`,
    };
  }
  const boss = view.places.find((place) => place.kind === 'boss');
  const isReady = boss && walkingDistance(hero, boss) <= steps && shoppingList(view).length === 0;
  return isReady
    ? undefined
    : visit(view, healer, () => `you have ${hero.health} health, and townspeople heal for free`);
}

function adviseErrand(view: HeroQuestView): Advice | undefined {
  const { hero, places } = view;
  const tale = TALES[view.setting];
  const people = peopleIn(view);
  const store = people.find(({ id }) => id === 'storekeeper');
  const guides = people.filter(({ id }) => GUIDES.some((guide) => guide === id));
  const boss = places.find((place) => place.kind === 'boss');
  if (!store || guides.length < GUIDES.length) {
    const mapmaker =
      places.find((place) => place.kind === 'fire') ?? people.find(({ id }) => id === 'mapmaker');
    return mapmaker && visit(view, mapmaker, () => 'the mapmaker will mark all 6 townspeople');
  }
  if (!boss) {
    const guide =
      nearest(
        hero,
        guides.filter(({ met }) => !met),
      ) ?? nearest(hero, guides);
    return guide && visit(view, guide, () => 'a guide will mark where to go next');
  }
  const wanted = shoppingList(view);
  if (wanted.length === 0) return visit(view, boss, () => 'you have everything that the fight needs');
  const [price, funds] = [priceOf(wanted), hero.gold + hero.hides];
  if (funds >= price)
    return visit(view, store, () => `your ${funds} will buy ${namedAll(tale, wanted)}, for ${price}`);
  const choice = stepToHunt(view, store);
  const reason = () =>
    `Hunt near the store: you need ${counted(price - funds, `more ${tale.hide}`)} for ${namedAll(tale, wanted)}, ` +
    `and ${percent(ENCOUNTER_CHANCE.wild)} of steps in the ${tale.ground.wild.name} meet a monster.`;
  return choice && { choice, reason };
}

function visit(view: HeroQuestView, place: Place, why: () => string): Advice | undefined {
  if (place.kind === 'person' && samePoint(view.hero, place)) {
    return { choice: 'talk', reason: () => `Talk to ${place.name}: ${why()}.` };
  }
  const choice = stepToward(view, place);
  const name = place.kind === 'fire' ? 'the fire' : place.name;
  return choice && { choice, reason: () => `Make for ${name}, ${describeWay(view.hero, place)}: ${why()}.` };
}

function wander(view: HeroQuestView): Advice {
  const choice = stepToUnseen(view) ?? (view.hero.y > 0 ? 'up' : 'down');
  return { choice, reason: () => 'Look around: nothing on your map leads on from here.' };
}
