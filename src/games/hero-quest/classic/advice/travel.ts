import { canChoose } from '../../../../engine/choices.js';
import { describeWay, samePoint, walkingDistance } from '../../../../engine/grid.js';
import { counted, percent } from '../../../../engine/words.js';
import { COLLECT_ADVICE, type QuestAdvice } from '../../shared/advice/advisor.js';
import { GROUND, GUIDES, PEOPLE } from '../../shared/content/terms.js';
import { bossIn, guidesIn, peopleIn, storeIn } from '../../shared/rules/places.js';
import { diceOf } from '../../shared/rules/rulebook.js';
import { countOf, namedAll, priceOf, type Ware } from '../../shared/rules/wares.js';
import type { Place, QuestView } from '../../shared/schema.js';
import { ClassicAdventurer } from '../rules/hero.js';
import type { ClassicFoeKind, ClassicQuestRulebook } from '../rules/rulebook.js';
import type { QuestFrame } from '../schema.js';
import { nearest, stepToHunt, stepToUnseen, stepToward } from './routes.js';

/** Beyond this many steps, a hurt hero had better drink than walk to a townsperson. */
const SHORT_WALK = 4;
const NEAR_DEATH = 30;

/** What the hero lacks for the boss that is next, as far as it can be bought and carried. */
export function shoppingList(rulebook: ClassicQuestRulebook, view: QuestView): Ware[] {
  const hero = ClassicAdventurer.seenIn(rulebook, view);
  const kit = rulebook.bosses[view.bossesBeaten]?.kit ?? [];
  const lacking = hero.lacking(kit);
  if (lacking.length === 0) return lacking;
  for (const supply of [...hero.supplies])
    if (supply.countOn(hero) > countOf(kit, supply)) hero.giveUp(supply);
  let funds = canEarn(hero) ? Infinity : hero.funds;
  return lacking.filter((ware) => {
    if (!ware.isOnSaleAfter(view.bossesBeaten) || ware.obstacleFor(hero) || ware.price > funds) return false;
    ware.giveTo(hero);
    funds -= ware.price;
    return true;
  });
}

/** For a hero whose shopping list is empty. */
export function whyNoShopping(rulebook: ClassicQuestRulebook, view: QuestView): string {
  const lacking = ClassicAdventurer.seenIn(rulebook, view).lacking(
    rulebook.bosses[view.bossesBeaten]?.kit ?? [],
  );
  return lacking.length === 0
    ? 'you have everything that the next big fight calls for'
    : `the next big fight calls for ${namedAll(lacking)}, which you can't get`;
}

function canEarn(hero: ClassicAdventurer): boolean {
  const pays = ({ row }: ClassicFoeKind) => hero.stat('hides', diceOf(row.hides ?? 0).high) > 0;
  return (
    hero.chanceOfEncounter(GROUND.open) + hero.chanceOfEncounter(GROUND.wild) > 0 &&
    hero.rulebook.monstersAt(hero.level).some(pays)
  );
}

/** Advises a hero who is on foot. */
export class ClassicTravelAdvisor {
  private readonly view: QuestView;

  constructor(
    private readonly rulebook: ClassicQuestRulebook,
    private readonly frame: QuestFrame,
    private readonly wanted: readonly Ware[],
  ) {
    this.view = frame.view;
  }

  advise(): QuestAdvice {
    if (canChoose(this.frame, 'collect')) return COLLECT_ADVICE;
    return this.healing() ?? this.errand() ?? this.wander();
  }

  private healing(): QuestAdvice | undefined {
    const { view, rulebook } = this;
    const { hero } = view;
    const healer = hero.health <= rulebook.content.hero.badlyHurt && nearest(hero, peopleIn(view));
    if (!healer) return undefined;
    const steps = walkingDistance(hero, healer);
    // The first potion is the cheap one. The rest are kept for when the need is dire.
    const potion = rulebook.potions
      .slice(0, hero.health <= NEAR_DEATH ? undefined : 1)
      .find(({ id }) => canChoose(this.frame, id) && (hero.health <= NEAR_DEATH || hero.items.includes(id)));
    if (potion && steps > SHORT_WALK) {
      return {
        choice: potion.id,
        reason: () => `Heal now: you have ${hero.health} health, and free help is ${steps} steps off.`,
      };
    }
    const boss = bossIn(view);
    const isReady = boss && walkingDistance(hero, boss) <= steps && this.wanted.length === 0;
    return isReady
      ? undefined
      : this.visit(healer, () => `you have ${hero.health} health, and townspeople heal for free`);
  }

  private errand(): QuestAdvice | undefined {
    const { hero, places } = this.view;
    const people = peopleIn(this.view);
    const store = storeIn(this.view);
    const guides = guidesIn(this.view);
    const boss = bossIn(this.view);
    if (!store || guides.length < GUIDES.length) {
      const mapmaker =
        places.find((place) => place.kind === 'fire') ?? people.find(({ id }) => id === 'mapmaker');
      return (
        mapmaker && this.visit(mapmaker, () => `the mapmaker will mark all ${PEOPLE.length} townspeople`)
      );
    }
    if (boss) return this.preparation(store, boss);
    const strangers = guides.filter(({ met }) => !met);
    const guide = nearest(hero, strangers) ?? nearest(hero, guides);
    return guide && this.visit(guide, () => 'a guide will mark where to go next');
  }

  private preparation(store: Place, boss: Place): QuestAdvice | undefined {
    const { view, rulebook, wanted } = this;
    const { tale, content } = rulebook;
    if (wanted.length === 0) return this.visit(boss, () => whyNoShopping(rulebook, view));
    const [price, funds] = [priceOf(wanted), view.hero.gold + view.hero.hides];
    if (funds >= price)
      return this.visit(store, () => `your ${funds} will buy ${namedAll(wanted)}, for ${price}`);
    const choice = stepToHunt(view, store);
    const reason = () =>
      `Hunt near the store: you need ${counted(price - funds, `more ${tale.hide}`)} for ${namedAll(wanted)}, ` +
      `and ${percent(content.land.encounters.wild)} of steps in the ${tale.ground.wild.name} meet a monster.`;
    return choice && { choice, reason };
  }

  private visit(place: Place, why: () => string): QuestAdvice | undefined {
    const { view } = this;
    if (place.kind === 'person' && samePoint(view.hero, place)) {
      return { choice: 'talk', reason: () => `Talk to ${place.name}: ${why()}.` };
    }
    const choice = stepToward(view, place);
    const name = place.kind === 'fire' ? this.rulebook.tale.ground.fire.name : place.name;
    return (
      choice && {
        choice,
        destination: name,
        reason: () => `Make for ${name}, ${describeWay(view.hero, place)}: ${why()}.`,
      }
    );
  }

  private wander(): QuestAdvice {
    const choice = stepToUnseen(this.view) ?? (this.view.hero.y > 0 ? 'up' : 'down');
    return { choice, reason: () => 'Look around: nothing on your map leads on from here.' };
  }
}
