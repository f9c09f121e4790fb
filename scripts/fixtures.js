// Writes this release's kinds of file with the built command, as fixtures: node scripts/fixtures.js NEW_FOLDER
import { execFileSync } from 'node:child_process';
import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startGame } from '../dist/index.mjs';
import { withShippedPack } from '../test/support/pinning.js';

const folder = process.argv[2];
const home = join(folder, 'home');

const hinted = (game) => game.hint().choice;

/** Each is saved at the last turn that `isWorthSaving`, so that the save holds what its pack adds. */
const GAMES = [
  { mode: 'monster-run', pack: 'long-moor', isWorthSaving: ({ phase }) => phase === 'monster' },
  { mode: 'dungeon', pack: 'closing-time', isWorthSaving: ({ phase }) => phase === 'stair' },
  { mode: 'dungeon', pack: 'the-undermarket', isWorthSaving: ({ phase }) => phase === 'dilemma' },
  { mode: 'dungeon', pack: 'four-aunts', isWorthSaving: ({ phase }) => phase === 'battle' },
  { mode: 'hero-quest', pack: 'hard-cash', isWorthSaving: ({ phase }) => phase === 'battle' },
];

function command(args, choices) {
  execFileSync(process.execPath, ['bin/monster-quest.js', ...args], {
    input: choices.join('\n'),
    env: { ...process.env, MONSTER_QUEST_HOME: home },
    stdio: ['pipe', 'ignore', 'inherit'],
  });
}

/** `frames[n]` is the Frame at turn `n`. */
function played(mode, options, choose = hinted) {
  const game = startGame(mode, withShippedPack(options));
  const [choices, frames] = [[], [game.frame()]];
  while (frames.at(-1).status === 'playing') {
    choices.push(choose(game));
    frames.push(game.play(choices.at(-1)));
  }
  return { choices, frames };
}

/** A whole game leaves its replay, score and record. The same game, cut short, leaves a save and a snapshot. */
function writeGame({ mode, pack, isWorthSaving }, index) {
  const options = { seed: `pinned-${index}`, pack };
  const { choices, frames } = played(mode, options);
  const savedAtTurn = frames.findLastIndex(isWorthSaving);
  const early = choices.slice(0, savedAtTurn);
  const start = [mode, '--seed', options.seed, '--pack', pack, '--save', pack];
  command([...start, '--record', join(folder, `${pack}.replay.jsonl`)], choices);
  command(start, early);
  const game = startGame(mode, withShippedPack(options));
  for (const choice of early) game.play(choice);
  writeFileSync(join(folder, `${pack}.snapshot.json`), `${JSON.stringify(game.snapshot())}\n`);
  const { status, turn, view } = frames.at(-1);
  const scores = frames.slice(1).map((frame) => frame.view.score);
  const end = { status, turn, score: view.score };
  return {
    name: pack,
    mode,
    options,
    end,
    choices: choices.join(' '),
    scores: scores.join(' '),
    savedAtTurn,
  };
}

/** Its score has `rounds` and `raceWinner`. */
function writeRace() {
  const options = { seed: 'race', rules: 'deep' };
  const flags = ['--seed', options.seed, '--rules', options.rules, '--rival', 'greedy', '--save', 'race'];
  command(['monster-run', ...flags], played('monster-run', options).choices);
}

/** Its save and its replay have `retriedAt`. */
function writeRetry() {
  const lost = join(folder, 'lost.jsonl');
  const alwaysFighting = (game) => (game.frame().phase === 'battle' ? 'fight' : hinted(game));
  const { choices } = played('dungeon', { seed: 'retry', rules: 'deep' }, alwaysFighting);
  command(['dungeon', '--seed', 'retry', '--rules', 'deep', '--record', lost], choices);
  command(['retry', lost, '--save', 'retry', '--record', join(folder, 'retry.replay.jsonl')], []);
  rmSync(lost);
}

mkdirSync(folder);
writeFileSync(join(folder, 'games.json'), `${JSON.stringify(GAMES.map(writeGame), null, 1)}\n`);
writeRace();
writeRetry();
// These hold paths of the machine, or nothing that has to last.
for (const name of ['private', 'cache', 'locks']) rmSync(join(home, name), { recursive: true, force: true });
