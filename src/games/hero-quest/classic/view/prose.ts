import { DIRECTIONS, describeWay, step } from '../../../../engine/grid.js';
import type { Line } from '../../../../engine/line.js';
import { symbolAt } from '../../../../engine/map.js';
import { Memo } from '../../../../engine/memo.js';
import { capitalised, counted } from '../../../../engine/words.js';
import { bossIn } from '../../shared/rules/places.js';
import { namedAll, priceOf } from '../../shared/rules/wares.js';
import { span, summaryOf } from '../../shared/rules/wording.js';
import type { QuestView } from '../../shared/schema.js';
import { groundNamed } from '../../shared/view/landscape.js';
import { labelOf, section } from '../../shared/view/prose.js';
import { sceneryIn } from '../../shared/view/scenery.js';
import { nearestUnseen } from '../advice/routes.js';
import { shoppingList } from '../advice/travel.js';
import { shoppingGoal } from '../rules/goal.js';
import { ClassicAdventurer } from '../rules/hero.js';
import type { ClassicQuestRulebook } from '../rules/rulebook.js';
import type { QuestFrame } from '../schema.js';
import { foeLines } from './foe-facts.js';
import { statusLines } from './status.js';

/** With its label, the goal fits a line of 80. */
const GOAL_WIDTH = 72;

function waysIn(view: QuestView): string[] {
  return view.places.map((place) => `${labelOf(view, place)}: ${describeWay(view.hero, place)}.`);
}

/** The game in plain lines: for a transcript, a screen reader and the journal. */
export class ClassicQuestProse {
  /** A step changes only a row or two of the map, so the rest are kept. */
  private readonly spacedRows = new Memo<string>(2000);

  constructor(private readonly rulebook: ClassicQuestRulebook) {}

  transcript(frame: QuestFrame): Line[] {
    if (frame.phase === 'talk') return [];
    const map = frame.phase === 'explore' ? frame.view.map : [];
    return [...map.map((row) => this.spacedRows.get(row, () => [...row].join(' '))), ...this.standing(frame)];
  }

  description(frame: QuestFrame): string[] {
    return [...(frame.phase === 'explore' ? this.surroundings(frame.view) : []), ...this.standing(frame)];
  }

  journal({ view }: QuestFrame): Line[] {
    const { rulebook } = this;
    const { attack, speed, level, experience } = view.hero;
    const hero = ClassicAdventurer.seenIn(rulebook, view);
    const nextLevel = rulebook.content.hero.levels[level];
    const progress = nextLevel === undefined ? 'the top level' : `${experience} of ${nextLevel} experience`;
    const force = span({ low: hero.forceOf(hero.attackDice.low), high: hero.forceOf(hero.attackDice.high) });
    const boss = bossIn(view);
    const wanted = shoppingList(rulebook, view);
    const errand = wanted.length > 0 ? [`Still to buy: ${namedAll(wanted)}, for ${priceOf(wanted)}.`] : [];
    const decisions = hero.decisions.map((decision) => `${decision.name}: ${summaryOf(rulebook, decision)}.`);
    return [
      ...statusLines(rulebook, view),
      `Attack ${attack}, speed ${speed}, ${progress}. You hit for ${force}.`,
      ...(boss ? section(capitalised(boss.name), [rulebook.foes.get(boss.id).part.weakness, ...errand]) : []),
      ...section('Places', [...waysIn(view), ...sceneryIn(rulebook.tale, view)]),
      ...section('Decisions', decisions),
    ];
  }

  /** The status, with the foe if there is one, and otherwise the goal. */
  private standing({ view, phase }: QuestFrame): string[] {
    const { rulebook } = this;
    const status = statusLines(rulebook, view);
    if (view.foe) return [...foeLines(rulebook, view, view.foe, phase === 'challenge'), ...status];
    return [...status, `Goal: ${goalWithin(rulebook, view, GOAL_WIDTH)}`];
  }

  private surroundings(view: QuestView): string[] {
    const { hero, map } = view;
    const around = DIRECTIONS.map((direction) => {
      const square = step(hero, direction);
      const ground = groundNamed(this.rulebook.tale, symbolAt(map, square) ?? '')?.name ?? 'a marked place';
      return `${direction} ${this.rulebook.land.contains(square) ? ground : 'the edge'}`;
    });
    const unseen = nearestUnseen(view);
    return [
      `You are at column ${hero.x}, row ${hero.y}. ${capitalised(around.join(', '))}.`,
      ...waysIn(view),
      ...sceneryIn(this.rulebook.tale, view),
      ...(unseen ? [`Nearest unseen square: ${describeWay(hero, unseen)}.`] : []),
    ];
  }
}

/** The goal in at most `width` columns. A shopping list that is too long names only what to buy first. */
export function goalWithin(rulebook: ClassicQuestRulebook, view: QuestView, width: number): string {
  const goal = view.goal.length <= width ? view.goal : abridged(rulebook, view);
  return goal.length <= width ? goal : `${goal.slice(0, width - 3)}...`;
}

function abridged(rulebook: ClassicQuestRulebook, view: QuestView): string {
  const kind = rulebook.bosses[view.bossesBeaten];
  if (!kind) return view.goal;
  const boss = { name: kind.part.name, symbol: String(kind.rank) };
  const wanted = ClassicAdventurer.seenIn(rulebook, view).lacking(kind.kit);
  const first = wanted.filter((ware) => ware === wanted[0]);
  const more = wanted.length - first.length;
  if (more === 0 || view.goal !== shoppingGoal(boss, namedAll(wanted))) return view.goal;
  return shoppingGoal(boss, `${namedAll(first)} and ${counted(more, 'thing')} more`);
}
