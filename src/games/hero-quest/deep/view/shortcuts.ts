import type { Shortcut } from '../../../../engine/presenter.js';
import { dropping, walk } from '../../view/shortcuts.js';
import { wayToNearest } from '../advice/routes.js';
import type { NightFrame, NightView } from '../schema.js';
import { destinationsIn } from './places.js';

export function shortcutsOf(frame: NightFrame): Shortcut<NightFrame>[] {
  if (frame.phase !== 'explore') return [];
  const journeys = destinationsIn(frame.view)
    .filter(({ steps }) => steps > 0)
    .sort((a, b) => Number(b.isGoal) - Number(a.isGoal) || a.steps - b.steps)
    .map((place) => ({
      ...walk(place.short, (now: NightView) => wayToNearest(now, [place])?.direction),
      detail: [`${place.steps} off`, place.shortNote].filter(Boolean).join(', '),
    }));
  return [{ hotkey: 't', label: 'Travel', menu: journeys }, ...dropping(frame)];
}
