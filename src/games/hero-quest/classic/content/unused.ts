import type { Location } from '../../../../content/location.js';
import { idsWhere, warnOfUnused } from '../../../../content/shapes/common.js';
import {
  isEverOnSale,
  subjectsOfTales,
  warnOfUnusedItems,
  warnOfUnusedWords,
  withAllThatFollow,
} from '../../shared/content/unused.js';
import type { ClassicContent } from './shape.js';

/** Warns of each new row that no game could show. */
export function warnOfUnusedContent(content: ClassicContent, location: Location): void {
  if (location.isFaulty) return;
  const { foes, bosses, hero, items } = content;
  const topLevel = hero.levels.length;
  const met = [...bosses, ...idsWhere(foes, ({ levels }) => levels !== undefined && levels[0] <= topLevel)];
  const advice = `Give it the hero's levels at which it is met, such as "levels: [1, ${topLevel}]", or list it in bosses.`;
  warnOfUnused(content, 'foes', met, advice, location);
  warnOfUnused(
    content,
    'moves',
    movesOf(met, content),
    'List it in the cycle of a foe that appears.',
    location,
  );
  warnOfUnusedItems(
    content,
    idsWhere(items, (item) => isEverOnSale(content, item)),
    location,
  );
  warnOfUnusedWords(content.tales, subjectsOfTales(content), location);
}

function movesOf(met: readonly string[], { foes, moves }: ClassicContent): string[] {
  const rows = met.flatMap((id) => foes[id] ?? []);
  const hasKillingBlows = rows.some(({ effects = [] }) => effects.some(({ on }) => on === 'killing-blows'));
  // Every foe's killing blow is the first such move.
  const killingBlow = idsWhere(moves, ({ isKillingBlow = false }) => isKillingBlow && hasKillingBlows).slice(
    0,
    1,
  );
  return withAllThatFollow([...rows.flatMap(({ cycle }) => cycle), ...killingBlow], (id) => [
    moves[id]?.ifGuarded,
  ]);
}
