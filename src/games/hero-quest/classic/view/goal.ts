import { counted } from '../../../../engine/words.js';
import { shoppingGoal } from '../rules/goal.js';
import { Adventurer } from '../rules/hero.js';
import type { Rulebook } from '../rules/rulebook.js';
import { namedAll } from '../rules/wares.js';
import type { QuestView } from '../schema.js';

/** The goal in at most `width` columns. A shopping list that is too long names only what to buy first. */
export function goalWithin(rulebook: Rulebook, view: QuestView, width: number): string {
  const goal = view.goal.length <= width ? view.goal : abridged(rulebook, view);
  return goal.length <= width ? goal : `${goal.slice(0, width - 3)}...`;
}

function abridged(rulebook: Rulebook, view: QuestView): string {
  const kind = rulebook.bosses[view.bossesBeaten];
  if (!kind) return view.goal;
  const boss = { name: kind.part.name, symbol: String(kind.rank) };
  const wanted = Adventurer.seenIn(rulebook, view).lacking(kind.kit);
  const first = wanted.filter((ware) => ware === wanted[0]);
  const more = wanted.length - first.length;
  if (more === 0 || view.goal !== shoppingGoal(boss, namedAll(wanted))) return view.goal;
  return shoppingGoal(boss, `${namedAll(first)} and ${counted(more, 'thing')} more`);
}
