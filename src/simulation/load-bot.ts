import { once } from 'node:events';
import { statSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { InputError, messageOf } from '../engine/errors.js';
import { printable } from '../engine/words.js';
import { type Contestant, usersBot } from './contestant.js';

/** The name of a built-in bot has no dot or slash. */
export function isPath(text: string): boolean {
  return /[./\\]/.test(text);
}

/** Loads a user's bot from an ES or CommonJS module. It runs with all of the user's rights. */
export async function loadBot(path: string): Promise<Contestant> {
  const file = resolve(path);
  if (!isFile(file)) {
    throw new InputError(`There is no bot file at ${printable(file)}. Check the path given to --bot.`);
  }
  const exported = defaultOf(await importBot(file));
  // A compiler that turns a default export into CommonJS puts it one level further down.
  const bot = typeof exported === 'function' ? exported : defaultOf(exported);
  if (typeof bot === 'function') return usersBot(path, bot);
  throw new InputError(
    `${printable(path)} exports no bot. Make a function (frame, random) => choiceId its default export or its module.exports.`,
  );
}

function isFile(path: string): boolean {
  try {
    return statSync(path).isFile();
  } catch {
    return false;
  }
}

async function importBot(file: string): Promise<unknown> {
  try {
    // Node would end quietly, with status 0, if the module waited on something that can never come.
    const stalled = once(process, 'beforeExit').then(() => Promise.reject(new Error('it waits for ever')));
    return await Promise.race([import(pathToFileURL(file).href), stalled]);
  } catch (cause) {
    const [reason = ''] = messageOf(cause).split('\n');
    const kind = cause instanceof SyntaxError ? 'has a syntax error' : 'could not be loaded';
    const advice = 'Run it with node to see where.';
    throw new InputError(`The bot ${printable(file)} ${kind} (${printable(reason)}). ${advice}`, { cause });
  }
}

function defaultOf(module: unknown): unknown {
  return typeof module === 'object' && module !== null && 'default' in module ? module.default : undefined;
}
