import { isFolder, moduleFile } from '../authoring/modules/sources.js';
import { InputError } from '../engine/errors.js';
import type { Ruleset } from '../engine/ruleset.js';
import { builtInBot, type Contestant } from './contestant.js';
import { ExecBot } from './processes/exec-bot.js';
import type { Housing } from './processes/housing.js';
import { ModuleBot } from './processes/module-bot.js';
import { shellCommand } from './processes/process-tree.js';

const EXEC = 'exec:';
const PYTHON = process.platform === 'win32' ? 'python' : 'python3';

/** The bot that a typed BOT names. Nothing is started until it has to play. Throws an InputError if there is none. */
export function contestantFor(typed: string, ruleset: Ruleset, housing: Housing): Contestant {
  if (typed.startsWith(EXEC)) {
    const command = typed.slice(EXEC.length).trim();
    if (command) return new ExecBot(typed, shellCommand(command), housing);
    throw new InputError('exec: needs a command, in quotes if it has spaces: "exec:python3 bot.py".');
  }
  // The name of a built-in bot has no dot or slash.
  const isBuiltIn = ruleset.advisor.bots().some(({ name }) => name === typed);
  if (isBuiltIn || !(/[./\\]/.test(typed) || isFolder(typed))) return builtInBot(ruleset, typed);
  const file = moduleFile(typed, 'bot');
  // -u spares a beginner from flushing each answer, and -B leaves no __pycache__ for `class/*` to find.
  if (/\.py$/i.test(typed)) return new ExecBot(typed, [PYTHON, '-uB', file], housing);
  return new ModuleBot(typed, file, housing);
}
