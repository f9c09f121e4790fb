import { findChoice } from '../../../../engine/choices.js';
import type { Routine, Shortcut } from '../../../../engine/presenter.js';
import { peopleIn } from '../../classic/advice/routes.js';
import { bearingsIn, hasJustRetreated, type Readiness } from '../../classic/view/bearings.js';
import { dropping } from '../../classic/view/shortcuts.js';
import { reservesOf } from '../advice/rehearsal.js';
import { READY_AT } from '../advice/travel.js';
import { NightAdventurer } from '../rules/hero.js';
import type { NightRulebook } from '../rules/rulebook.js';
import type { DeepQuestFrame } from '../schema.js';
import { journeyTo } from './journey.js';
import { destinationsIn } from './places.js';

export function shortcutsOf(rulebook: NightRulebook, frame: DeepQuestFrame): Shortcut<DeepQuestFrame>[] {
  const { phase, view } = frame;
  if (phase !== 'explore') return [];
  const hero = NightAdventurer.shownIn(rulebook, view);
  const bearingOf = bearingsIn(view, readinessOf(hero, frame));
  const journeys = destinationsIn(view)
    .filter(({ steps }) => steps > 0)
    .sort((a, b) => Number(b.isGoal) - Number(a.isGoal) || a.steps - b.steps)
    .map((place) => Object.assign(journeyTo(place, view, hero.scorch), bearingOf(place)));
  return [
    { hotkey: 't', label: 'Travel', menu: [...careHere(hero, frame), ...journeys] },
    ...dropping(frame),
  ];
}

function isBadlyHurt(hero: NightAdventurer): boolean {
  return reservesOf(hero) < hero.maxHealth / 2;
}

/** Without this row, the list would send a hurt hero from one healer to the next. */
function careHere(hero: NightAdventurer, frame: DeepQuestFrame): Routine<DeepQuestFrame>[] {
  const care = findChoice(frame, 'patch-up');
  if (!care || care.unavailable || !isBadlyHurt(hero)) return [];
  const next = (_: DeepQuestFrame, taken: number) => (taken === 0 ? care.id : undefined);
  return [{ label: 'Patch up here', detail: care.detail ?? '', isUsual: true, next }];
}

/** A hero is plainly not ready when badly hurt, more than a level short, or fresh from a retreat. */
function readinessOf(hero: NightAdventurer, frame: DeepQuestFrame): Readiness {
  const { view } = frame;
  if (isBadlyHurt(hero))
    return { isReady: false, first: peopleIn(view).filter(({ id }) => !view.tended.includes(id)) };
  const isReady = !hasJustRetreated(frame) && hero.level + 1 >= (READY_AT[view.bossesBeaten] ?? 0);
  return { isReady, first: isReady ? [] : view.sites };
}
