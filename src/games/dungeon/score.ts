import type { ScorePart } from '../../engine/frame.js';
import { FRIENDLY_KINDS, MONSTERS_OF_A_KIND } from './content.js';
import type { Catcher } from './creatures.js';
import type { Room } from './room.js';

export const POINTS = {
  octopod: 5,
  evolution: 100,
  escape: 500,
  health: 10,
  monsterLeftFree: 10,
  /** Less one a turn. */
  speed: 500,
} as const;

/** Most of the score comes only with the escape, so that any win outranks any loss. */
export function scoreParts(player: Catcher, room: Room, turns: number): ScorePart[] {
  const earned = [
    { label: 'Octopods beaten', points: POINTS.octopod * (MONSTERS_OF_A_KIND - room.countOf('octopod')) },
    { label: 'An evolved monster', points: player.champion ? POINTS.evolution : 0 },
  ];
  if (!room.skeletor.isDefeated) return earned;
  const leftFree = FRIENDLY_KINDS.reduce((total, kind) => total + room.countOf(kind), 0);
  return [
    ...earned,
    { label: 'Escape', points: POINTS.escape },
    { label: 'Speed', points: Math.max(0, POINTS.speed - turns) },
    { label: 'Health left', points: POINTS.health * player.health },
    { label: 'Monsters left in peace', points: POINTS.monsterLeftFree * leftFree },
  ];
}
