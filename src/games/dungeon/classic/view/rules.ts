import { capitalised, listed, withArticle } from '../../../../engine/words.js';
import type { ScatteredRow } from '../content/shape.js';
import type { DungeonRulebook } from '../rules/rulebook.js';
import { DungeonWording, inWords } from '../rules/wording.js';

/** The rules, a paragraph an entry. */
export function rulesOf(rulebook: DungeonRulebook): string[] {
  const words = new DungeonWording(rulebook);
  const { boss, hero, points } = rulebook.content;
  const [friendly, hostile] = [
    Object.values(rulebook.content.friendly),
    Object.values(rulebook.content.hostile),
  ];
  const modifiers = friendly.map(({ name, modifier }) => `${modifier} for ${name}s`).join(', ');
  const foes = listed(hostile.map(({ name, count }) => `the ${inWords(count)} ${name}s`));
  const prizes = [
    ...hostile.map((row) => `${row.points} ${withArticle(row.name)}`),
    `${points.evolution} for having an evolved monster`,
  ];
  return [
    `Escape the dungeon. Its exit is somewhere in the right wall, and ${words.monster(rulebook.boss)} ` +
      `stands in front of it. Only an evolved monster can fight ${boss.text.him}: without one, ${boss.text.he} throws you back to the start.`,
    'Move with W, A, S and D. You see what a square holds by stepping on it. You hear how many monsters are ' +
      `on the eight squares around you, and you are warned when ${boss.name} is one of them.`,
    `${introductionOf(friendly)} A die of at least a monster's skill catches it; on less it flees for good. ` +
      'One that you leave waits on its square.',
    `${capitalised(words.teamSize)} of a kind evolve into one monster with their total skill and health, and a modifier: ` +
      `${modifiers}. It replaces any earlier one. Which ${words.teamSize} you choose decides the game.`,
    'In each round of a battle both sides add a die to their skill and modifier, and the lower total loses ' +
      `1 health. You fight ${foes} yourself, with skill ${hero.skill}, and your wounds never heal.`,
    'You lose if you or your evolved monster are beaten, or if you have none and too few monsters are left ' +
      'to make one.',
    `You score ${listed(prizes)}. Escaping adds ` +
      `${points.escape}, ${points.speed} more less one a turn, ${points.health} for each health you have left, ` +
      `and ${points.monsterLeftFree} for each friendly monster still in the room.`,
  ];
}

/** Kinds with the same numbers share a sentence. */
function introductionOf(friendly: readonly ScatteredRow[]): string {
  const numbersOf = ({ skill, health }: ScatteredRow) =>
    `with skill ${skill.join(' to ')} and health ${health.join(' to ')}`;
  const isLike = (row: ScatteredRow) => (other: ScatteredRow) =>
    other.count === row.count && numbersOf(other) === numbersOf(row);
  return friendly
    .filter((row) => friendly.find(isLike(row)) === row)
    .map((row) => {
      const names = friendly.filter(isLike(row)).map(({ name }) => `${name}s`);
      return `${listed(names)} are friendly: ${inWords(row.count)} of ${names.length > 1 ? 'each' : 'them'}, ${numbersOf(row)}.`;
    })
    .join(' ');
}
