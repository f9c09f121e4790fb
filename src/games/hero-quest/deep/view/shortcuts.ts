import type { Shortcut } from '../../../../engine/presenter.js';
import { peopleIn } from '../../advice/routes.js';
import { bearingsIn, type Readiness } from '../../view/bearings.js';
import { dropping } from '../../view/shortcuts.js';
import { reservesOf } from '../advice/rehearsal.js';
import { READY_AT } from '../advice/travel.js';
import { NightAdventurer } from '../rules/hero.js';
import type { NightRulebook } from '../rules/rulebook.js';
import type { NightFrame, NightView } from '../schema.js';
import { journeyTo } from './journey.js';
import { destinationsIn } from './places.js';

export function shortcutsOf(rulebook: NightRulebook, frame: NightFrame): Shortcut<NightFrame>[] {
  const { phase, view } = frame;
  if (phase !== 'explore') return [];
  const hero = NightAdventurer.shownIn(rulebook, view);
  const bearingOf = bearingsIn(view, readinessOf(hero, view));
  const journeys = destinationsIn(view)
    .filter(({ steps }) => steps > 0)
    .sort((a, b) => Number(b.isGoal) - Number(a.isGoal) || a.steps - b.steps)
    .map((place) => Object.assign(journeyTo(place, view, hero.scorch), bearingOf(place)));
  return [{ hotkey: 't', label: 'Travel', menu: journeys }, ...dropping(frame)];
}

/** A hero is plainly not ready with under half their health, bag and all, or more than a level short. */
function readinessOf(hero: NightAdventurer, view: NightView): Readiness {
  if (reservesOf(hero) < hero.maxHealth / 2)
    return { isReady: false, first: peopleIn(view).filter(({ id }) => !view.tended.includes(id)) };
  const isReady = hero.level + 1 >= (READY_AT[view.bossesBeaten] ?? 0);
  return { isReady, first: isReady ? [] : view.sites };
}
