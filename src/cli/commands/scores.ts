import type { Command } from 'commander';
import { rankingsOf, resultWord, scoreTable, scoreTables, type TitledScores } from '../../app/score-table.js';
import { type ScoreEntry, TOP_SCORES } from '../../app/store.js';
import { loadUserGame } from '../../authoring/games/load.js';
import { isGamePath, isUserMode } from '../../authoring/games/mode.js';
import { standInFor } from '../../authoring/games/stand-in.js';
import type { GameDefinition } from '../../engine/definition.js';
import { GAMES } from '../../games/index.js';
import { Archive } from '../../storage/archive.js';
import { gameIdFrom } from '../../storage/find-game.js';
import { openPack } from '../../storage/packs/open-pack.js';
import { printJson, printLines, warn } from '../../ui/lines/print.js';
import { ownCommand, ownProgram } from '../../ui/shell.js';
import { flagsOf, KEEPING_GROUP, MODE_OR_FILE_HELP } from '../flags.js';

export function declare(program: Command): void {
  const command = program
    .commandsGroup(KEEPING_GROUP)
    .command('scores')
    .description('show the high scores')
    .argument('[mode]', `${MODE_OR_FILE_HELP} (default: all games)`)
    .option('--pack <id|file>', 'only the scores made with this pack')
    .option('--json', 'print every score as JSON');
  command.action((mode?: string) => showScores(mode, flagsOf(command)));
}

async function showScores(mode: string | undefined, flags: { json?: boolean; pack?: string }): Promise<void> {
  const archive = new Archive(GAMES);
  const known = [...GAMES, ...archive.userGames()];
  const own = mode === undefined ? undefined : await userGameNamed(mode);
  const id = mode === undefined || own ? mode : gameIdFrom(mode);
  const games = own ? [own] : known.filter((game) => id === undefined || game.id === id);
  archive.refuseIfUnreadable('scores');
  const { tables: all, problems } = scoreTables(archive, games);
  const tables = flags.pack === undefined ? all : tablesOfPack(all, flags.pack, id);
  for (const problem of problems) warn(problem);
  const replays = new Map(archive.replays().map(({ gameId, path }) => [gameId, path]));
  const scores = tables
    .flatMap(rankingsOf)
    .flatMap(({ scores }) => scores.map((score) => ({ ...score, replay: replays.get(score.gameId) })));
  if (flags.json) return printJson({ scores });
  const paragraphs = [...tables.flatMap(paragraphsOf), ...notesOn(scores)];
  return printLines(paragraphs.flatMap((lines, index) => (index > 0 ? ['', ...lines] : lines)));
}

function paragraphsOf(titled: TitledScores): string[][] {
  if (titled.entries.length === 0) return [[titled.title, 'No scores yet.']];
  return rankingsOf(titled).map(({ title, scores }) => [
    title,
    ...scoreTable(scores.slice(0, TOP_SCORES), true),
  ]);
}

function notesOn(scores: readonly (ScoreEntry & { replay: string | undefined })[]): string[][] {
  const replay = scores.find((score) => score.replay)?.replay;
  const notes = [
    scores.some(({ marks }) => marks.length > 0) && [
      'Practice games had hints, --test, --board or another try, or repeated a seed.',
    ],
    scores.some((score) => resultWord(score) === 'home') && [
      'A result of "home" is a race that was finished without beating the rival.',
    ],
    replay !== undefined && [
      `To watch a game, pick it under History in the title menu: ${ownProgram()}`,
      `Or name its replay, which --json gives for each: ${ownCommand('replay', replay)}`,
    ],
  ];
  return notes.filter((note) => note !== false);
}

async function userGameNamed(mode: string): Promise<GameDefinition | undefined> {
  if (isGamePath(mode)) return loadUserGame(mode);
  return isUserMode(mode) ? standInFor(mode) : undefined;
}

function tablesOfPack(tables: readonly TitledScores[], path: string, mode?: string): TitledScores[] {
  const { title, variant } = openPack(path, { mode }).game.configure();
  const own = tables.filter(({ entries }) => entries[0]?.pack?.id === variant.pack?.id);
  return own.length > 0 ? own : [{ title, entries: [] }];
}
