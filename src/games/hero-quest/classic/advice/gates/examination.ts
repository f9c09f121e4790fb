import type { Examination, PackFinding } from '../../../../../content/examiner.js';
import { firstDifference } from '../../../../../engine/plain-data.js';
import { listed } from '../../../../../engine/words.js';
import type { Ware } from '../../../shared/rules/wares.js';
import { HOOKS } from '../../content/hooks.js';
import type { ClassicContent } from '../../content/shape.js';
import { type ClassicFoeKind, ClassicQuestRulebook } from '../../rules/rulebook.js';
import { type GateAnswer, GateChecker } from './gates.js';
import type { Shortage } from './loadouts.js';

/** For all the searches together. The built-in bosses take about 30,000. */
const MOST_POSITIONS = 100_000;

const WHY_UNPROVED = {
  inexact: "no way through was found, but the search can't be exact for this fight",
  'too-large': 'the fight has too many lines of play to search',
};

/** The keys of a pack that bear on the fight with every boss. */
const SHARED_KEYS = ['items', 'hero', 'moves', 'battle', 'decisions', 'bosses'];

/** Whether each boss can be beaten, and whether it still can't be without what its `gate` lists. */
export function examineGates(
  content: ClassicContent,
  builtIn: ClassicContent,
  hasBeenWon: boolean,
  mostPositions = MOST_POSITIONS,
): Examination {
  const rulebook = new ClassicQuestRulebook(content);
  const checker = new GateChecker(rulebook, mostPositions);
  const isChanged = (table: 'foes' | 'moves' | 'items', id: string) =>
    firstDifference(content[table][id], builtIn[table][id]) !== undefined;
  const warnings: PackFinding[] = [];
  const notes: string[] = [];
  for (const boss of rulebook.bosses) {
    const name = `boss ${boss.rank}, ${boss.part.name}`;
    const paths = [['foes', boss.id], ...SHARED_KEYS.map((key) => [key])];
    const isBossChanged = isChanged('foes', boss.id) || boss.cycle.some(({ id }) => isChanged('moves', id));
    // What is found is a warning only if it names something that the pack has changed.
    const report = (code: string, message: string, wares: readonly Ware[] = []) => {
      if (isBossChanged || wares.some(({ id }) => isChanged('items', id)))
        warnings.push({ code, message, paths });
      else notes.push(message);
    };

    const isNeeded = boss.rank <= rulebook.taleBosses;
    // Against killing blows the search rests on an argument that is too loose to fail a pack by.
    const isWorthAsking = !isNeeded || (!hasBeenWon && HOOKS.read('killing-blows', boss.traits) === 0);
    if (isWorthAsking && checker.try(boss).is === 'unbeaten') {
      const message = `${name}, can't be beaten with any luck, at any level, or with anything that can be owned by then`;
      if (isNeeded) return { obstacle: { message, paths } };
      report('unbeatable-boss', `The last ${message}.`, boss.kit);
      continue;
    }
    for (const shortage of gatesOf(rulebook, boss)) {
      const answer = checker.try(boss, shortage);
      const gate = `The gate of ${name},`;
      if (answer.is === 'unbeaten') notes.push(`${gate} holds: no luck wins ${without(shortage)}.`);
      else if (answer.is === 'beaten')
        report('open-gate', `${gate} is open: ${wayThrough(answer, shortage)}.`, waresOf(answer));
      else report('unproved-gate', `${gate} may be open ${without(shortage)}: ${WHY_UNPROVED[answer.is]}.`);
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

type Win = Extract<GateAnswer, { is: 'beaten' }>;

function waresOf({ outfit }: Win): Ware[] {
  return [outfit.weapon, ...outfit.gear];
}

function wayThrough(win: Win, shortage: Shortage): string {
  const wares = waresOf(win).map((ware) => ware.named());
  return `a hero of level ${win.level} who has ${listed(wares)} can win ${without(shortage)}`;
}
