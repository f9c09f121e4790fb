import { Dice, type Luck, pickFrom } from '../../../engine/dice.js';
import type { Adventurer } from '../adventurer.js';
import { BEASTS, type BossId, FACINGS, type Facing, type FoeId } from '../ids.js';
import { growthBehind } from '../levels.js';
import { Battle } from './battle.js';
import { BEAST_TABLE, BOSS_TABLE } from './bestiary.js';
import { type FoeRecord, foeFrom, habitsOf } from './foes.js';

/** Added to both ends of a monster's attack. */
const TEMPER = new Dice(0, 3);

/** Half of all monsters are looking straight at the hero. */
const FACING_DIE: readonly Facing[] = ['toward', 'toward', 'away', ...FACINGS];

type Names = Readonly<Record<FoeId, { readonly name: string }>>;

/** Rolls, in this order, a monster's kind, health, temper, speed and facing. */
export function meetBeast(hero: Adventurer, names: Names, luck: Luck): Battle {
  const { level } = hero.prowess;
  const growth = growthBehind(hero.prowess);
  const kind = pickFrom(
    BEASTS.filter((id) => BEAST_TABLE[id].levels[0] <= level && level <= BEAST_TABLE[id].levels[1]),
    luck,
  );
  const row = BEAST_TABLE[kind];
  const health = luck.roll(row.health) + growth.strength;
  const { low, high } = row.attack.plus(luck.roll(TEMPER) + Math.floor(growth.strength / 2));
  const speed = luck.roll(row.speed) + growth.speed;
  const figures = { health, maxHealth: health, usualAttack: [low, high], speed, armour: row.armour } as const;
  return opening(hero, { kind, name: names[kind].name, ...figures }, pickFrom(FACING_DIE, luck));
}

/** A boss is made anew for each meeting, which is how it heals when the hero runs. */
export function meetBoss(hero: Adventurer, names: Names, kind: BossId): Battle {
  const row = BOSS_TABLE[kind];
  const growth = growthBehind(hero.prowess);
  const health = row.health + row.healthPerLevel * growth.strength;
  const figures = {
    health,
    maxHealth: health,
    usualAttack: [row.attack.low, row.attack.high],
    speed: row.speed + growth.speed,
    armour: row.armour > 0 ? row.armour + growth.strength : 0,
  } as const;
  return opening(hero, { kind, name: names[kind].name, ...figures }, 'toward');
}

function opening(hero: Adventurer, record: FoeRecord, facing: Facing): Battle {
  const { cycle, killingBlows = 0 } = habitsOf(record.kind);
  return new Battle(hero, foeFrom(record, hero), { facing, move: cycle[0], beat: 0, killingBlows });
}
