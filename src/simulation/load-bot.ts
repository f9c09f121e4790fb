import { InputError } from '../engine/errors.js';
import { printable } from '../engine/words.js';
import { loadModule } from '../modules/load-module.js';
import { type Contestant, usersBot } from './contestant.js';

/** The name of a built-in bot has no dot or slash. */
export function isPath(text: string): boolean {
  return /[./\\]/.test(text);
}

/** Loads a user's bot from a JavaScript or TypeScript module. It runs with all of the user's rights. */
export async function loadBot(path: string): Promise<Contestant> {
  const bot = await loadModule(path, 'bot');
  if (typeof bot === 'function') return usersBot(path, bot);
  throw new InputError(
    `${printable(path)} exports no bot. Make a function (frame, random) => choiceId its default export or its module.exports.`,
  );
}
