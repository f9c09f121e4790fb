import { startRace } from '../../app/rivals/start-race.js';
import type { RunFlags } from '../../bots/jobs/planning.js';
import { InputError } from '../../engine/errors.js';
import type { Options } from '../../engine/settings.js';
import { pleaseWait } from '../../ui/lines/print.js';
import type { GameFlags } from '../assemble.js';
import { newLauncher, openArchive, runApp } from '../assemble.js';
import { findGame } from '../find-game.js';
import { LocalRivalFinder } from './rival-finder.js';

/** `MODE --rival BOT|REPLAY`. */
export async function race(
  mode: string,
  options: Options,
  rival: string,
  flags: GameFlags & RunFlags,
): Promise<void> {
  const game = await findGame(mode);
  if (!game.takesRivals) throw new InputError(`${game.title} can't be raced. --rival is for monster-run.`);
  if ('bot' in flags)
    throw new InputError('--rival is for a game that you play, so it cannot go with --bot. Use one.');
  const finder = new LocalRivalFinder(openArchive, flags);
  const launcher = newLauncher();
  const explain = (why: string) => launcher.isByKeyboard && pleaseWait(why);
  await runApp(flags, await startRace(launcher, finder, { rival, mode, options }, flags, explain));
}
