import { idsOf } from '../../../src/games/hero-quest/shared/rules/wares.js';
import { heroWith, rulebook, times } from './scenes.js';

// Every loadout, where the search behind `check` leaves out those that are plainly worse.

const phoenixDown = rulebook.items.get('phoenix-down');

/** Every weapon with every set of gear that the store can have sold with this many bosses beaten. */
export function outfits(bossesBeaten) {
  const canBeOwned = (ware) => ware.id === rulebook.content.hero.weapon || ware.isOnSaleAfter(bossesBeaten);
  const ownable = (kind) =>
    idsOf(rulebook.items.all.filter((ware) => ware.row.kind === kind && canBeOwned(ware)));
  const gearSets = ownable('gear').reduce((sets, gear) => sets.flatMap((set) => [set, [...set, gear]]), [[]]);
  return ownable('weapon').flatMap((weapon) => gearSets.map((gear) => [weapon, ...gear]));
}

/**
 * Every way to fill an outfit's slots. A slot that is empty or holds a bomb is no better than one with
 * a Potion that is never drunk, so these cover all bags.
 */
export function fullBags(outfit, bossesBeaten) {
  const slots = heroWith(outfit).capacity;
  const mostDowns = phoenixDown.isOnSaleAfter(bossesBeaten) ? Math.min(slots, phoenixDown.row.limit) : 0;
  const bags = [];
  for (let downs = 0; downs <= mostDowns; downs++) {
    for (let supers = 0; supers + downs <= slots; supers++) {
      const potions = slots - supers - downs;
      bags.push([
        ...times(downs, 'phoenix-down'),
        ...times(supers, 'super-potion'),
        ...times(potions, 'potion'),
      ]);
    }
  }
  return bags;
}
