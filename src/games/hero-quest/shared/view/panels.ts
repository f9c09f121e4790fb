import { describeWay, type Point } from '../../../../engine/grid.js';
import { type Line, type Tone, toned } from '../../../../engine/line.js';
import { PANEL_WIDTH, type Panel } from '../../../../engine/scene.js';
import { capitalised } from '../../../../engine/words.js';
import { clipped, padded, widthOf } from '../../../../text/width.js';
import { PEOPLE } from '../content/terms.js';
import type { Adventurer } from '../rules/hero.js';
import { bossIn, peopleIn } from '../rules/places.js';
import type { QuestView } from '../schema.js';

/** The townspeople and a boss. */
const PLACE_ROWS = PEOPLE.length + 1;
const ERRAND_ROWS = { fewest: 7, most: 12 };

/** It is padded to `rows`, so that it keeps its place as it fills. */
export function panel(title: string, rows: number, lines: readonly Line[]): Panel {
  const shown = lines.length > 0 ? lines : [[toned('faint', 'None yet')]];
  return { title, lines: [...shown, ...new Array<Line>(Math.max(0, rows - shown.length)).fill('')] };
}

/** A name on the left of a panel, and a figure on its right. */
export function entry(name: string, figure: string, tone?: Tone): Line {
  const right = figure && ` ${figure}`;
  const room = PANEL_WIDTH - widthOf(right);
  const text = padded(clipped(name, room), room) + right;
  return tone ? [toned(tone, text)] : text;
}

export function errand(name: string, isDone: boolean, figure = ''): Line {
  return entry(`${isDone ? '●' : '○'} ${name}`, figure, isDone ? 'faint' : undefined);
}

/** The one thing that the story asks for now. It names no boss that the map doesn't. */
function storyErrand({ rulebook }: Adventurer, view: QuestView): Line {
  const { bossesBeaten } = view;
  const boss = bossIn(view);
  if (boss) return errand(`Beat ${boss.name}`, false, `(${bossesBeaten + 1})`);
  if (bossesBeaten >= rulebook.taleBosses) return errand(`Save ${rulebook.tale.land}`, true);
  return peopleIn(view).length < PEOPLE.length
    ? errand(`Find ${rulebook.tale.people.mapmaker.name}`, false, '(M)')
    : errand('Ask a guide the way', false, '(G)');
}

/** What is to be done, and then as much of what has been done as there is room for. */
export function errandsPanel(hero: Adventurer, view: QuestView, more: readonly Line[], room = 0): Panel {
  const rows = Math.max(ERRAND_ROWS.fewest, Math.min(ERRAND_ROWS.most, room));
  const beaten = hero.rulebook.bosses.slice(0, view.bossesBeaten).map(({ part }) => `Beat ${part.name}`);
  const visits = hero.decisions.map((decision) => {
    const asker = hero.rulebook.askerOf(decision);
    return asker ? `Visit ${asker}` : decision.name;
  });
  const done = [...beaten, ...visits.reverse()];
  const lines = [storyErrand(hero, view), ...more, ...done.map((name) => errand(name, true))];
  return panel('Errands', rows, lines.slice(0, rows));
}

export function bagPanel(hero: Adventurer): Panel {
  const { supplies, capacity, rulebook } = hero;
  const lines = rulebook.supplies.map((supply) => {
    const count = supply.countOn(hero);
    return entry(supply.name, `${count}`, count > 0 ? undefined : 'faint');
  });
  return panel(`Bag, ${supplies.length} of ${capacity}`, 0, lines);
}

export function placesPanel(
  { hero, places }: QuestView,
  more: readonly (Point & { name: string })[] = [],
): Panel {
  const arrows: Readonly<Record<string, string>> = { left: '←', right: '→', up: '↑', down: '↓', and: '' };
  const wayTo = (place: Point) =>
    describeWay(hero, place).replace(/ ([a-z]+)/g, (_, word) => arrows[word] ?? '');
  return panel(
    'Places',
    PLACE_ROWS,
    [...places, ...more].map((place) => entry(capitalised(place.name), wayTo(place))),
  );
}
