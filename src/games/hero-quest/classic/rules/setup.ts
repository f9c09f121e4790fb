import type { Rng } from '../../../../engine/rng.js';
import { ImaginedWorld, sceneOf, storySoFar } from '../../shared/rules/imagining.js';
import { newQuest, wayToFire } from '../../shared/rules/setup.js';
import { idsOf } from '../../shared/rules/wares.js';
import type { QuestEvent } from '../../shared/schema.js';
import type { ClassicState, QuestFrame } from '../schema.js';
import { ClassicAdventurer } from './hero.js';
import type { ClassicQuestRulebook } from './rulebook.js';

export function setUp(
  rulebook: ClassicQuestRulebook,
  rng: Rng,
): { state: ClassicState; events: QuestEvent[] } {
  const state = newQuest(rulebook, rng);
  const intro = rulebook.tale.intro.map((text): QuestEvent => ({ type: 'story', text }));
  return {
    state: { ...state, phase: { name: 'explore' } },
    events: [...intro, wayToFire(rulebook.tale, state.hero, state.world.people.mapmaker)],
  };
}

/** A random state that shows this Frame. */
export function imagine(rulebook: ClassicQuestRulebook, frame: QuestFrame, rng: Rng): ClassicState {
  const world = new ImaginedWorld(rulebook, frame.view, rng).deal(frame.turn);
  return { ...storySoFar(rulebook, frame, rng), world, phase: phaseOf(rulebook, frame) };
}

function phaseOf(rulebook: ClassicQuestRulebook, frame: QuestFrame): ClassicState['phase'] {
  const { phase, view } = frame;
  if (view.ending) return { name: 'ended', ending: view.ending };
  if (phase === 'talk') return { name: phase, scene: sceneOf(rulebook, frame) };
  if (phase === 'shop') return { name: phase };
  if (phase === 'explore' || !view.foe) return { name: 'explore' };
  // The hero may have used up some of the kit by now, so only what lasts is known to have been missing.
  const lasting = rulebook.foes
    .get(view.foe.kind)
    .kit.filter((ware) => phase === 'challenge' || !rulebook.supplies.includes(ware));
  const lacked = idsOf(ClassicAdventurer.seenIn(rulebook, view).lacking(lasting));
  return { name: phase === 'over' ? 'fallen' : phase, foe: view.foe, lacked };
}
