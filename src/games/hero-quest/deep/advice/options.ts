import { canChoose } from '../../../../engine/choices.js';
import type { NightAdventurer } from '../rules/hero.js';
import { describeEffects } from '../rules/wording.js';
import type { DeepQuestFrame } from '../schema.js';
import { Appraiser } from './appraisal.js';

/** The perks or the answers on offer, best first, each with its worth in points of health. */
export function rankedOptions(
  hero: NightAdventurer,
  frame: DeepQuestFrame,
): { id: string; name: string; does: string; worth: number }[] {
  const { perks, decisions } = hero.rulebook;
  const appraiser = new Appraiser(hero, frame.view);
  return (frame.phase === 'perk' ? perks.all : decisions.all)
    .filter(({ id }) => canChoose(frame, id))
    .map((row) => ({
      id: row.id,
      name: row.name,
      does: describeEffects(hero.rulebook, row),
      worth: appraiser.ofRow(row),
    }))
    .sort((a, b) => b.worth - a.worth);
}
