import { Dice } from '../engine/dice.js';
import { InputError } from '../engine/errors.js';
import { Rng } from '../engine/rng.js';
import { checkedSeed, LONGEST_SEED } from '../engine/settings.js';
import { grouped } from '../engine/words.js';

const MOST_GAMES = 10_000_000;

export const DEFAULT_GAMES = 1000;

export function checkedCount(what: string, count: unknown, most: number): number {
  if (typeof count === 'number' && Number.isInteger(count) && count >= 1 && count <= most) return count;
  throw new InputError(`${what} must be a whole number from 1 to ${grouped(most)}.`);
}

export function checkedGames(games: unknown): number {
  return checkedCount('The number of games', games, MOST_GAMES);
}

/** Gives the seed of each game of a run, by its number from 1. */
export function gameSeeds(runSeed: string): (number: number) => string {
  const seed = checkedSeed(runSeed);
  // `--seed` must have room for any game's number too.
  const fits = [...`${seed}-${MOST_GAMES}`].length <= LONGEST_SEED;
  const prefix = fits ? seed : Rng.fromSeed(seed, 'games').roll(new Dice(0, 2 ** 32));
  return (number) => `${prefix}-${number}`;
}
