import { CommanderError } from 'commander';
import { InputError, messageOf } from '../engine/errors.js';
import { capitalised, printable } from '../engine/words.js';
import { guardAgainstSmallIcu } from '../text/small-icu.js';
import { mayHaveTerminal } from '../ui/display.js';
import { Interrupted, PlayerLeft } from '../ui/interrupted.js';
import { ReaderGone } from '../ui/lines/output.js';
import { surviveHangUp } from '../ui/terminal/hang-up.js';
import { divertUserOutput } from '../ui/user-output.js';
import { flagsOf } from './flags.js';
import { buildProgram } from './program.js';

const LINGERING_MILLISECONDS = 500;

/** Runs the command. Whatever goes wrong becomes a plain sentence and an exit status. */
export async function main(args: readonly string[]): Promise<void> {
  // Each write hears of its own failure. Unheard, the stream's event would end in a stack trace.
  process.stdout.on('error', () => {});
  process.stderr.on('error', () => {});
  process.on('uncaughtException', (error) => {
    // Said last, after the terminal has been put back, or the words would vanish with the screen.
    process.once('exit', () => report(error));
    process.exit();
  });
  guardAgainstSmallIcu();
  try {
    if (mayHaveTerminal()) surviveHangUp();
    const program = await buildProgram(args);
    program.hook('preAction', (_, command) => divertUserOutput(flagsOf(command)));
    await program.parseAsync(args, { from: 'user' });
  } catch (error) {
    report(error);
  }
}

/** For after `main`. A timer that a user's game has left running would keep the process alive for ever. */
export function exitSoon(): void {
  const exitIfStillAlive = () => setTimeout(() => process.exit(), LINGERING_MILLISECONDS).unref();
  process.stdout.write('', () => process.stderr.write('', exitIfStillAlive));
}

/** Sets the status rather than exiting, which would cut piped output short. */
function report(error: unknown): void {
  if (error instanceof ReaderGone || error instanceof PlayerLeft) return;
  if (error instanceof CommanderError && error.exitCode === 0) return;
  if (error instanceof Interrupted) {
    process.exitCode = error.exitStatus;
    return;
  }
  process.exitCode = error instanceof InputError || error instanceof CommanderError ? 2 : 1;
  const message = error instanceof CommanderError ? inSentences(error) : messageOf(error);
  if (message) process.stderr.write(`${printable(message)}\n`);
}

function inSentences({ code, message }: CommanderError): string {
  if (code === 'commander.help') return '';
  const [fault = '', advice] = message.replace(/^error: /, '').split('\n(');
  const cause = capitalised(fault.slice(0, 200)).replace(/\.?$/, '.');
  return `${cause} ${advice?.replace(/\)$/, '') ?? 'Add --help to see how to use it.'}`;
}
