import type { Location } from '../../../../content/location.js';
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
export function validateShared(
  content: Content,
  location: Location,
  askers: readonly string[] = GUIDES,
): void {
  checkHero(content, location.at('hero'));
  for (const [id, item] of Object.entries(content.items)) checkItem(id, item, location.at('items', id));
  refuseRepeats(column(content.items, 'hotkey', location.at('items')));
  checkFoes(content, location);
  checkDecisions(content, askers, location.at('decisions'));
  if (content.map?.length) checkMap(content.map, content.bosses.length, location.at('map'));
}

export function requireKind({ items }: Content, kind: ItemRow['kind'], id: string, location: Location): void {
  const given = items[id]?.kind;
  if (given && given !== kind)
    location.fault(`names ${quoted(id)}, whose kind is ${given} and not ${kind}.`, {
      cause: ['items', id, 'kind'],
    });
}

function checkHero(content: Content, location: Location): void {
  const { weapon, gear, items, levels } = content.hero;
  requireKind(content, 'weapon', weapon, location.at('weapon'));
  for (const [index, id] of gear.entries()) requireKind(content, 'gear', id, location.at('gear', index + 1));
  for (const [index, id] of items.entries())
    requireKind(content, 'supply', id, location.at('items', index + 1));
  refuseRepeats(gear.map((id, index) => [location.at('gear', index + 1), id]));
  if (levels.some((start, index) => (index === 0 ? start !== 0 : start <= (levels[index - 1] ?? 0))))
    location.at('levels').fault('must begin with 0, and each number must be higher than the last.');
}

function checkItem(id: string, { kind, dice, effects }: ItemRow, location: Location): void {
  if (location.isFaulty) return;
  if (OTHER_CHOICES.includes(id)) location.fault('has the id of another choice. Give it another.');
  if (kind === 'weapon' && !dice) location.fault('is a weapon, so it needs dice.');
  if (kind !== 'weapon' && dice) location.at('dice').fault('are only for a weapon.');
  const uses = SUPPLY_HOOKS.filter((hook) => effects.some(({ on }) => on === hook));
  if (
    kind === 'supply' &&
    (uses.length !== 1 || effects.some(({ on, plus = 0 }) => on === uses[0] && plus <= 0))
  )
    location.at('effects').fault(`of a supply must add to just one of ${listed(SUPPLY_HOOKS, 'or')}.`);
}

function checkFoes(content: Content, location: Location): void {
  const { foes, bosses } = content;
  refuseRepeats(bosses.map((id, index) => [location.at('bosses', index + 1), id]));
  for (const [id, { drops = [] }] of Object.entries(foes)) {
    for (const [index, drop] of drops.entries())
      requireKind(content, 'supply', drop, location.at('foes', id, 'drops', index + 1));
  }
}

/** Each answer to a question has a digit for its key. */
const MOST_ANSWERS = 9;

function checkDecisions({ decisions }: Content, askers: readonly string[], location: Location): void {
  const rows = Object.entries(decisions);
  for (const [index, [id, { asker }]] of rows.entries()) {
    if (!askers.includes(asker))
      location.at(id, 'asker').fault(`can't be ${quoted(asker)}.${adviceOn(asker, askers)}`);
    if (rows.slice(0, index).filter(([, other]) => other.asker === asker).length === MOST_ANSWERS)
      location.at(id).fault(`is one too many: a question has ${MOST_ANSWERS} answers at most.`);
  }
}

/** Whoever is not drawn is placed by the seed. */
function checkMap(map: readonly string[], bosses: number, location: Location): void {
  const { hero, mapmaker, storekeeper, guide } = MARKS;
  const lairs = Array.from({ length: bosses }, (_, index) => `${index + 1}`);
  const ground = Object.values(GROUND).filter((square) => square !== GROUND.fire);
  refuseStrangeSquares(map, [...ground, ...Object.values(MARKS), ...lairs], location);
  requireSquares(map, hero, 1, 'where the hero wakes', location);
  for (const mark of [mapmaker, storekeeper, guide, ...lairs]) {
    const most = mark === guide ? GUIDES.length : 1;
    const extra = squaresWith(map, mark)[most];
    if (extra) location.add(`may have only ${most} of ${mark}.`, { row: extra.y });
  }
}
