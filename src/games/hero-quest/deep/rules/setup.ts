import { type Point, sightDistance } from '../../../../engine/grid.js';
import type { Rng } from '../../../../engine/rng.js';
import { Effects } from '../../../../entities/effect.js';
import { setUp as setUpClassic } from '../../classic/rules/setup.js';
import { Surveyor } from '../../classic/rules/world/survey.js';
import type { QuestState } from '../../classic/schema.js';
import { MOST_FOCUS } from '../content/terms.js';
import type { NightEvent, NightState } from '../schema.js';
import type { NightRulebook } from './rulebook.js';
import { StoreStock } from './store.js';

/** The classic land, and what the seed deals on top of it: side sites, the bosses' quirks and the store. */
export function setUp(rulebook: NightRulebook, rng: Rng): { state: NightState; events: NightEvent[] } {
  const { state, events } = setUpClassic(rulebook, rng);
  const { content } = rulebook;
  const sites = sitesIn(rulebook, state, rng);
  const quirks = rng.shuffled(Object.keys(content.quirks)).slice(0, content.bosses.length);
  return {
    state: {
      ...state,
      hero: {
        ...state.hero,
        calling: null,
        perks: [],
        focus: new Effects(rulebook.handicaps).amount('most-focus', content.night.focus, MOST_FOCUS),
      },
      world: { ...state.world, minutes: 0, sites, quirks, tended: [] },
      store: StoreStock.deal(rulebook, rng),
      lessons: [],
      phase: { name: 'calling' },
    },
    events: events.slice(0, 1),
  };
}

/** At all distances from the fire, so that they burn one by one. */
function sitesIn(
  { content, land }: NightRulebook,
  { world, hero }: QuestState,
  rng: Rng,
): NightState['world']['sites'] {
  const taken: Point[] = [hero, ...Object.values(world.people), ...Object.values(world.lairs)];
  const ids = rng.shuffled(content.sites);
  const surveyor = new Surveyor(land, taken, rng);
  return content.night.sites.slice(0, ids.length).map((steps, index) => {
    const point = surveyor.site(world.people.mapmaker, steps);
    return { id: ids[index] ?? '', ...point, known: sightDistance(point, hero) <= content.land.sight };
  });
}
