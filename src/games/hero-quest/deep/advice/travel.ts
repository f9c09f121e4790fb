import { canChoose } from '../../../../engine/choices.js';
import {
  describeWay,
  isDirection,
  type Point,
  samePoint,
  step,
  walkingDistance,
} from '../../../../engine/grid.js';
import { symbolAt } from '../../../../engine/map.js';
import { percent } from '../../../../engine/words.js';
import { COLLECT_ADVICE, type QuestAdvice } from '../../shared/advice/advisor.js';
import { GROUND } from '../../shared/content/terms.js';
import { bossIn, guidesIn, peopleIn, storeIn } from '../../shared/rules/places.js';
import { namedAll } from '../../shared/rules/wares.js';
import type { DeepAdventurer } from '../rules/hero.js';
import type { DeepQuestFrame, DeepView } from '../schema.js';
import { Appraiser } from './appraisal.js';
import { unmetMapmaker, wayToNearest } from './routes.js';
import { bestBasket, DROPPED } from './shopping.js';
import { idealHealthOf } from './wounds.js';

interface Errand extends Point {
  readonly name: string;
  /** What to choose on arrival, if stepping there is not enough. */
  readonly onArrival?: string;
  why(): string;
}

/** Purchases worth less health than this are not worth a walk. */
const WORTH_A_WALK = 35;
/** The level at which to face each boss. */
const READY_AT = [4, 6, 7, 8];
/** Steps out of the way that a side site is worth. */
const DETOUR = 20;
/** In points of health, or in percent for a hero who keeps less than 100. */
const FIT_TO_HUNT = 55;
const IN_DANGER = 28;
/** A point of focus, in points of health. */
const FOCUS = 3;
/** The share of a townsperson's care that must be put to use: before the last chapter, and in it. */
const CARE_USED = { before: 1.15, last: 0.6 };

/**
 * Advises a hero on foot: do the nearest errand, and face the boss when none is left. What counts as an
 * errand owes nothing to where the hero stands, so the advice can't turn back on itself.
 */
export class DeepTravelAdvisor {
  private readonly view: DeepView;
  private readonly idealHealth: number;
  private readonly fitToHunt: number;

  constructor(
    private readonly hero: DeepAdventurer,
    private readonly frame: DeepQuestFrame,
  ) {
    this.view = frame.view;
    this.idealHealth = idealHealthOf(hero);
    this.fitToHunt = Math.min(FIT_TO_HUNT, Math.round((FIT_TO_HUNT * this.idealHealth) / 100));
  }

  advise(): QuestAdvice {
    if (canChoose(this.frame, 'collect')) return COLLECT_ADVICE;
    return (
      this.drinking(IN_DANGER) ??
      this.goTo(this.errands()) ??
      this.hunting() ??
      this.facingBoss() ?? { choice: 'hunt', reason: () => 'Hunt: nothing on your map leads on from here.' }
    );
  }

  /** What should come before the boss, if anything should. */
  preparation(): string | undefined {
    const [errand] = this.errands();
    if (errand) return `first go to ${errand.name}, since ${errand.why()}`;
    if (this.hunting()) return 'first hunt for another level';
    return this.potionFor(this.idealHealth) && 'first use a potion, which takes no turn outside battle';
  }

  /** A rough guess at what a choice loses, compared with the advice. */
  healthLostBy(choice: string): number {
    const { hero, view } = this;
    if (isDirection(choice)) {
      const isBurning = symbolAt(view.map, step(view.hero, choice)) === GROUND.fire;
      return (isBurning ? hero.scorch : 0) + (hero.health < IN_DANGER ? 4 : 0.5);
    }
    if (choice === 'hunt') return hero.health < this.fitToHunt ? FIT_TO_HUNT : 8;
    if (choice.startsWith('drop:')) return DROPPED;
    const healing =
      choice === 'patch-up' ? hero.care : hero.rulebook.potions.find(({ id }) => id === choice)?.healing;
    return (healing ?? 0) - (this.idealHealth - hero.health);
  }

  private errands(): Errand[] {
    const { view } = this;
    const mapmaker = unmetMapmaker(view);
    if (mapmaker)
      return [{ ...mapmaker, onArrival: 'talk', why: () => 'the mapmaker will map the whole land' }];
    const care = this.care();
    return care.length > 0 && this.hero.health < this.fitToHunt
      ? care
      : [...care, ...this.guides(), ...this.store(), ...this.sites()];
  }

  private care(): Errand[] {
    const { hero, view } = this;
    const missing = this.idealHealth - hero.health;
    const isLast = view.bossesBeaten + 1 >= hero.rulebook.taleBosses;
    const worth = Math.min(missing, hero.care) + FOCUS * (hero.mostFocus - hero.focus);
    if (worth < hero.care * (isLast ? CARE_USED.last : CARE_USED.before) && missing < hero.care + 10)
      return [];
    if (missing === 0 && hero.focus >= hero.mostFocus) return [];
    const why = () =>
      `the one patching-up there gives ${Math.min(hero.maxHealth - hero.health, hero.care)} health and ${Math.max(0, hero.mostFocus - hero.focus)} ${hero.rulebook.tale.focus}`;
    return peopleIn(view)
      .filter(({ id }) => !view.tended.includes(id))
      .map((person) => ({ ...person, onArrival: 'patch-up', why }));
  }

  private guides(): Errand[] {
    if (bossIn(this.view)) return [];
    return guidesIn(this.view).map((guide) => ({
      ...guide,
      onArrival: 'talk',
      why: () => 'a guide will mark the boss',
    }));
  }

  private store(): Errand[] {
    const { hero, view } = this;
    const store = storeIn(view);
    if (!store) return [];
    if (!store.met)
      return hero.funds < 22 ? [] : [{ ...store, why: () => `you have ${hero.funds} to spend` }];
    const basket = bestBasket(hero, view);
    const { ofCoinKept } = new Appraiser(hero, view);
    if (basket.reduce((sum, { worth, price }) => sum + worth - price * ofCoinKept, 0) < WORTH_A_WALK)
      return [];
    return [
      {
        ...store,
        onArrival: 'talk',
        why: () => `you can afford ${namedAll(basket.map(({ ware }) => ware))}`,
      },
    ];
  }

  private sites(): Errand[] {
    const { view, hero } = this;
    const store = storeIn(view);
    const boss = bossIn(view) ?? store;
    if (!store || !boss) return [];
    const pace = hero.minutesFor('step');
    return view.sites
      .filter((site) => view.minutes + pace * walkingDistance(view.hero, site) < site.burnsAt)
      .filter(
        (site) =>
          walkingDistance(store, site) + walkingDistance(site, boss) - walkingDistance(store, boss) <= DETOUR,
      )
      .map((site) => ({
        ...site,
        why: () =>
          `${this.hero.rulebook.tale.ground.fire.name} reaches it in ${site.burnsAt - view.minutes} minutes`,
      }));
  }

  private hunting(): QuestAdvice | undefined {
    const { hero, view } = this;
    const { levels } = hero.rulebook.content.hero;
    const wanted = Math.min(levels.length, READY_AT[view.bossesBeaten] ?? 0);
    const short = (levels[hero.level] ?? 0) - view.hero.experience;
    const hasCare = peopleIn(view).length > view.tended.length;
    if (hero.level >= wanted || hero.health < (hasCare ? this.fitToHunt : 101)) return undefined;
    return {
      choice: 'hunt',
      reason: () => `Hunt: ${short} more experience brings level ${hero.level + 1}.`,
    };
  }

  private facingBoss(): QuestAdvice | undefined {
    const boss = bossIn(this.view);
    if (!boss) return undefined;
    const drink = walkingDistance(boss, this.view.hero) <= 1 ? this.drinking(this.idealHealth) : undefined;
    return drink ?? this.goTo([{ ...boss, why: () => growthWarning(this.hero) }]);
  }

  private potionFor(below: number) {
    const { hero } = this;
    if (hero.health >= below) return undefined;
    return hero.rulebook.potions.findLast(
      (potion) => hero.canDrink(potion) && potion.healing <= this.idealHealth - hero.health + 4,
    );
  }

  private drinking(below: number): QuestAdvice | undefined {
    const { health, maxHealth } = this.hero;
    const potion = this.potionFor(below);
    return (
      potion && {
        choice: potion.id,
        reason: () =>
          `Use ${potion.named()} now: it heals ${Math.min(potion.healing, maxHealth - health)}, and in battle it would take your turn.`,
      }
    );
  }

  private goTo(errands: readonly Errand[]): QuestAdvice | undefined {
    const { view } = this;
    const here = errands.find(
      (errand) => samePoint(errand, view.hero) && canChoose(this.frame, errand.onArrival ?? ''),
    );
    if (here?.onArrival)
      return {
        choice: here.onArrival,
        reason: () =>
          `${here.onArrival === 'talk' ? 'Talk to' : 'Get help from'} ${here.name}: ${here.why()}.`,
      };
    const way = wayToNearest(view, errands);
    return (
      way && {
        choice: way.direction,
        destination: way.goal.name,
        reason: () => `Make for ${way.goal.name}, ${describeWay(view.hero, way.goal)}: ${way.goal.why()}.`,
      }
    );
  }
}

/** Why to face the boss, once no errand is left. */
export function growthWarning({ rulebook }: DeepAdventurer): string {
  return `the hints have no errand left, and it grows ${percent(rulebook.content.night.growth.boss)} with every hour`;
}
