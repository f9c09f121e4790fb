import { canChoose } from '../../../../engine/choices.js';
import type { Frame } from '../../../../engine/frame.js';
import { describeWay, samePoint, walkingDistance } from '../../../../engine/grid.js';
import type { Routine, Shortcut } from '../../../../engine/presenter.js';
import { counted } from '../../../../engine/words.js';
import { nearestUnseen, stepToHunt, stepToUnseen, stepToward, storeIn } from '../advice/routes.js';
import { shoppingList } from '../advice/travel.js';
import { Battle } from '../rules/battle/battle.js';
import { sensiblePlay } from '../rules/battle/sensible-play.js';
import { canDoWithout } from '../rules/goal.js';
import { Adventurer } from '../rules/hero.js';
import type { Rulebook } from '../rules/rulebook.js';
import { idsOf, namedAll, priceOf, type Ware } from '../rules/wares.js';
import type { QuestFrame, QuestView } from '../schema.js';
import { bearingsIn, hasJustRetreated, type Readiness } from './bearings.js';
import { labelOf } from './prose.js';

type Run = Routine<QuestFrame>;
type QuestShortcut = Shortcut<QuestFrame>;

/** No walk needs more steps, and a hunt that long has had its chance. */
const LONGEST_WALK = 40;

export function shortcutsOf(rulebook: Rulebook, frame: QuestFrame): QuestShortcut[] {
  if (frame.phase === 'explore') return onFoot(rulebook, frame);
  if (frame.phase === 'shop') return menu('b', 'Buy several', purchases(rulebook, frame));
  const routine = fightingOn(rulebook);
  return frame.phase === 'battle' ? [{ hotkey: 'o', label: routine.label, routine }] : [];
}

function menu<F extends Frame>(hotkey: string, label: string, routines: Routine<F>[]): Shortcut<F>[] {
  return routines.length > 0 ? [{ hotkey, label, menu: routines }] : [];
}

export function dropping({ choices }: Frame): Shortcut[] {
  const drops = choices.filter(({ id }) => id.startsWith('drop:'));
  return menu(
    'i',
    'Drop item',
    drops.map(({ id, label }) => sequence(label, [id])),
  );
}

function readinessIn(rulebook: Rulebook, frame: QuestFrame): Readiness {
  const { view } = frame;
  const kit = rulebook.bosses[view.bossesBeaten]?.kit ?? [];
  const wanted = Adventurer.seenIn(rulebook, view).lacking(kit);
  const store = storeIn(view);
  return {
    isReady: !hasJustRetreated(frame) && canDoWithout(wanted, view.bossesBeaten),
    first: store && wanted.length > 0 ? [store] : [],
  };
}

function onFoot(rulebook: Rulebook, frame: QuestFrame): QuestShortcut[] {
  const { view } = frame;
  const bearingOf = bearingsIn(view, readinessIn(rulebook, frame));
  const journeys = view.places
    .filter((place) => !samePoint(view.hero, place))
    .map((place) => ({
      ...walk(labelOf(view, place), (now) => stepToward(now, place)),
      ...bearingOf(place),
      // A narrow menu stops at the semicolon, and gives the rest underneath.
      detail: `${counted(walkingDistance(view.hero, place), 'step')}; ${describeWay(view.hero, place)}`,
    }));
  const store = storeIn(view);
  const explore = { ...walk('Explore', stepToUnseen), detail: 'until something happens' };
  const hunt = store && {
    ...walk('Hunt', (now) => stepToHunt(now, store)),
    detail: 'look for a fight near the store',
  };
  return [
    ...(nearestUnseen(view) ? [{ hotkey: 'x', label: explore.label, routine: explore }] : []),
    ...menu('t', 'Travel', journeys),
    ...(hunt ? [{ hotkey: 'n', label: hunt.label, routine: hunt }] : []),
    ...dropping(frame),
  ];
}

/** Steps on for as long as nothing happens but the steps. */
export function walk<V extends QuestView>(
  label: string,
  stepFrom: (view: V) => string | undefined,
): Routine<Frame<V>> {
  return {
    label,
    next({ phase, events, view }, taken) {
      const isQuiet = taken === 0 || events.every(({ type }) => type === 'moved');
      return phase === 'explore' && isQuiet && taken < LONGEST_WALK ? stepFrom(view) : undefined;
    },
  };
}

function sequence(label: string, ids: readonly string[]): Routine {
  return {
    label,
    next(frame, taken) {
      const id = ids[taken];
      return id !== undefined && canChoose(frame, id) ? id : undefined;
    },
  };
}

function purchases(rulebook: Rulebook, { view }: QuestFrame): Run[] {
  const { capacity, items } = view.hero;
  const isBossKnown = view.places.some((place) => place.kind === 'boss');
  const baskets = [
    isBossKnown ? shoppingList(rulebook, view) : [],
    ...rulebook.supplies.map((item) => Array.from({ length: capacity - items.length }, () => item)),
  ].map((wares) => withinMeans(rulebook, view, wares));
  const runs = baskets
    .filter((wares) => wares.length > 1)
    .map((wares) => ({
      ...sequence(`Buy ${namedAll(wares)}`, idsOf(wares)),
      detail: `$${priceOf(wares)}`,
    }));
  return runs.filter((run, index) => runs.findIndex(({ label }) => label === run.label) === index);
}

/** As much of a list as the hero can pay for and carry. */
function withinMeans(rulebook: Rulebook, view: QuestView, wares: readonly Ware[]): Ware[] {
  const hero = Adventurer.seenIn(rulebook, view);
  const basket: Ware[] = [];
  for (const ware of wares) {
    const isOnSale = ware.isOnSaleAfter(view.bossesBeaten);
    if (!isOnSale || ware.obstacleFor(hero) || priceOf([...basket, ware]) > hero.funds) break;
    ware.giveTo(hero);
    basket.push(ware);
  }
  return basket;
}

/** Fights for as long as there is nothing else to think about. */
function fightingOn(rulebook: Rulebook): Run {
  return {
    label: 'Fight on',
    excuse: 'This turn needs a decision: look at the blow that is coming.',
    detail: 'until there is something to decide',
    next({ phase, view, events }, taken) {
      if (phase !== 'battle' || !view.foe) return undefined;
      const { why } = sensiblePlay(Battle.seenIn(rulebook, view, view.foe));
      const hasRisen = taken > 0 && events.some(({ type }) => type === 'revived');
      return (why === 'press' || why === 'finish') && !hasRisen ? 'fight' : undefined;
    },
  };
}
