import type { Examination, Progress, Remark } from '../../../../../content/examiner.js';
import { capitalised, listed } from '../../../../../engine/words.js';
import type { ClassicContent } from '../../content/shape.js';
import { type ClassicFoeKind, ClassicQuestRulebook } from '../../rules/rulebook.js';
import { type GateAnswer, GateChecker } from './gates.js';
import type { Shortage } from './loadouts.js';

const WHY_UNPROVED = {
  inexact: "no way through was found, but the search can't be exact against its killing blows",
  late: 'the search ran out of time',
};

/** The keys of a pack that bear on the fight with every boss. */
const SHARED_KEYS = ['items', 'hero', 'moves', 'battle', 'decisions', 'bosses'];

/** Whether each boss can be beaten, and whether it still can't be without what its `gate` lists. */
export function examineGates(content: ClassicContent, { hasBeenWon, isLate }: Progress): Examination {
  const rulebook = new ClassicQuestRulebook(content);
  const checker = new GateChecker(rulebook, isLate);
  const warnings: Remark[] = [];
  const notes: string[] = [];
  for (const boss of rulebook.bosses) {
    const isNeeded = boss.rank <= rulebook.taleBosses;
    const paths = [['foes', boss.id], ...SHARED_KEYS.map((key) => [key])];
    const name = `boss ${boss.rank}, ${boss.part.name}`;
    if (!(hasBeenWon && isNeeded) && checker.try(boss).is === 'unbeaten') {
      const message = `${name}, can't be beaten with any luck, at any level, or with anything that can be owned by then`;
      if (isNeeded) return { obstacle: { message, paths } };
      warnings.push({ code: 'unbeatable-boss', message: `The last ${message}.`, paths });
      continue;
    }
    for (const shortage of gatesOf(rulebook, boss)) {
      const answer = checker.try(boss, shortage);
      const gate = `The gate of ${name},`;
      if (answer.is === 'beaten')
        warnings.push({
          code: 'open-gate',
          message: `${gate} is open: ${wayThrough(answer, shortage)}.`,
          paths,
        });
      else if (answer.is === 'unbeaten') notes.push(`${gate} holds: no luck wins ${without(shortage)}.`);
      else {
        const message =
          `${gate} may be open ${without(shortage)}: ${WHY_UNPROVED[answer.is]}. ` +
          `Even if the boss is as it was, a change to ${listed(SHARED_KEYS, 'or')} can open its gate.`;
        warnings.push({ code: 'unproved-gate', message: capitalised(message), paths });
      }
    }
  }
  return { warnings, notes };
}

function gatesOf({ items }: ClassicQuestRulebook, { row }: ClassicFoeKind): Shortage[] {
  return Object.entries(row.gate ?? {}).map(([id, count]) => ({ ware: items.get(id), count }));
}

function without({ ware, count }: Shortage): string {
  return count > 1 ? `with fewer than ${ware.named(count)}` : `without ${ware.named()}`;
}

function wayThrough({ level, outfit }: Extract<GateAnswer, { is: 'beaten' }>, shortage: Shortage): string {
  const wares = [outfit.weapon, ...outfit.gear].map((ware) => ware.named());
  return `a hero of level ${level} who has ${listed(wares)} can win ${without(shortage)}`;
}
