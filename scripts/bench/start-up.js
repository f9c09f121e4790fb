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

async function bareInTerminal() {
  const began = performance.now();
  await new PtySession(process.execPath, ['-e', ''], { env: ENV }).exited;
  return performance.now() - began;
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
    atMost(`${ruleset.title}: start to first screen, compared with node -e ''`, screen, bareScreen, 'ms', 4),
  ];
}

export async function startUp() {
  const rows = [];
  for (const rules of ['classic', 'deep']) rows.push(...(await startOf(rulesetOf('hero-quest', { rules }))));
  return rows;
}
