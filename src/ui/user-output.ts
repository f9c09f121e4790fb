import { Console } from 'node:console';
import { Writable } from 'node:stream';
import { guard } from '../authoring/modules/guard.js';
import { type Display, usesScreen } from './display.js';

const MOST_HELD_CHARACTERS = 64 * 1024;

/**
 * Sends what a user's game prints to standard error. While the screen is up on that same terminal, the
 * latest of it is held back until the command ends.
 */
export function divertUserOutput(display: Display): void {
  const writeError = process.stderr.write.bind(process.stderr);
  let held = '';
  const log = new Writable({
    write(chunk: Buffer, _, done) {
      if (process.stderr.isTTY && usesScreen(display) && process.stdin.isRaw) hold(chunk.toString());
      else writeError(chunk);
      done();
    },
  });
  const hold = (text: string) => {
    // Added this late, it runs after the screen has been put away.
    if (held === '') process.once('exit', () => writeError(held));
    held = (held + text).slice(-MOST_HELD_CHARACTERS);
  };
  guard.log = log;
  // We never use the console, so this also catches what a game's timers print between turns.
  globalThis.console = new Console(log);
}
