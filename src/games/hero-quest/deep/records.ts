import type { Chronicle, Feat } from '../../../engine/chronicle.js';
import type { Step } from '../../../engine/review.js';
import { withAllThatFollow } from '../shared/content/unused.js';
import { bestiaryOf, endingsOf, storyOf } from '../shared/records.js';
import type { DeepContent } from './content/shape.js';
import type { DeepQuestFrame } from './schema.js';

const foesIn = ({ view }: DeepQuestFrame) => view.battle?.foes ?? [];

/** A foe keeps its place in the list for the whole battle, and a helper is added at the end. */
function arrivalsIn({ before, after }: Step<DeepQuestFrame>): string[] {
  return foesIn(after)
    .slice(foesIn(before).length)
    .map(({ kind }) => kind);
}

function felledIn({ before, after }: Step<DeepQuestFrame>): string[] {
  const isVictory = after.events.some(({ type }) => type === 'victory');
  return foesIn(before).flatMap(({ kind, health }, place) =>
    health > 0 && (isVictory || foesIn(after)[place]?.health === 0) ? kind : [],
  );
}

/** A pack may leave built-in foes in its table, and in no band. */
function foesThatAppear({ foes, bosses, bands }: DeepContent): string[] {
  const leaders = [...bosses, ...bands.flatMap((band) => band.foes)];
  return withAllThatFollow(leaders, (id) => foes[id]?.stages.map(({ escort }) => escort) ?? []);
}

function winAs(content: DeepContent, calling: string, id: string, name: string): Feat<DeepQuestFrame> {
  const [first, ...others] = Object.values(content.tales).map(({ names }) => names[calling]);
  return {
    id,
    name,
    asks: `Win as a ${first} (${others.join(', ')}).`,
    isEarnedIn: ({ won, latest }) => won && latest.view.hero.calling === calling,
  };
}

export default (content: DeepContent): Chronicle<DeepQuestFrame> => ({
  feats: [
    winAs(content, 'warden', 'return-to-sender', 'Return to Sender'),
    winAs(content, 'stalker', 'slow-poison', 'Slow Poison'),
    winAs(content, 'kindler', 'fire-with-fire', 'Fire with Fire'),
    {
      id: 'scenic-route',
      name: 'Scenic Route',
      asks: 'Answer at all six side sites, before they burn.',
      isEarnedIn: ({ latest }) =>
        latest.view.decisions.filter((id) => content.sites.includes(content.decisions[id]?.asker ?? ''))
          .length === content.night.sites.length,
    },
    {
      id: 'only-a-scratch',
      name: 'Only a Scratch',
      asks: 'Win without ever being patched up.',
      isEarnedIn: ({ won, steps }) => won && steps.every(({ choice }) => choice !== 'patch-up'),
    },
  ],
  endings: endingsOf(content),
  bestiary: bestiaryOf(content).filter(({ id }) => foesThatAppear(content).includes(id)),
  findingsOf: ({ steps, latest }) => ({
    met: steps.flatMap(arrivalsIn),
    beaten: steps.flatMap(felledIn),
    ...storyOf(latest.view),
  }),
});
