import { findChoice } from '../../../../engine/choices.js';
import { Dice } from '../../../../engine/dice.js';
import { type Point, samePoint, walkingDistance } from '../../../../engine/grid.js';
import { stamp, symbolAt } from '../../../../engine/map.js';
import type { Rng } from '../../../../engine/rng.js';
import { Effects } from '../../../../entities/effect.js';
import { GROUND } from '../../shared/content/terms.js';
import { ImaginedWorld, sceneOf, storySoFar } from '../../shared/rules/imagining.js';
import { countOf } from '../../shared/rules/wares.js';
import type { WorldRecord } from '../../shared/schema.js';
import { HOOKS } from '../content/hooks.js';
import type { DeepQuestFrame, DeepState, DeepView } from '../schema.js';
import { DeepAdventurer } from './hero.js';
import { timed } from './phases/explore.js';
import type { DeepQuestRulebook } from './rulebook.js';
import { StoreStock } from './store.js';
import { LESSONS } from './wording.js';
import { Fire } from './world.js';

/** Builds a random state that shows a Frame: the world, and on top of it the side sites, the quirks and the store. */
export class ImaginedDeepQuest {
  private readonly view: DeepView;
  private readonly hero: DeepAdventurer;

  constructor(
    private readonly rulebook: DeepQuestRulebook,
    private readonly frame: DeepQuestFrame,
    private readonly rng: Rng,
  ) {
    this.view = frame.view;
    this.hero = DeepAdventurer.seenIn(rulebook, frame.view);
  }

  deal(): DeepState {
    const { rulebook, frame, view, rng } = this;
    const imagined = new ImaginedWorld(rulebook, view, rng, view.sites);
    const world = this.withGroundUnderfoot(imagined.deal(frame.turn));
    const { cameFrom, plot } = storySoFar(rulebook, frame, rng);
    const sites = [
      ...view.sites.map((site) => ({ ...site, known: true })),
      ...this.hiddenSites(imagined, world.people.mapmaker),
    ];
    return {
      hero: view.hero,
      cameFrom,
      plot,
      world: { ...world, minutes: this.minutes(), sites, quirks: this.quirks(), tended: view.tended },
      store:
        view.shelf.length > 0
          ? view.shelf.map((entry) => this.stockBehind(entry))
          : StoreStock.deal(rulebook, rng),
      lessons: frame.phase === 'calling' ? [] : Object.keys(LESSONS),
      phase: this.phase(plot),
    };
  }

  /** The hero hides it on the map, but the time that a hunt would take tells whether it is wild. */
  private withGroundUnderfoot(world: WorldRecord): WorldRecord {
    const { hero } = this;
    const [label, wild, tame] = [
      findChoice(this.frame, 'hunt')?.label,
      timed(hero, 'Hunt', 'wildHunt'),
      timed(hero, 'Hunt', 'hunt'),
    ];
    const isDealtWild = symbolAt(world.ground, hero.position) === GROUND.wild;
    if (wild === tame || label !== (isDealtWild ? tame : wild)) return world;
    const [ground, chart] = [[...world.ground], [...world.chart]];
    for (const rows of [ground, chart]) stamp(rows, hero.position, isDealtWild ? GROUND.open : GROUND.wild);
    return { ...world, ground, chart };
  }

  /** One for each distance from the fire that no site on the map, or already visited, accounts for. */
  private hiddenSites({ placer, isUnseen }: ImaginedWorld, origin: Point): DeepState['world']['sites'] {
    const { rulebook, view, rng } = this;
    const { sites: all, night } = rulebook.content;
    const ranges = rng.shuffled(night.sites.slice(0, all.length));
    for (const site of view.sites) {
      const steps = walkingDistance(site, origin);
      ranges.splice(
        ranges.findIndex(([nearest, farthest]) => nearest <= steps && steps <= farthest),
        1,
      );
    }
    const visited = all.filter((id) => this.hero.decisions.some(({ asker }) => asker === id));
    const ids = rng.shuffled(
      all.filter((id) => !visited.includes(id) && !view.sites.some((site) => site.id === id)),
    );
    const fire = new Fire(origin, night.fireDepth, view.minutes);
    return ranges
      .slice(visited.length)
      .map((range, index) => ({
        id: ids[index] ?? '',
        ...placer.siteAmong(isUnseen, origin, range),
        known: false,
      }))
      .filter((site) => isUnseen(site) && fire.arrivalAt(site) > view.minutes && !samePoint(site, view.hero));
  }

  /** The clock shows 0 while more time has been won back than has passed. The turns taken then say roughly how much. */
  private minutes(): number {
    const { hero, view, frame } = this;
    if (view.minutes > 0) return view.minutes;
    const decided = hero.decisions.reduce(
      (sum, decision) => sum + HOOKS.read('minutes', new Effects([decision])),
      0,
    );
    return Math.min(
      0,
      decided + frame.turn * hero.minutesFor('step') + view.tended.length * hero.minutesFor('care'),
    );
  }

  private quirks(): string[] {
    const { quirk, bossesBeaten } = this.view;
    const { quirks, bosses } = this.rulebook.content;
    const others = this.rng.shuffled(Object.keys(quirks).filter((id) => id !== quirk));
    return (quirk === null ? others : others.toSpliced(bossesBeaten, 0, quirk)).slice(0, bosses.length);
  }

  /** Any mark-up that gives this price, and any stock of which this many could be left. */
  private stockBehind({ item, price, left }: DeepView['shelf'][number]): DeepState['store'][number] {
    const { rulebook, hero, rng } = this;
    const { items, night } = rulebook.content;
    const [fewest, most] = items[item]?.stocked ?? [1, 1];
    // Unless it has sold out, what has been sold since the last boss is likely to be in the hero's bag still.
    const mostSold = left > 0 ? countOf<string>(this.view.hero.items, item) : most;
    const least = Math.max(1, left, fewest);
    const stocked = rng.roll(new Dice(least, Math.max(least, Math.min(most, left + mostSold))));
    const entries = new Dice(...night.store.prices).faces.map((percent) => ({
      item,
      percent,
      stocked,
      left,
    }));
    const fitting = entries.filter(
      (entry) => new StoreStock(hero, [entry]).priceOf(rulebook.items.get(item)) === price,
    );
    return rng.pick(fitting.length > 0 ? fitting : entries);
  }

  private phase(plot: DeepState['plot']): DeepState['phase'] {
    const { rulebook, frame, hero } = this;
    const { phase: name, view, choices, events } = frame;
    if (view.ending) return { name: 'ended', ending: view.ending };
    switch (name) {
      case 'talk':
        return { name, scene: sceneOf(rulebook, frame) };
      case 'perk':
        return { name, offer: choices.map(({ id }) => id) };
      case 'epilogue': {
        const ending = plot.continued ? 'dawn' : rulebook.endingFor(hero.decisions);
        const legacies = hero.decisions.flatMap(({ legacy }) => legacy ?? []);
        return { name, ending, recalled: legacies.lastIndexOf(events.at(-1)?.text ?? '') + 1 };
      }
      case 'challenge':
      case 'battle':
      case 'over':
        return view.battle
          ? { name: name === 'over' ? 'fallen' : name, battle: view.battle }
          : { name: 'explore' };
      default:
        return { name };
    }
  }
}
