import type { ScorePart } from '../../engine/frame.js';
import type { Quest } from './quest.js';

export const POINTS = { boss: 250, level: 20, win: 500, thrift: 200, turnsPerBoss: 200 };

/** The bonuses come only with a win, so dying early and frugally earns nothing. */
export function scoreParts({ plot, hero, phase }: Quest, turns: number): ScorePart[] {
  const earned = [
    { label: 'Bosses beaten', points: POINTS.boss * plot.bossesBeaten },
    { label: 'Levels gained', points: POINTS.level * (hero.prowess.level - 1) },
  ];
  if (phase.name !== 'ended') return earned;
  return [
    ...earned,
    { label: 'The tale finished', points: POINTS.win },
    { label: 'Few turns', points: Math.max(0, POINTS.turnsPerBoss * plot.bossesBeaten - turns) },
    { label: 'Little waste', points: Math.max(0, POINTS.thrift - plot.waste) },
  ];
}

/** Ten points of healing poured away count as much as one gold thrown away. */
export function wasteOfSpilling(health: number): number {
  return Math.floor(health / 10);
}
