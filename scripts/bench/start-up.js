import { commandOf, rulesetOf } from '../../test/support/playing.js';
import { PtySession } from '../../test/support/pty.js';
import { atMost, BIN, ENV, sideBySide, timed } from './measure.js';

const ROUNDS = 40;

async function toFirstScreen(args) {
  const began = performance.now();
  const game = new PtySession(process.execPath, args, { env: ENV });
  await game.until(/Turn 0 [\s\S]*quit/);
  const milliseconds = performance.now() - began;
  game.type('q');
  await game.exited;
  return milliseconds;
}

/** It is timed to its output, because a pty that is held open reports the exit late. */
async function bareInTerminal() {
  const began = performance.now();
  const node = new PtySession(process.execPath, ['-p', '"ready"'], { env: ENV });
  await node.until('ready');
  const milliseconds = performance.now() - began;
  await node.exited;
  return milliseconds;
}

const toExit = (args) => async () => (await timed(process.execPath, args)).milliseconds;

async function startOf(ruleset) {
  const args = [BIN, ...commandOf(ruleset), '--seed', 'bench'];
  const [screen, bareScreen] = await sideBySide(ROUNDS, () => toFirstScreen(args), bareInTerminal);
  const [piped, bare] = await sideBySide(ROUNDS, toExit(args), toExit(['-e', '']));
  return [
    atMost(
      `${ruleset.title}: start to exit on empty input, compared with node -e ''`,
      piped,
      bare,
      'ms',
      2.8,
    ),
    atMost(`${ruleset.title}: start to first screen, compared with node -p`, screen, bareScreen, 'ms', 4),
  ];
}

export async function startUp() {
  const rows = [];
  for (const rules of ['classic', 'deep']) rows.push(...(await startOf(rulesetOf('hero-quest', { rules }))));
  return rows;
}
