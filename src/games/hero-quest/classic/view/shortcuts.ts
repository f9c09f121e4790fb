import { describeWay, samePoint } from '../../../../engine/grid.js';
import type { Routine, Shortcut } from '../../../../engine/presenter.js';
import { counted } from '../../../../engine/words.js';
import { bossIn, storeIn } from '../../shared/rules/places.js';
import { idsOf, namedAll, priceOf, type Ware } from '../../shared/rules/wares.js';
import type { QuestView } from '../../shared/schema.js';
import { labelOf } from '../../shared/view/prose.js';
import { dropping, menu, sequence } from '../../shared/view/shortcuts.js';
import { nearestUnseen, stepsTo, stepToHunt, stepToUnseen, stepToward } from '../advice/routes.js';
import { shoppingList } from '../advice/travel.js';
import { ClassicQuestBattle } from '../rules/battle/battle.js';
import { sensiblePlay } from '../rules/battle/sensible-play.js';
import { ClassicAdventurer } from '../rules/hero.js';
import type { ClassicQuestRulebook } from '../rules/rulebook.js';
import type { QuestFrame } from '../schema.js';

type Run = Routine<QuestFrame>;
type QuestShortcut = Shortcut<QuestFrame>;

/** No walk needs more steps, and a hunt that long has had its chance. */
const LONGEST_WALK = 40;

export function shortcutsOf(rulebook: ClassicQuestRulebook, frame: QuestFrame): QuestShortcut[] {
  if (frame.phase === 'explore') return onFoot(frame);
  if (frame.phase === 'shop') return menu('b', 'Buy several', purchases(rulebook, frame));
  const routine = fightingOn(rulebook);
  return frame.phase === 'battle' ? [{ hotkey: 'o', label: routine.label, routine }] : [];
}

function onFoot(frame: QuestFrame): QuestShortcut[] {
  const { view } = frame;
  const journeys = view.places
    .filter((place) => !samePoint(view.hero, place))
    .map((place) => ({
      ...walk(labelOf(view, place), (now) => stepToward(now, place)),
      destination: `${place.x},${place.y}`,
      // A narrow menu stops at the semicolon, and gives the rest underneath.
      get detail() {
        return `${counted(stepsTo(view, place), 'step')}; ${describeWay(view.hero, place)}`;
      },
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
function walk(label: string, stepFrom: (view: QuestView) => string | undefined): Run {
  return {
    label,
    next({ phase, events, view }, taken) {
      const isQuiet = taken === 0 || events.every(({ type }) => type === 'moved');
      return phase === 'explore' && isQuiet && taken < LONGEST_WALK ? stepFrom(view) : undefined;
    },
  };
}

function purchases(rulebook: ClassicQuestRulebook, { view }: QuestFrame): Run[] {
  const { capacity, items } = view.hero;
  const isBossKnown = bossIn(view) !== undefined;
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
function withinMeans(rulebook: ClassicQuestRulebook, view: QuestView, wares: readonly Ware[]): Ware[] {
  const hero = ClassicAdventurer.seenIn(rulebook, view);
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
function fightingOn(rulebook: ClassicQuestRulebook): Run {
  return {
    label: 'Fight on',
    excuse: 'This turn needs a decision: look at the blow that is coming.',
    detail: 'until there is something to decide',
    next({ phase, view, events }, taken) {
      if (phase !== 'battle' || !view.foe) return undefined;
      const { why } = sensiblePlay(ClassicQuestBattle.seenIn(rulebook, view, view.foe));
      const hasRisen = taken > 0 && events.some(({ type }) => type === 'revived');
      return (why === 'press' || why === 'finish') && !hasRisen ? 'fight' : undefined;
    },
  };
}
