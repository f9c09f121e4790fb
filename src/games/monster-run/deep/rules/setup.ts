import type { Rng } from '../../../../engine/rng.js';
import type { Settings } from '../../../../engine/settings.js';
import { setUp as setUpClassic } from '../../classic/rules/setup.js';
import type { DeepRaceEvent, DeepRaceState } from '../schema.js';
import type { NightRulebook } from './rulebook.js';

export function setUp(
  rulebook: NightRulebook,
  settings: Settings,
  world: Rng,
): { state: DeepRaceState; events: DeepRaceEvent[] } {
  const { state, events } = setUpClassic(rulebook.content, settings, world);
  return {
    events,
    state: {
      ...state,
      dice: null,
      fightDie: null,
      roundsLeft: rulebook.roundsFor(state.board),
      phase: 'move',
    },
  };
}
