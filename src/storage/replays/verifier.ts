import { canChoose, isAvailable } from '../../engine/choices.js';
import type { Frame } from '../../engine/frame.js';
import { isRecord } from '../../engine/plain-data.js';
import { withoutProse } from '../../engine/schema.js';
import { printable, quoted, shortened } from '../../engine/words.js';
import type { Replay } from './reader.js';

interface Divergence {
  /** 0 for the opening. */
  readonly turn: number;
  /** A clause such as `view.score was 3, and is now 4`. */
  readonly difference: string;
}

/** A chance worked out in another order may differ in its last digits. */
const ROUNDING = 1e-9;

/** Plays a replay's choices through the current rules, and gives the first turn that comes out differently. */
export function verifyReplay({ ruleset, settings, marks, opening, steps }: Replay): Divergence | undefined {
  const game = ruleset.start(settings);
  const reveal = marks.includes('test');
  const recordedTypes = new Set<string>();
  for (const { events } of [opening, ...steps.map(({ after }) => after)]) {
    for (const { type } of events) recordedTypes.add(type);
  }
  let now = game.frame(reveal);
  for (const { choice, after: then } of [{ choice: undefined, after: opening }, ...steps]) {
    if (choice !== undefined) {
      if (!canChoose(now, choice))
        return { turn: then.turn, difference: `${quoted(choice)} can't be chosen now` };
      game.play(choice);
      now = game.frame(reveal);
    }
    const recorded = substance(withoutProse(ruleset.frameSchema, then), recordedTypes);
    const difference = differenceBetween(
      recorded,
      substance(withoutProse(ruleset.frameSchema, now), recordedTypes),
      [],
    );
    if (difference) return { turn: then.turn, difference: printable(difference) };
  }
  return undefined;
}

/** Later releases may add choices and kinds of event, so choices go by id and new kinds are left out. */
function substance(
  { status, phase, events, view, choices, outcome }: Frame,
  eventTypes: ReadonlySet<string>,
) {
  return {
    events: events.filter(({ type }) => eventTypes.has(type)),
    status,
    phase,
    view,
    choices: Object.fromEntries(
      choices.map((choice) => [choice.id, { available: isAvailable(choice), chance: choice.chance }]),
    ),
    outcome,
  };
}

/** Looks only at what was recorded, so a field that has been added since is no difference. */
function differenceBetween(then: unknown, now: unknown, path: readonly string[]): string | undefined {
  if (then === now || then === undefined) return undefined;
  if (typeof then === 'number' && typeof now === 'number' && Math.abs(then - now) < ROUNDING)
    return undefined;
  const areLists = Array.isArray(then) && Array.isArray(now);
  if (areLists ? then.length === now.length : isRecord(then) && isRecord(now)) {
    const parts = new Map(Object.entries(now ?? {}));
    for (const [key, part] of Object.entries(then ?? {})) {
      const difference = differenceBetween(part, parts.get(key), [...path, key]);
      if (difference) return difference;
    }
    return undefined;
  }
  return `${path.join('.')} was ${brief(then)}, and is now ${brief(now)}`;
}

function brief(value: unknown): string {
  if (value === undefined) return 'missing';
  if (Array.isArray(value) && value.some(isRecord)) return `a list of ${value.length}`;
  const json = JSON.stringify(value);
  return shortened(json, 60);
}
