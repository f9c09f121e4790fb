import type { Findings, ScoreFacts, Species, StoryEnding } from '../../../engine/chronicle.js';
import type { Amount, Content, FoeRow, Table } from './content/shape.js';
import { ENDINGS } from './content/terms.js';
import type { QuestView } from './schema.js';

const endingId = (setting: string, ending: string) => `${setting}-${ending}`;

export function endingsOf({ tales }: Content): StoryEnding[] {
  return Object.entries(tales).flatMap(([setting, tale]) =>
    ENDINGS.map((ending) => ({ id: endingId(setting, ending), name: tale.endings[ending].title, setting })),
  );
}

export function storyOf({
  setting,
  ending,
}: Pick<QuestView, 'setting' | 'ending'>): Pick<Findings, 'setting' | 'ending'> {
  return { setting, ending: ending ? endingId(setting, ending) : undefined };
}

/** A loss scores only for bosses and levels. A win shows the last boss beaten if no less could score so much. */
export function bossesProved(
  { score: points, hero, bosses }: Content,
  { won, score, turns }: ScoreFacts,
): number {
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
  const foes: Table<FoeRow & { armour?: number }> = content.foes;
  return Object.entries(foes).map(([id, { name, health, attack, armour, hides, gold }]) => {
    const figures = Object.entries({ health, attack, armour, spoils: hides ?? gold });
    const rank = content.bosses.indexOf(id) + 1;
    return {
      id,
      name,
      names: Object.entries(content.tales).map(([setting, { foes }]) => ({
        setting,
        name: foes[id]?.name ?? name,
      })),
      facts: figures.flatMap(([label, amount]) => (amount ? `${label} ${spelt(amount)}` : [])).join(', '),
      isBeatenIn: (result) => rank > 0 && rank <= bossesProved(content, result),
    };
  });
}
