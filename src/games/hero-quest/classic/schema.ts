import * as v from 'valibot';
import type { Frame } from '../../../engine/frame.js';
import { type Infer, listOf } from '../../../engine/schema.js';
import { type PhaseName, type QuestEvent, type QuestView, sharedSchemasFor } from '../shared/schema.js';
import type { ClassicContent } from './content/shape.js';

/** The shared schemas, with the battle that a save can be in. */
export function schemasFor(content: ClassicContent) {
  const { phases, view, event, state: story, phaseRecords, foe, ware } = sharedSchemasFor(content);
  const phase = v.variant('name', [
    ...phaseRecords,
    v.object({
      name: v.picklist(['challenge', 'battle', 'fallen']),
      foe: v.pipe(
        foe,
        v.check(({ health, maxHealth }) => health <= maxHealth, 'The foe has more than its full health'),
      ),
      /** What the hero came without, to be named after a defeat. */
      lacked: listOf(ware),
    }),
  ]);
  const state = v.pipe(
    v.object({ ...story.entries, phase }),
    v.check(
      (state) => (state.hero.health === 0) === (state.phase.name === 'fallen'),
      'Only the fallen have no health',
    ),
    v.check(({ plot, phase }) => {
      const isHome = phase.name === 'talk' && (phase.scene === 'aftermath' || phase.scene === 'homecoming');
      return (
        phase.name === 'ended' ||
        plot.bossesBeaten < content.bosses.length - (plot.continued || isHome ? 0 : 1)
      );
    }, 'No boss is left to fight'),
  );
  return { phases, view, event, state };
}

export type QuestFrame = Frame<QuestView, QuestEvent, PhaseName>;
export type ClassicState = Infer<ReturnType<typeof schemasFor>['state']>;
export type FoeRecord = Extract<ClassicState['phase'], { foe: unknown }>['foe'];
