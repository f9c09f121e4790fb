import { POINTS } from '../score.js';

export const RULES: readonly string[] = [
  'Escape the dungeon. Its exit is somewhere in the right wall, and Skeletor (skill 10+2, health 20) ' +
    'stands in front of it. Only an evolved monster can fight him: without one, he throws you back to the start.',
  'Move with W, A, S and D. You see what a square holds by stepping on it. You hear how many monsters are ' +
    'on the eight squares around you, and you are warned when Skeletor is one of them.',
  'Bugbears, Platypies and Emoos are friendly: ten of each, with skill 1 to 3 and health 3 to 6. A die of ' +
    "at least a monster's skill catches it; on less it flees for good. One that you leave waits on its square.",
  'Five of a kind evolve into one monster with their total skill and health, and a modifier: 1 for ' +
    'Bugbears, 2 for Platypies, 3 for Emoos. It replaces any earlier one. Which five you choose decides the game.',
  'In each round of a battle both sides add a die to their skill and modifier, and the lower total loses ' +
    '1 health. You fight the ten Octopods yourself, with skill 6, and your wounds never heal.',
  'You lose if you or your evolved monster are beaten, or if you have none and too few monsters are left ' +
    'to make one.',
  `You score ${POINTS.octopod} an Octopod and ${POINTS.evolution} for having an evolved monster. Escaping adds ` +
    `${POINTS.escape}, ${POINTS.speed} more less one a turn, ${POINTS.health} for each health you have left, ` +
    `and ${POINTS.monsterLeftFree} for each friendly monster still in the room.`,
];
