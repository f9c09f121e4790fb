import { standIn } from '../../../src/games/hero-quest/adventurer.js';
import { Battle, TACTICS } from '../../../src/games/hero-quest/battle/battle.js';
import { GEAR, WEAPONS } from '../../../src/games/hero-quest/ids.js';
import { MOST_PHOENIX_DOWNS, STOCK } from '../../../src/games/hero-quest/items.js';
import { heroWith, times } from './scenes.js';

const ignore = () => {};

/**
 * Luck that favours the hero: every blow that can land does, with the weapon's roll given by `rollOf`,
 * and the boss rolls its lowest. An escape always fails, which makes Run a way to pass a turn. One that
 * worked would only end the attempt: the boss heals, and the hero is back with some other loadout.
 */
function favouring(battle, tactic, rollOf) {
  return {
    roll: (dice) => (dice === battle.foe.breed.attack ? dice.low : rollOf(dice)),
    happens: (chance) => chance >= 1 || (chance > 0 && tactic !== 'run'),
  };
}

const copyOf = ({ hero, foe }) => Battle.resume(standIn(hero), foe);

const stateOf = (battle) => ({ hero: battle.hero.save(), foe: battle.save() });

/**
 * Whether any sequence of choices wins any of these battles, with the best luck.
 *
 * Where a boss's moves don't depend on its health, more health for the hero and less for the boss is
 * never worse: the hero can copy any line of play, passing where a potion would be refused, and one who
 * dies later rises later, with the same Phoenix Down. So the best rolls are the best luck, and a state
 * is dropped when another with the same bag and the same moves to come is at least as good in both.
 */
export function canWin(battles, changes = {}) {
  const fronts = new Map();
  const queue = [];
  const consider = (state) => {
    const { hero, foe } = state;
    const key = `${hero.items.toSorted()} ${hero.woundUp} ${foe.move} ${foe.beat} ${foe.killingBlows}`;
    const front = fronts.get(key) ?? [];
    const beats = (a, b) => a.hero.health >= b.hero.health && a.foe.health <= b.foe.health;
    if (front.some((other) => beats(other, state))) return;
    for (const other of front) other.isDropped = beats(state, other);
    fronts.set(key, [...front.filter((other) => !other.isDropped), state]);
    queue.push(state);
  };
  for (const battle of battles) {
    const start = stateOf(battle);
    consider({ ...start, foe: { ...start.foe, ...changes } });
  }
  for (const state of queue) {
    if (state.isDropped) continue;
    for (const tactic of TACTICS) {
      const battle = copyOf(state);
      if (battle.obstacleTo(tactic)) continue;
      const result = battle.take(
        tactic,
        favouring(battle, tactic, (dice) => dice.high),
        ignore,
      );
      if (result === 'won') return true;
      if (!result) consider(stateOf(battle));
    }
  }
  return false;
}

/**
 * The fewest Phoenix Downs that any win uses, over every roll of the weapon. The hero is healed for
 * nothing before each turn, which can only help, so potions do no more than pass a turn as Guard does.
 */
export function fewestRevivals(start, changes = {}) {
  const first = stateOf(start);
  const queue = [{ ...first, foe: { ...first.foe, ...changes } }];
  const seen = new Set();
  let fewest = Infinity;
  for (const state of queue) {
    const turn = (tactic, rollOf) => {
      const battle = copyOf(state);
      const result = battle.take(tactic, favouring(battle, tactic, rollOf), ignore);
      const left = battle.hero.count('phoenix-down');
      if (result === 'won') fewest = Math.min(fewest, start.hero.count('phoenix-down') - left);
      const key = `${battle.foe.health} ${battle.move} ${battle.killingBlows} ${left} ${battle.hero.woundUp}`;
      if (result || seen.has(key)) return;
      seen.add(key);
      battle.hero.heal();
      queue.push(stateOf(battle));
    };
    let faces = [];
    turn('guard');
    turn('fight', (dice) => {
      faces = dice.faces.slice(1);
      return dice.low;
    });
    for (const face of faces) turn('fight', () => face);
  }
  return fewest;
}

/** Every weapon with every set of gear that the store can have sold with this many bosses beaten. */
export function outfits(bossesBeaten) {
  const isOnSale = (ware) => ware === 'dagger' || STOCK[ware].after <= bossesBeaten;
  const gearSets = GEAR.filter(isOnSale).reduce(
    (sets, gear) => sets.flatMap((set) => [set, [...set, gear]]),
    [[]],
  );
  return WEAPONS.filter(isOnSale).flatMap((weapon) => gearSets.map((gear) => [weapon, ...gear]));
}

/**
 * Every way to fill an outfit's slots. A slot that is empty or holds a bomb is no better than one with
 * a Potion that is never drunk, so these cover all bags.
 */
export function fullBags(outfit, bossesBeaten) {
  const slots = heroWith(outfit).capacity;
  const mostDowns = STOCK['phoenix-down'].after <= bossesBeaten ? Math.min(slots, MOST_PHOENIX_DOWNS) : 0;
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
