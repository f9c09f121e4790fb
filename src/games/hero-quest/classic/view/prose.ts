import { DIRECTIONS, describeWay, step } from '../../../../engine/grid.js';
import { type Line, toned } from '../../../../engine/line.js';
import { symbolAt } from '../../../../engine/map.js';
import { Memo } from '../../../../engine/memo.js';
import { capitalised } from '../../../../engine/words.js';
import { nearestUnseen } from '../advice/routes.js';
import { shoppingList } from '../advice/travel.js';
import { GUIDES } from '../content/terms.js';
import { weaknessOf } from '../rules/battle/foes.js';
import { Adventurer } from '../rules/hero.js';
import type { Rulebook } from '../rules/rulebook.js';
import { namedAll, priceOf } from '../rules/wares.js';
import { blurbOf, span } from '../rules/wording.js';
import type { Place, QuestFrame, QuestView } from '../schema.js';
import { foeLines } from './foe-facts.js';
import { goalWithin } from './goal.js';
import { sceneryIn } from './landmarks.js';
import { groundNamed } from './landscape.js';
import { statusLines } from './status.js';

/** With its label, the goal fits a line of 80. */
const GOAL_WIDTH = 72;

export function labelOf(view: QuestView, place: Place): string {
  if (place.kind === 'boss') return `${capitalised(place.name)}, boss ${view.bossesBeaten + 1}`;
  if (place.kind !== 'person') return place.name;
  if (GUIDES.some((guide) => guide === place.id))
    return `${place.name}, ${place.met ? 'guide' : 'new guide'}`;
  return `${place.name}, ${place.id === 'storekeeper' ? 'store' : 'mapmaker'}`;
}

function waysIn(view: QuestView): string[] {
  return view.places.map((place) => `${labelOf(view, place)}: ${describeWay(view.hero, place)}.`);
}

export function section(title: string, lines: string[]): Line[] {
  return lines.length > 0 ? ['', [toned('strong', title)], ...lines] : [];
}

/** The game in plain lines: for a transcript, a screen reader and the journal. */
export class Prose {
  /** A step changes only a row or two of the map, so the rest are kept. */
  private readonly spacedRows = new Memo<string>(2000);

  constructor(private readonly rulebook: Rulebook) {}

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
    const hero = Adventurer.seenIn(rulebook, view);
    const nextLevel = rulebook.content.hero.levels[level];
    const progress = nextLevel === undefined ? 'the top level' : `${experience} of ${nextLevel} experience`;
    const force = span({ low: hero.forceOf(hero.attackDice.low), high: hero.forceOf(hero.attackDice.high) });
    const boss = view.places.find((place) => place.kind === 'boss');
    const wanted = shoppingList(rulebook, view);
    const errand = wanted.length > 0 ? [`Still to buy: ${namedAll(wanted)}, for ${priceOf(wanted)}.`] : [];
    const decisions = hero.decisions.map((decision) => `${decision.name}: ${blurbOf(rulebook, decision)}.`);
    return [
      ...statusLines(rulebook, view),
      `Attack ${attack}, speed ${speed}, ${progress}. You hit for ${force}.`,
      ...(boss ? section(capitalised(boss.name), [weaknessOf(rulebook.foes.get(boss.id)), ...errand]) : []),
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
