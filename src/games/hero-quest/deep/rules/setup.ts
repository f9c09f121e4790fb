import { type Point, sightDistance } from '../../../../engine/grid.js';
import type { Rng } from '../../../../engine/rng.js';
import { Effects } from '../../../../entities/effect.js';
import { newQuest } from '../../shared/rules/setup.js';
import { SitePlacer } from '../../shared/rules/world/placement.js';
import type { QuestState } from '../../shared/schema.js';
import { HOOKS } from '../content/hooks.js';
import type { DeepEvent, DeepState } from '../schema.js';
import type { DeepQuestRulebook } from './rulebook.js';
import { StoreStock } from './store.js';

/** The land, and what the seed deals on top of it: side sites, the bosses' quirks and the store. */
export function setUp(rulebook: DeepQuestRulebook, rng: Rng): { state: DeepState; events: DeepEvent[] } {
  const state = newQuest(rulebook, rng);
  const { content } = rulebook;
  const sites = sitesIn(rulebook, state, rng);
  const quirks = rng.shuffled(Object.keys(content.quirks)).slice(0, content.bosses.length);
  return {
    state: {
      ...state,
      hero: {
        ...state.hero,
        health: Math.max(1, state.hero.health - (content.night.wounds ?? 0)),
        calling: null,
        perks: [],
        focus: HOOKS.read('most-focus', new Effects(rulebook.handicaps), content.night.focus),
      },
      world: { ...state.world, minutes: 0, sites, quirks, tended: [] },
      store: StoreStock.deal(rulebook, rng),
      lessons: [],
      phase: { name: 'calling' },
    },
    events: [{ type: 'story', text: rulebook.tale.intro[0] }],
  };
}

/** At all distances from the fire, so that they burn one by one. */
function sitesIn(
  { content, land }: DeepQuestRulebook,
  { world, hero }: QuestState,
  rng: Rng,
): DeepState['world']['sites'] {
  const taken: Point[] = [hero, ...Object.values(world.people), ...Object.values(world.lairs)];
  const ids = rng.shuffled(content.sites);
  const placer = new SitePlacer(land, taken, rng);
  return content.night.sites.slice(0, ids.length).map((steps, index) => {
    const point = placer.site(world.people.mapmaker, steps);
    return { id: ids[index] ?? '', ...point, known: sightDistance(point, hero) <= content.land.sight };
  });
}
