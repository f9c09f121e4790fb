import { Dice } from '../../engine/dice.js';
import { Grid, type Point } from '../../engine/grid.js';
import type { DungeonMonster, FriendlyKind, FriendlyMonster, MonsterKind, Stats } from './frame.js';

export const MODE_ID = 'dungeon';

export const ROOM = new Grid(20, 10);
export const FLOOR = '.';

export const FRIENDLY_KINDS: readonly FriendlyKind[] = ['bugbear', 'platypie', 'emoo'];
export const ORDINARY_KINDS: readonly Exclude<MonsterKind, 'skeletor'>[] = [...FRIENDLY_KINDS, 'octopod'];

export const KINDS: Record<MonsterKind, { readonly name: string; readonly symbol: string }> = {
  bugbear: { name: 'Bugbear', symbol: 'B' },
  platypie: { name: 'Platypie', symbol: 'P' },
  emoo: { name: 'Emoo', symbol: 'E' },
  octopod: { name: 'Octopod', symbol: 'O' },
  skeletor: { name: 'Skeletor', symbol: 'S' },
};

export const EVOLVED_MODIFIERS: Record<FriendlyKind, number> = { bugbear: 1, platypie: 2, emoo: 3 };

export const MONSTERS_OF_A_KIND = 10;
export const CATCHES_TO_EVOLVE = 5;
export const ORDINARY_SKILL = new Dice(1, 3);
export const ORDINARY_HEALTH = new Dice(3, 6);

/** Anyone who can fight. Only Skeletor and evolved monsters have a modifier. */
export interface Fighter extends Stats {
  readonly modifier?: number;
}

export const PLAYER: Stats = { skill: 6, health: 10 };
export const SKELETOR = { kind: 'skeletor', skill: 10, health: 20, modifier: 2 } as const;

export function skeletorSquare(exitRow: number): Point {
  return { x: ROOM.width - 1, y: exitRow };
}

export function isFriendly(monster: DungeonMonster): monster is FriendlyMonster {
  return monster.kind in EVOLVED_MODIFIERS;
}

export function nameOf(kind: MonsterKind): string {
  return KINDS[kind].name;
}
