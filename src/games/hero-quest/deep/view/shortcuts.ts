import type { Shortcut } from '../../../../engine/presenter.js';
import { dropping } from '../../view/shortcuts.js';
import { NightAdventurer } from '../rules/hero.js';
import type { NightRulebook } from '../rules/rulebook.js';
import type { NightFrame } from '../schema.js';
import { journeyTo } from './journey.js';
import { destinationsIn } from './places.js';

export function shortcutsOf(rulebook: NightRulebook, frame: NightFrame): Shortcut<NightFrame>[] {
  const { phase, view } = frame;
  if (phase !== 'explore') return [];
  const { scorch } = NightAdventurer.shownIn(rulebook, view);
  const journeys = destinationsIn(view)
    .filter(({ steps }) => steps > 0)
    .sort((a, b) => Number(b.isGoal) - Number(a.isGoal) || a.steps - b.steps)
    .map((place) => journeyTo(place, view, scorch));
  return [{ hotkey: 't', label: 'Travel', menu: journeys }, ...dropping(frame)];
}
