import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { PtySession } from '../../test/support/pty.js';
import { atMost, BIN, ENV, sideBySide, timed } from './measure.js';

const GAME = [BIN, 'hero-quest', '--seed', 'bench'];

async function toFirstPrompt() {
  const began = performance.now();
  const child = spawn(process.execPath, GAME, { env: ENV });
  await once(child.stdout, 'data');
  const milliseconds = performance.now() - began;
  child.stdin.end();
  await once(child, 'close');
  return milliseconds;
}

async function toFirstScreen() {
  const began = performance.now();
  const game = new PtySession(process.execPath, GAME, { env: ENV });
  await game.until('save and quit');
  const milliseconds = performance.now() - began;
  game.type('q');
  await game.exited;
  return milliseconds;
}

async function bareInTerminal() {
  const began = performance.now();
  await new PtySession(process.execPath, ['-e', ''], { env: ENV }).exited;
  return performance.now() - began;
}

export async function startUp() {
  const bare = async () => (await timed(process.execPath, ['-e', ''])).milliseconds;
  return [
    atMost(
      "start to first prompt, beside node -e ''",
      ...(await sideBySide(40, toFirstPrompt, bare)),
      'ms',
      2.5,
    ),
    atMost(
      "start to first screen, beside node -e ''",
      ...(await sideBySide(40, toFirstScreen, bareInTerminal)),
      'ms',
      4.5,
    ),
  ];
}
