import type { Command } from 'commander';
import { firstAttemptAt, isStillOpen } from '../../app/daily.js';
import { historyOf } from '../../app/history.js';
import { requestedSeed } from '../../app/launcher.js';
import { startRace } from '../../app/rivals/start-race.js';
import { dailySeed, isDailySeed } from '../../app/seeds.js';
import { Session } from '../../app/session.js';
import { seededGame } from '../../app/store.js';
import { isGamePath } from '../../authoring/games/mode.js';
import type { RunFlags } from '../../bots/jobs/planning.js';
import { refuseForfeit } from '../../bots/match.js';
import { InputError } from '../../engine/errors.js';
import type { Ruleset } from '../../engine/ruleset.js';
import type { Options } from '../../engine/settings.js';
import { GAME_IDS, ruleSetsOf } from '../../games/index.js';
import { Archive } from '../../storage/archive.js';
import { findGame, findRuleset } from '../../storage/find-game.js';
import { pathsIn } from '../../storage/output-file.js';
import { replayFile, writeReplay } from '../../storage/replays/replay-file.js';
import { isByKeyboard, usesScreen } from '../../ui/display.js';
import { pleaseWait, printLines, warn } from '../../ui/lines/print.js';
import { resultLine } from '../../ui/summaries.js';
import { type GameFlags, newLauncher, reportStoppedRecording, runApp, showGame } from '../assemble.js';
import { catalogue } from '../catalogue.js';
import { flagsOf, gameOptionsIn } from '../flags.js';
import { LocalRivalFinder } from '../rival-finder.js';
import { playOneGame } from '../run-bots.js';
import { gameCommand } from './play.js';

interface PlayFlags extends GameFlags, RunFlags {
  readonly pack?: string;
  readonly bot?: string;
  readonly rival?: string;
}

/** Declares a command for each game, or for the user's game whose path was `typed`. */
export function declare(program: Command, typed = ''): void {
  for (const mode of isGamePath(typed) ? [typed] : GAME_IDS) {
    const command = gameCommand(program, mode, ruleSetsOf(mode));
    command.action(() => {
      const flags = flagsOf<PlayFlags>(command);
      const inputs = pathsIn([mode, flags.pack, flags.bot, flags.rival]);
      return play(mode, gameOptionsIn(flags, ruleSetsOf(mode)), { ...flags, inputs });
    });
  }
}

async function play(mode: string, options: Options, flags: PlayFlags): Promise<void> {
  if (flags.rival !== undefined) return race(mode, options, flags.rival, flags);
  const ruleset = await findRuleset(mode, options, warn);
  if (['bot', 'moveTime', 'startTime', 'text'].some((flag) => flag in flags)) return watchBot(ruleset, flags);
  const launcher = newLauncher(catalogue());
  await runApp(launcher, flags, launcher.start(ruleset, flags));
}

/** `MODE --rival BOT|REPLAY`. */
async function race(mode: string, options: Options, rival: string, flags: PlayFlags): Promise<void> {
  const game = await findGame(mode);
  if (!game.takesRivals) throw new InputError(`${game.title} can't be raced. --rival is for monster-run.`);
  if ('bot' in flags)
    throw new InputError('--rival is for a game that you play, so it cannot go with --bot. Use one.');
  const launcher = newLauncher(catalogue());
  const finder = new LocalRivalFinder(launcher.openStore, flags);
  const explain = (why: string) => launcher.isByKeyboard && pleaseWait(why);
  await runApp(launcher, flags, await startRace(launcher, finder, { rival, mode, options }, flags, explain));
}

/** Has a bot play one game, and then shows it. It enters no save and no score. */
async function watchBot(ruleset: Ruleset, flags: PlayFlags): Promise<void> {
  const { bot, name, test, save } = flags;
  if (bot === undefined)
    throw new InputError('--move-time, --start-time and --text are for a bot. Add --bot.');
  if (save !== undefined) throw new InputError("A bot's game is not saved. Use --record FILE to keep it.");
  const record = flags.record === undefined ? undefined : replayFile(flags.record, flags.inputs);
  const seed = requestedSeed(flags);
  if (isByKeyboard()) refuseScouting(ruleset, seed);
  const played = await playOneGame(ruleset, { bot, seed, name, showsLogs: true }, flags);

  const session = Session.start(ruleset, { seed: played.seed, name }, test ? ['test'] : []);
  session.retrace(played.choices ?? []);
  const recordingProblem = record && writeReplay(record.path, session);
  const history = played.fault?.kind === 'load' ? undefined : historyOf(session);
  if (history) await showGame({ ruleset, settings: session.game.settings, ...history }, flags);
  // The screen leaves nothing behind it, and a made-up seed is needed to see the game again.
  if (history && usesScreen(flags)) await printLines([resultLine(session.frame, played.seed)]);
  reportStoppedRecording(recordingProblem);
  refuseForfeit(played);
}

/** A bot's game would give away the dice of a daily, today's or one to come, that the player has yet to finish. */
function refuseScouting(ruleset: Ruleset, seed: string): void {
  if (!isDailySeed(seed) || seed < dailySeed()) return;
  if (isStillOpen(firstAttemptAt(seededGame(ruleset, { seed }), Archive.of(catalogue()))))
    throw new InputError('A bot would give away this daily. Finish it first, or give another --seed.');
}
