import type { Location } from '../../../../content/location.js';
import { column, refuseRepeats } from '../../../../content/shapes/common.js';
import { FLOOR } from '../../shared/content/looks.js';
import { checkFloors, requireOpen } from './floor-checks.js';
import type { DeepContent } from './shape.js';
import { ANY_OCTOPOD, DOOR, WALL } from './symbols.js';

/** The rules that hold between the parts of the content. */
export function checkContent(content: DeepContent, location: Location): void {
  const { terrains, breeds, evolveAt, start, places, names } = content;
  checkSymbols(content, location);
  checkFoeIds(content, location);
  refuseRepeats(names.map((name, index) => [location.at('names', index + 1), name]));
  if (evolveAt[0] >= evolveAt[1]) location.at('evolveAt').fault('must rise.');
  if (start.monsters > places)
    location
      .at('start', 'monsters')
      .fault(`is more than the party's ${places} places.`, { cause: ['places'] });
  for (const symbol of [WALL, FLOOR, DOOR]) {
    if (terrains[symbol]) requireOpen(content, symbol, symbol !== WALL, location.at('terrains', symbol));
    else location.at('terrains', symbol).fault("can't be taken out, because generated floors use it.");
  }
  for (const [id, { habit }] of Object.entries(breeds))
    requireOpen(content, habit.keepsTo, true, location.at('breeds', id, 'habit', 'keepsTo'));
  checkDilemmas(content, location.at('dilemmas'));
  checkFloors(content, location);
}

/** Dilemmas may share a symbol, and so may bosses, since only one of them is ever met. */
function checkSymbols(content: DeepContent, location: Location): void {
  const { terrains, supplies, kinds, breeds, boss, bosses, guardians, dilemmas } = content;
  const distinct = (symbols: [Location, string | undefined][]) =>
    symbols.filter(([, symbol], index) => symbols.findIndex(([, other]) => other === symbol) === index);
  refuseRepeats([
    [location.at("a drawn floor's mark for any Octopod"), ANY_OCTOPOD],
    ...Object.keys(terrains).map((symbol) => [location.at('terrains', symbol), symbol] as const),
    ...distinct([
      [location.at('boss', 'symbol'), boss.symbol],
      ...column(bosses, 'symbol', location.at('bosses')),
    ]),
    ...column(supplies, 'symbol', location.at('supplies')),
    ...column(breeds, 'symbol', location.at('breeds')),
    ...column(kinds, 'symbol', location.at('kinds')),
    ...column(guardians, 'symbol', location.at('guardians')),
    ...distinct(column(dilemmas, 'symbol', location.at('dilemmas'))),
  ]);
}

/** A Frame names any foe by its id alone. */
function checkFoeIds(content: DeepContent, location: Location): void {
  const { boss, breeds, guardians, bosses } = content;
  for (const table of ['breeds', 'guardians'] as const)
    if (content[table][boss.id])
      location.at(table, boss.id).fault("has the boss's id.", { cause: ['boss', 'id'] });
  for (const id of Object.keys(guardians))
    if (breeds[id]) location.at('guardians', id).fault("has a breed's id. Change one.");
  for (const id of Object.keys(bosses))
    if (breeds[id] ?? guardians[id])
      location.at('bosses', id).fault('has the id of a breed or a guardian. Change one.');
}

function checkDilemmas({ dilemmas }: DeepContent, location: Location): void {
  for (const [id, { options }] of Object.entries(dilemmas)) {
    const at = (index: number) => location.at(id, 'options', index + 1);
    refuseRepeats(options.map(({ label }, index) => [at(index).at('label'), label]));
    for (const [index, { gain = {} }] of options.entries()) {
      if (gain.recruit && gain.kin) at(index).at('gain').fault('has both recruit and kin. Keep one.');
      if (gain.quirk && !gain.recruit && !gain.kin)
        at(index).at('gain', 'quirk').warn('unused', 'does nothing, since nobody joins. Add recruit or kin.');
    }
  }
}
