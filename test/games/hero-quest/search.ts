import { Battle } from '../../../src/games/hero-quest/rules/battle/battle.js';
import { FIGHT, GUARD, RUN, tacticsOf } from '../../../src/games/hero-quest/rules/battle/tactics.js';
import { Adventurer } from '../../../src/games/hero-quest/rules/hero.js';
import { idsOf } from '../../../src/games/hero-quest/rules/wares.js';
import { heroWith, rulebook, times } from './scenes.js';

const ignore = () => {};

const tactics = tacticsOf(rulebook);

const phoenixDown = rulebook.items.get('phoenix-down');

function isOffered(battle, { supply }) {
  return !supply || (supply.affects('blast') ? battle.canThrow(supply) : battle.hero.canDrink(supply));
}

/**
 * Luck that favours the hero: every blow that can land does, with the weapon's roll given by `rollOf`,
 * and the boss rolls its lowest. An escape always fails, which makes Run a way to pass a turn. One that
 * worked would only end the attempt: the boss heals, and the hero is back with some other loadout.
 */
function favouring(battle, tactic, rollOf) {
  return {
    roll: (dice) => (dice === battle.foe.breed.attack ? dice.low : rollOf(dice)),
    happens: (chance) => chance >= 1 || (chance > 0 && tactic !== RUN),
  };
}

const copyOf = ({ hero, decisions, foe }) =>
  Battle.resume(new Adventurer(rulebook, '', hero, decisions), foe);

const stateOf = (battle) => ({
  hero: battle.hero.save(),
  decisions: idsOf(battle.hero.decisions),
  foe: battle.save(),
});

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
    for (const tactic of tactics) {
      const battle = copyOf(state);
      if (!isOffered(battle, tactic)) continue;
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
      const left = battle.hero.spareLives;
      if (result === 'won') fewest = Math.min(fewest, start.hero.spareLives - left);
      const key = `${battle.foe.health} ${battle.move.id} ${battle.repertoire.killingBlows} ${left} ${battle.hero.mustWindUp}`;
      if (result || seen.has(key)) return;
      seen.add(key);
      battle.hero.heal();
      queue.push(stateOf(battle));
    };
    let faces = [];
    turn(GUARD);
    turn(FIGHT, (dice) => {
      faces = dice.faces.slice(1);
      return dice.low;
    });
    for (const face of faces) turn(FIGHT, () => face);
  }
  return fewest;
}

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
