// Records real play of the games as docs/demo.svg, which the README shows.
import { execFileSync } from 'node:child_process';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout } from 'node:timers/promises';
import { isWalking } from '../../src/engine/choices.js';
import { shippedPacks } from '../../src/storage/packs/shipped-packs.js';
import { botOf, commandOf, keyFor, rulesetOf, stepsOf, turnsOf } from '../../test/support/playing.js';
import { PtySession } from '../../test/support/pty.js';
import { animatedSvg, stillOf } from './svg.js';

const COMMAND = 'bin/monster-quest.js';
const SEED = '6';
/** The reviewed game has a seed of its own, or it would be marked as a repeat. */
const REVIEWED_SEED = '8';
const TICK_MILLISECONDS = 60;
const has = (type) => (frame) => frame.events.some((event) => event.type === type);

/** Each clip shows `turns` turns of the best bot's game, from `lead` turns before its moment. */
const CLIPS = [
  { ruleset: rulesetOf('dungeon', { rules: 'deep' }), moment: has('relic'), lead: 9, turns: 14 },
  { ruleset: rulesetOf('monster-run'), moment: has('fought'), lead: 2, turns: 3 },
  { ruleset: rulesetOf('hero-quest'), moment: ({ phase }) => phase === 'challenge', lead: 4, turns: 8 },
];

const stills = [];

async function film(game, milliseconds) {
  for (
    let filmed = 0;
    filmed < milliseconds || game.screen.includes('Space skip');
    filmed += TICK_MILLISECONDS
  ) {
    await setTimeout(TICK_MILLISECONDS);
    stills.push(stillOf(game.terminal));
  }
}

/** Plays a game with some mistakes through a pipe, and then films its end screen and its review. */
async function filmReview() {
  const { id, mode, game: definition } = shippedPacks().find((pack) => pack.id === 'lights-out');
  const ruleset = definition.configure();
  const best = botOf(ruleset, 'best');
  const careless = (frame) =>
    frame.view.battle?.breed === definition.content.boss.id ? 'fight' : best(frame);
  const choices = [...turnsOf(ruleset.start({ seed: REVIEWED_SEED }), careless)].map(({ choice }) => choice);
  const start = [COMMAND, mode, '--pack', id, '--seed', REVIEWED_SEED, '--save', 'reviewed'];
  execFileSync(process.execPath, start, {
    input: choices.join('\n'),
    env,
    stdio: ['pipe', 'ignore', 'inherit'],
  });
  const game = new PtySession(process.execPath, [COMMAND, 'resume', 'reviewed'], { env });
  while (!/grade [A-E]/i.test(game.screen)) await setTimeout(500);
  await film(game, 5000);
  game.type('v');
  await film(game, 6000);
  game.kill();
  await game.exited;
}

const home = mkdtempSync(join(tmpdir(), 'monster-quest-demo-'));
const env = { PATH: process.env.PATH, TERM: 'xterm-256color', MONSTER_QUEST_HOME: home };
for (const { ruleset, moment, lead, turns } of CLIPS) {
  const steps = stepsOf(ruleset, SEED, 'best');
  const first = Math.max(0, steps.findIndex(({ after }) => moment(after)) + 1 - lead);
  const game = new PtySession(process.execPath, [COMMAND, ...commandOf(ruleset), '--seed', SEED], { env });
  await game.until('Turn 0 ');
  await game.press(
    steps.slice(0, first).map(keyFor).join(''),
    new RegExp(`Turn ${first} [^]*(move|choose)  h`),
  );
  await film(game, 1200);
  for (const step of steps.slice(first, first + turns)) {
    game.type(keyFor(step));
    await film(game, isWalking(step.before) && isWalking(step.after) ? 200 : 300);
    if (!isWalking(step.after)) await film(game, 1400);
  }
  await film(game, 900);
  game.type('q');
  await game.exited;
}
await filmReview();
rmSync(home, { recursive: true });
writeFileSync('docs/demo.svg', animatedSvg(stills, TICK_MILLISECONDS));
