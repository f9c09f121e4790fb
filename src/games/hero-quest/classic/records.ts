import type { Chronicle, Findings, ScoreFacts, Species, StoryEnding } from '../../../engine/chronicle.js';
import { CLASSIC } from './content/classic.js';
import { ENDINGS } from './content/terms.js';
import type { Amount, Content } from './content/types.js';
import type { QuestFrame, QuestView } from './schema.js';

const endingId = (setting: string, ending: string) => `${setting}-${ending}`;

export const STORY_ENDINGS: readonly StoryEnding[] = Object.entries(CLASSIC.tales).flatMap(
  ([setting, tale]) =>
    ENDINGS.map((ending) => ({ id: endingId(setting, ending), name: tale.endings[ending].title, setting })),
);

export function storyOf({
  setting,
  ending,
}: Pick<QuestView, 'setting' | 'ending'>): Pick<Findings, 'setting' | 'ending'> {
  return { setting, ending: ending ? endingId(setting, ending) : undefined };
}

/** A loss scores only for bosses and levels. A win shows the last boss beaten if no less could score so much. */
function bossesProved({ score: points, hero, bosses }: Content, { won, score, turns }: ScoreFacts): number {
  if (!won) return Math.floor(score / points.boss);
  const told = bosses.length - 1;
  const bonuses = points.win + points.thrift + Math.max(0, told * points.turnsPerBoss - turns);
  const most = told * points.boss + (hero.levels.length - 1) * points.level + bonuses;
  return score > most ? bosses.length : told;
}

function spelt(amount: Amount): string {
  return [...new Set([amount].flat())].join('-');
}

export function bestiaryOf(content: Content): Species[] {
  return Object.entries(content.foes).map(([id, { name, health, attack, armour, hides, gold }]) => {
    const figures = Object.entries({ health, attack, armour, spoils: hides ?? gold });
    const rank = content.bosses.indexOf(id) + 1;
    return {
      id,
      name,
      names: new Map(Object.entries(content.tales).map(([setting, { foes }]) => [setting, foes[id]?.name])),
      facts: figures.flatMap(([label, amount]) => (amount ? `${label} ${spelt(amount)}` : [])).join(', '),
      isBeatenIn: (result) => rank > 0 && rank <= bossesProved(content, result),
    };
  });
}

export default {
  feats: [
    {
      id: 'local-hero',
      name: 'Local Hero',
      asks: 'Beat three bosses, and reach an ending.',
      isProvedBy: ({ won }) => won,
    },
    {
      id: 'quick-study',
      name: 'Quick Study',
      asks: 'Beat the first boss within 100 turns.',
      isEarnedIn: ({ steps }) => steps.some(({ after }) => after.turn <= 100 && after.view.bossesBeaten > 0),
    },
    {
      id: 'night-owl',
      name: 'Night Owl',
      asks: 'Stay up when everyone else has gone to bed, and win.',
      isProvedBy: (result) => bossesProved(CLASSIC, result) === CLASSIC.bosses.length,
      isEarnedIn: ({ latest }) => latest.view.ending === 'dawn',
    },
  ],
  endings: STORY_ENDINGS,
  bestiary: bestiaryOf(CLASSIC),
  findingsOf: (quest) => ({
    met: quest.steps.flatMap(({ after }) =>
      after.events.flatMap((event) => (event.type === 'encounter' ? event.kind : [])),
    ),
    beaten: quest.stepsWith('victory').flatMap(({ before }) => before.view.foe?.kind ?? []),
    ...storyOf(quest.latest.view),
  }),
} satisfies Chronicle<QuestFrame>;
