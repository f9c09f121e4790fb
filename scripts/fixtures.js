// Writes format 2's saves, replays, scores and records with the built command: node scripts/fixtures.js FOLDER
// It adds only the parts that the folder lacks.
import { execFileSync } from 'node:child_process';
import { existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { startGame } from '../dist/index.mjs';

const folder = process.argv[2];
/** The first of each mode gets files. */
const GAMES = {
  'monster-run': [{}, { board: 'Sp3c3p3c2211F' }],
  dungeon: [{}, { difficulty: 3 }, { difficulty: 5 }],
  'hero-quest': [{}, { setting: 'space', difficulty: 3 }, { setting: 'zombie', difficulty: 5 }],
};

const PACK = {
  game: 'monster-run',
  name: 'Zombie Lane',
  board: 'S.z.c1.zq.2.z.p.3.zF',
  monsters: { zombie: { name: 'Zombie', symbol: 'z', power: 3 }, ghost: { power: 1 } },
  treats: { quince: { name: 'quince', symbol: 'q', effects: [{ on: 'attack', plus: 4 }] } },
};

const writeJson = (path, value) => writeFileSync(path, `${JSON.stringify(value, null, 1)}\n`);

const flagsFor = (options) =>
  Object.entries(options).flatMap(([name, value]) => [`--${name}`, String(value)]);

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

function command(args, choices, home) {
  execFileSync(process.execPath, ['bin/monster-quest.js', ...args], {
    input: choices.join('\n'),
    env: { ...process.env, MONSTER_QUEST_HOME: home },
    stdio: ['pipe', 'ignore', 'inherit'],
  });
}

function withFiles(played, place) {
  const { mode, options } = played;
  const named = { ...options, ...(options.pack && { pack: join(place, 'pack.json') }) };
  const settings = flagsFor(named);
  const pipe = (choices, ...flags) =>
    command([mode, ...settings, '--save', mode, ...flags], choices, join(place, 'home'));
  const choices = played.choices.split(' ');
  const early = choices.slice(0, Math.floor(choices.length * 0.75));
  pipe(choices, '--record', join(place, `${mode}.replay.jsonl`));
  pipe(early);
  const game = startGame(mode, options);
  for (const choice of early) game.play(choice);
  writeFileSync(join(place, `${mode}.snapshot.json`), `${JSON.stringify(game.snapshot())}\n`);
  return { ...played, savedAtTurn: early.length };
}

function writeDeepGames(place) {
  const games = Object.entries(GAMES).flatMap(([mode, variants]) =>
    variants.map((variant, index) => {
      const played = playedByHints(mode, { seed: `pinned-${index}`, rules: 'deep', ...variant });
      return index === 0 ? withFiles(played, place) : played;
    }),
  );
  writeJson(join(place, 'games.json'), games);
}

function writePackedGame(place) {
  writeJson(join(place, 'pack.json'), PACK);
  const played = playedByHints(PACK.game, { seed: 'pinned-0', pack: PACK });
  writeJson(join(place, 'games.json'), [withFiles(played, place)]);
}

/** Its data folder notes a path of this machine, and so is not kept. */
function writeOwnGame(place) {
  const [game, home] = [resolve(place, 'mine.js'), join(place, 'home')];
  command(['new', 'game', game], [], home);
  const choices = Array(40).fill('hit');
  command([game, '--seed', 'pinned-0', '--record', join(place, 'mine.replay.jsonl')], choices, home);
  rmSync(home, { recursive: true, force: true });
}

/** Only the records are kept, so that nothing else can stand in for them. */
function writeRecords(place) {
  for (const [mode, options] of [
    ['hero-quest', { seed: 'pinned-0', setting: 'space' }],
    ['dungeon', { seed: '6', rules: 'deep', difficulty: 2 }],
  ]) {
    const { choices } = playedByHints(mode, options);
    command([mode, ...flagsFor(options), '--save', mode], choices.split(' '), place);
  }
  for (const name of readdirSync(place)) {
    if (name !== 'records') rmSync(join(place, name), { recursive: true });
  }
}

for (const [part, write] of [
  ['.', writeDeepGames],
  ['pack', writePackedGame],
  ['own-game', writeOwnGame],
  ['records-home', writeRecords],
]) {
  const place = join(folder, part);
  if (existsSync(place)) continue;
  mkdirSync(place);
  write(place);
}
