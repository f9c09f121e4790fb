import { HEALING } from '../items.js';
import type { Battle, Tactic } from './battle.js';
import { isBoss } from './foes.js';
import { MOVE_TABLE } from './moves.js';
import { chanceToEscape, chanceToHitFoe, rangeToFoe, rangeToHero, throughArmour } from './odds.js';

/** A sensible way to fight, as rules of thumb. Each has a name, so that a hint can explain it. */
export interface Play {
  readonly tactic: Tactic;
  readonly why: 'finish' | 'hopeless' | 'doomed' | 'danger' | 'parry' | 'lull' | 'costly' | 'press';
}

/** A fight that would cost this much health is worth a bomb, or a good chance to leave. */
const DEAR_FIGHT = 22;

export function sensiblePlay(battle: Battle): Play {
  if (isHopeless(battle)) return { tactic: 'run', why: 'hopeless' };
  if (battle.move === 'doom') return { tactic: 'fight', why: 'doomed' };
  if (canFinish(battle) && chanceToHitFoe(battle) === 1) return { tactic: 'fight', why: 'finish' };
  return isBoss(battle.foe.breed.kind) ? againstBoss(battle) : againstBeast(battle);
}

/** The health that fighting on to the end can be expected to cost, roughly. */
export function costOfFighting(battle: Battle): number {
  const { hero, foe } = battle;
  const { cycle } = foe.breed.habits;
  const force = cycle.reduce((sum, move) => sum + MOVE_TABLE[move].force, 0) / cycle.length;
  const blow = (foe.breed.attack.mean * force) / (hero.wears('breastplate') ? 2 : 1);
  const turns = blowsNeeded(battle) / (chanceToHitFoe(battle) || 1) / hero.blowsPerTurn;
  return Math.max(0, turns - (hero.mustWindUp ? 0 : 1)) * blow * foe.chanceToHit(hero);
}

/** Plain blows of middling strength; Infinity if none gets through. */
export function blowsNeeded(battle: Battle): number {
  return Math.ceil(battle.foe.health / rangeToFoe(battle, throughArmour).mean);
}

function againstBoss(battle: Battle): Play {
  const { hero } = battle;
  const { opening, ifGuarded } = MOVE_TABLE[battle.move];
  if (ifGuarded && hero.health > rangeToHero(battle, true).high) return { tactic: 'guard', why: 'parry' };
  if (isInDanger(battle)) {
    const drink = savingDrink(battle);
    if (drink) return { tactic: drink, why: 'danger' };
    if (!canFinish(battle) && hero.count('phoenix-down') === 0) return { tactic: 'run', why: 'danger' };
  }
  if (opening > 0) return { tactic: 'fight', why: 'press' };
  const isThirsty = hero.health <= HEALING.potion && !battle.obstacleTo('potion');
  return { tactic: isThirsty ? 'potion' : 'guard', why: 'lull' };
}

function againstBeast(battle: Battle): Play {
  const { hero } = battle;
  const getaway = chanceToEscape(battle);
  const hasBomb = !battle.obstacleTo('bomb');
  if (isInDanger(battle)) {
    const safe = getaway === 1 ? 'run' : hasBomb ? 'bomb' : savingDrink(battle);
    const gamble = canFinish(battle) && chanceToHitFoe(battle) > getaway ? 'fight' : 'run';
    return { tactic: safe ?? gamble, why: 'danger' };
  }
  if (canFinish(battle)) return { tactic: 'fight', why: 'finish' };
  const cost = costOfFighting(battle);
  if (hasBomb && cost >= DEAR_FIGHT) return { tactic: 'bomb', why: 'costly' };
  if (hero.health - cost < DEAR_FIGHT || (cost >= DEAR_FIGHT && getaway === 1)) {
    return { tactic: 'run', why: 'costly' };
  }
  const canParry = MOVE_TABLE[battle.move].ifGuarded && blowsNeeded(battle) > 1;
  return canParry ? { tactic: 'guard', why: 'parry' } : { tactic: 'fight', why: 'press' };
}

function isHopeless(battle: Battle): boolean {
  const { hero, foe } = battle;
  if (blowsNeeded(battle) === Infinity || battle.killingBlows > hero.count('phoenix-down')) return true;
  const hasReserves = hero.count('phoenix-down') + hero.count(hero.potionFor('potion')) > 0;
  return foe.recoversWhenLeft && !hasReserves && costOfFighting(battle) > hero.health + HEALING.potion;
}

function isInDanger(battle: Battle): boolean {
  return battle.hero.health <= rangeToHero(battle).high;
}

function canFinish(battle: Battle): boolean {
  return !battle.hero.mustWindUp && rangeToFoe(battle).low >= battle.foe.health;
}

/** The cheaper potion that leaves the hero standing after the next blow, with something to spare. */
function savingDrink(battle: Battle): Tactic | undefined {
  const { hero, foe } = battle;
  const worst = rangeToHero(battle).high;
  const order = isBoss(foe.breed.kind)
    ? (['super-potion', 'potion'] as const)
    : (['potion', 'super-potion'] as const);
  return order.find(
    (potion) =>
      hero.count(potion) > 0 &&
      !battle.obstacleTo(potion) &&
      Math.min(hero.maxHealth, hero.health + HEALING[potion]) > worst,
  );
}
