// Writes the deep games' saves, replays and scores with the built command: node scripts/fixtures.js NEW_FOLDER
import { execFileSync } from 'node:child_process';
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { startGame } from '../dist/index.mjs';

const folder = process.argv[2];
/** The first of each mode gets files. */
const GAMES = {
  'monster-run': [{}, { board: 'Sp3c3p3c2211F' }],
  dungeon: [{}, { difficulty: 3 }, { difficulty: 5 }],
  'hero-quest': [{}, { setting: 'space', difficulty: 3 }, { setting: 'zombie', difficulty: 5 }],
};

function playedByHints(mode, options) {
  const game = startGame(mode, options);
  const [choices, scores] = [[], []];
  while (game.frame().status === 'playing') {
    choices.push(game.hint().choice);
    scores.push(game.play(choices.at(-1)).view.score);
  }
  const { status, turn, view } = game.frame();
  const end = { status, turn, score: view.score };
  return { mode, options, end, choices: choices.join(' '), scores: scores.join(' ') };
}

function pipe({ mode, options }, choices, ...flags) {
  const settings = Object.entries(options).flatMap(([name, value]) => [`--${name}`, String(value)]);
  execFileSync(process.execPath, ['bin/monster-quest.js', mode, ...settings, ...flags], {
    input: choices.join('\n'),
    env: { ...process.env, MONSTER_QUEST_HOME: join(folder, 'home') },
    stdio: ['pipe', 'ignore', 'inherit'],
  });
}

function withFiles(played) {
  const { mode, options } = played;
  const choices = played.choices.split(' ');
  const early = choices.slice(0, Math.floor(choices.length * 0.75));
  pipe(played, choices, '--save', mode, '--record', join(folder, `${mode}.replay.jsonl`));
  pipe(played, early, '--save', mode);
  const game = startGame(mode, options);
  for (const choice of early) game.play(choice);
  writeFileSync(join(folder, `${mode}.snapshot.json`), `${JSON.stringify(game.snapshot())}\n`);
  return { ...played, savedAtTurn: early.length };
}

mkdirSync(folder);
const games = Object.entries(GAMES).flatMap(([mode, variants]) =>
  variants.map((variant, index) => {
    const played = playedByHints(mode, { seed: `pinned-${index}`, rules: 'deep', ...variant });
    return index === 0 ? withFiles(played) : played;
  }),
);
writeFileSync(join(folder, 'games.json'), `${JSON.stringify(games, null, 1)}\n`);
