// The process that a user's module plays in. It is sent the state of `random` before each game, then Frames.
import { setImmediate as nextTurnOfEventLoop } from 'node:timers/promises';
import { loadModule } from '../../authoring/modules/load-module.js';
import { placeOf } from '../../authoring/modules/place.js';
import { enterFolderOf, isScript } from '../../authoring/modules/sources.js';
import { messageOf } from '../../engine/errors.js';
import type { Frame } from '../../engine/frame.js';
import { Rng } from '../../engine/rng.js';
import { BUILT_IN_USE } from '../built-in-use.js';
import { type BotFault, badChoice, crash } from '../fault.js';
import { BlockingLines } from './blocking-lines.js';
import type { HostLine, Reply } from './module-bot.js';
import { descendantsOf, signalEach } from './process-tree.js';

type UserBot = (frame: Frame, random: () => number) => unknown;

const channel = new BlockingLines(3, 3);
let isLeaving = false;
let usesBuiltIn = false;

function reply(message: Reply): void {
  const line: HostLine = [message, usesBuiltIn];
  channel.write(`${JSON.stringify(line)}\n`);
}

/** Says why the process is ending, once. */
function giveUp(fault: BotFault): void {
  if (isLeaving) return;
  isLeaving = true;
  reply({ ...fault, isFatal: true });
}

async function load(file: string): Promise<UserBot> {
  enterFolderOf(file);
  const bot = await loadModule(file, 'bot').catch((error) => {
    if (isScript(file)) throw error;
    throw new Error(`${messageOf(error)} A bot in another language is given as "exec:COMMAND".`);
  });
  if (typeof bot === 'function') return (frame, random) => bot(frame, random);
  throw new Error(
    `${file} exports no bot. Make a function (frame, random) => choiceId its default export or its module.exports.`,
  );
}

async function answer(bot: UserBot, line: string, random: () => number): Promise<Reply> {
  try {
    const choice = await bot(JSON.parse(line), random);
    // The bot may have changed its own copy of the Frame.
    return typeof choice === 'string' ? choice.slice(0, 1000) : badChoice(choice, JSON.parse(line));
  } catch (error) {
    return { ...crash(error), place: placeOf(error) };
  }
}

async function play(bot: UserBot): Promise<void> {
  let rng = Rng.fromSeed('', 'bot');
  const random = () => rng.fraction();
  process.on('beforeExit', () => giveUp({ kind: 'timeout', deed: 'returned a promise that never settles' }));
  reply(true);
  for (let line = channel.read(); line !== undefined; line = channel.read()) {
    if (line.startsWith('[')) {
      rng = new Rng(JSON.parse(line));
      // Reading blocks, so this is when the bot's timers run and its logging is flushed.
      await nextTurnOfEventLoop();
    } else reply(await answer(bot, line, random));
  }
  isLeaving = true;
  // It may have left a timer running, which would keep the process alive.
  process.stdout.write('', () => process.stderr.write('', () => process.exit()));
}

BUILT_IN_USE.subscribe(() => {
  usesBuiltIn = true;
});
process.on('uncaughtException', (error) => {
  giveUp({ ...crash(error), place: placeOf(error) });
  process.exit(1);
});
process.on('exit', (status) => {
  signalEach(descendantsOf(process.pid), 'SIGKILL');
  const advice = "It must return a choice's id.";
  giveUp({ kind: 'exit', deed: `called process.exit(${status})`, advice, place: placeOf(new Error()) });
});
load(process.argv[2] ?? '').then(play, (error) => giveUp({ kind: 'load', deed: messageOf(error) }));
