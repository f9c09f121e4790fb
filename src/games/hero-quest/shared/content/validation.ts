import type { Place } from '../../../../content/place.js';
import {
  column,
  refuseRepeats,
  refuseStrangeSquares,
  requireSquares,
} from '../../../../content/shapes/common.js';
import { adviceOn } from '../../../../content/spelling.js';
import { DIRECTIONS } from '../../../../engine/grid.js';
import { squaresWith } from '../../../../engine/map.js';
import { listed, quoted } from '../../../../engine/words.js';
import { SUPPLY_HOOKS } from './hooks.js';
import type { Content, ItemRow } from './shape.js';
import { GROUND, GUIDES, MARKS } from './terms.js';

/** An item's id is its choice's too, in the same menus as these. */
export const OTHER_CHOICES = [
  ...DIRECTIONS,
  ...'fight guard run talk collect exit sell hunt leave'.split(' '),
];

/** The rules that hold between the parts of the content. `askers` are all who can put a question. */
export function validateShared(content: Content, place: Place, askers: readonly string[] = GUIDES): void {
  checkHero(content, place.at('hero'));
  for (const [id, item] of Object.entries(content.items)) checkItem(id, item, place.at('items', id));
  refuseRepeats(column(content.items, 'hotkey', place.at('items')));
  checkFoes(content, place);
  checkDecisions(content, askers, place.at('decisions'));
  if (content.map?.length) checkMap(content.map, content.bosses.length, place.at('map'));
}

export function requireKind({ items }: Content, kind: ItemRow['kind'], id: string, place: Place): void {
  const given = items[id]?.kind;
  if (given && given !== kind)
    place.fault(`names ${quoted(id)}, whose kind is ${given} and not ${kind}.`, {
      cause: ['items', id, 'kind'],
    });
}

function checkHero(content: Content, place: Place): void {
  const { weapon, gear, items, levels } = content.hero;
  requireKind(content, 'weapon', weapon, place.at('weapon'));
  for (const [index, id] of gear.entries()) requireKind(content, 'gear', id, place.at('gear', index + 1));
  for (const [index, id] of items.entries()) requireKind(content, 'supply', id, place.at('items', index + 1));
  refuseRepeats(gear.map((id, index) => [place.at('gear', index + 1), id]));
  if (levels.some((start, index) => (index === 0 ? start !== 0 : start <= (levels[index - 1] ?? 0))))
    place.at('levels').fault('must begin with 0, and rise.');
}

function checkItem(id: string, { kind, dice, effects }: ItemRow, place: Place): void {
  if (place.isFaulty) return;
  if (OTHER_CHOICES.includes(id)) place.fault('has the id of another choice. Give it another.');
  if (kind === 'weapon' && !dice) place.fault('is a weapon, so it needs dice.');
  if (kind !== 'weapon' && dice) place.at('dice').fault('are only for a weapon.');
  const uses = SUPPLY_HOOKS.filter((hook) => effects.some(({ on }) => on === hook));
  if (
    kind === 'supply' &&
    (uses.length !== 1 || effects.some(({ on, plus = 0 }) => on === uses[0] && plus <= 0))
  )
    place.at('effects').fault(`of a supply must add to just one of ${listed(SUPPLY_HOOKS, 'or')}.`);
}

function checkFoes(content: Content, place: Place): void {
  const { foes, bosses } = content;
  refuseRepeats(bosses.map((id, index) => [place.at('bosses', index + 1), id]));
  for (const [id, { drops = [] }] of Object.entries(foes)) {
    for (const [index, drop] of drops.entries())
      requireKind(content, 'supply', drop, place.at('foes', id, 'drops', index + 1));
  }
}

/** Each answer to a question has a digit for its key. */
const MOST_ANSWERS = 9;

function checkDecisions({ decisions }: Content, askers: readonly string[], place: Place): void {
  const rows = Object.entries(decisions);
  for (const [index, [id, { asker }]] of rows.entries()) {
    if (!askers.includes(asker))
      place.at(id, 'asker').fault(`can't be ${quoted(asker)}.${adviceOn(asker, askers)}`);
    if (rows.slice(0, index).filter(([, other]) => other.asker === asker).length === MOST_ANSWERS)
      place.at(id).fault(`is one too many: a question has ${MOST_ANSWERS} answers at most.`);
  }
}

/** Whoever is not drawn is placed by the seed. */
function checkMap(map: readonly string[], bosses: number, place: Place): void {
  const { hero, mapmaker, storekeeper, guide } = MARKS;
  const lairs = Array.from({ length: bosses }, (_, index) => `${index + 1}`);
  const ground = Object.values(GROUND).filter((square) => square !== GROUND.fire);
  refuseStrangeSquares(map, [...ground, ...Object.values(MARKS), ...lairs], place);
  requireSquares(map, hero, 1, 'where the hero wakes', place);
  for (const mark of [mapmaker, storekeeper, guide, ...lairs]) {
    const most = mark === guide ? GUIDES.length : 1;
    const extra = squaresWith(map, mark)[most];
    if (extra) place.add(`may have only ${most} of ${mark}.`, { row: extra.y });
  }
}
