import type { History, PastGame } from '../../app/history.js';
import type { Mark } from '../../app/session.js';
import { canChoose } from '../../engine/choices.js';
import type { GameDefinition } from '../../engine/definition.js';
import type { Frame } from '../../engine/frame.js';
import type { Step } from '../../engine/review.js';
import type { Ruleset } from '../../engine/ruleset.js';
import { validated } from '../../engine/schema.js';
import { FileFault, reading } from '../disk/faults.js';
import { rulesetIn } from '../disk/fields.js';
import { ReplayScanner } from './scanner.js';

/** A recorded game, finished or not. All its text is safe to show, except `settings.seed`. */
export interface Replay extends PastGame {
  readonly marks: readonly Mark[];
}

/** Throws an InputError with the path, the line and the cause, unless the file is a valid replay. */
export function readReplay(
  path: string,
  games: readonly GameDefinition[],
  advice = 'Use a good copy of the file.',
): Replay {
  const { scanner, settings, ruleset } = reading(`the replay ${path}`, advice, () => {
    const scanner = new ReplayScanner(path);
    const recorded = { mode: scanner.header.mode, settings: scanner.settings() };
    return { scanner, settings: recorded.settings, ruleset: rulesetIn(recorded, games) };
  });
  const { marks } = scanner.header;
  const place = () => `the replay ${path} at line ${scanner.line}`;
  return { ruleset, settings, marks, ...reading(place, advice, () => historyIn(scanner, ruleset)) };
}

function historyIn(scanner: ReplayScanner, ruleset: Ruleset): History {
  scanner.check();
  const steps: Step[] = [];
  let opening: Frame | undefined;
  for (const { choice, frame } of scanner.moments()) {
    const after = validated(ruleset.frameSchema, frame, 'its Frame');
    const before = steps.at(-1)?.after ?? opening;
    if (after.turn !== (before ? before.turn + 1 : 0)) throw new FileFault('its turns are out of order');
    if ((after.status === 'playing') === (after.phase === 'over'))
      throw new FileFault("its phase and status don't agree");
    if (!before) opening = after;
    else if (choice && before.status === 'playing' && canChoose(before, choice))
      steps.push({ before, choice, after });
    else throw new FileFault('its choice was not on offer');
  }
  if (!opening) throw new FileFault('it has no opening Frame');
  return { opening, steps };
}
