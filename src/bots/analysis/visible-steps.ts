import { canChoose } from '../../engine/choices.js';
import type { Frame } from '../../engine/frame.js';
import { firstDifference } from '../../engine/plain-data.js';
import type { Step } from '../../engine/review.js';
import type { Ruleset } from '../../engine/ruleset.js';
import { withoutProse } from '../../engine/schema.js';
import type { Entrant } from '../../engine/settings.js';

/** A replay will do, and so will a game that has just been played. It may be unfinished. */
export interface ReviewedGame {
  readonly ruleset: Ruleset;
  readonly settings: Entrant;
  readonly steps: readonly Step[];
}

/**
 * The game as today's normal view shows it. Recorded Frames may reveal the map, or lack what a later release
 * added, and then no game can be imagined from them. They are used only if the seed no longer gives this game.
 */
export function visibleSteps({ ruleset, settings, steps }: ReviewedGame): readonly Step[] {
  const game = ruleset.start(settings);
  const visible: Step[] = [];
  let before = game.frame();
  const viewIn = (frame?: Frame) => frame && withoutProse(ruleset.frameSchema, frame).view;
  const opening = viewIn(steps[0]?.before);
  if ([before, game.frame(true)].every((frame) => firstDifference(viewIn(frame), opening))) return steps;
  for (const { choice, after: recorded } of steps) {
    if (!canChoose(before, choice)) return steps;
    game.play(choice);
    const after = game.frame();
    if (outline(after) !== outline(recorded)) return steps;
    visible.push({ before, choice, after });
    before = after;
  }
  return visible;
}

/** What neither `--test` nor new wording changes. */
function outline({ turn, status, phase, view }: Frame): string {
  return [turn, status, phase, view.score].join();
}
