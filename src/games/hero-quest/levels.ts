/** The experience at which each level begins. */
export const LEVEL_STARTS = [0, 3, 8, 15, 24, 35];

const FIRST_ATTACK = 10;
const FIRST_SPEED = 2;

export interface Prowess {
  readonly level: number;
  readonly attack: number;
  readonly speed: number;
}

export function prowessOf(experience: number): Prowess {
  const gained = LEVEL_STARTS.findLastIndex((start) => start <= experience);
  return { level: 1 + gained, attack: FIRST_ATTACK + 2 * gained, speed: FIRST_SPEED + gained };
}

/** What foes add to keep up with the hero. It is always less than the hero gained. */
export function growthBehind({ attack, speed }: Prowess): { strength: number; speed: number } {
  return { strength: (attack - FIRST_ATTACK) / 2, speed: Math.floor(((speed - FIRST_SPEED) * 2) / 3) };
}
