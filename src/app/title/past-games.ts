import { InputError } from '../../engine/errors.js';
import type { Choice } from '../../engine/frame.js';
import { counted, unmistakable } from '../../engine/words.js';
import { table } from '../../text/table.js';
import { clipped, widthOf } from '../../text/width.js';
import { type Ranking, rankingsOf, resultWord, scoreColumns, scoreTables } from '../score-table.js';
import { readable, TOP_SCORES } from '../store.js';
import { type TitleContext, titleIn, watchReplay } from './context.js';
import { browse, type Entry } from './entry-menu.js';

export function scoresEntry(context: TitleContext): Entry {
  return {
    id: 'scores',
    hotkey: 'h',
    label: 'High scores',
    async open() {
      const { dialogs, store, games } = context;
      const rankings = scoreTables(store, [...games, ...store.userGames()]).tables.flatMap(rankingsOf);
      const [first, second] = rankings;
      if (!first) await dialogs.read('High scores', ['No scores yet.']);
      else await (second ? pickAmong(context, rankings) : showTable(context, first));
      return undefined;
    },
  };
}

async function pickAmong(context: TitleContext, rankings: readonly Ranking[]): Promise<void> {
  const rows = rankings.map(({ title, scores: [best], scores: { length } }, index) => ({
    id: String(index),
    label: title,
    detail: best && `${best.score} by ${clipped(best.name, 14)}; ${counted(length, 'game')}`,
  }));
  for (let start: string | undefined; ; ) {
    start = await context.dialogs.pick({ title: 'High scores: choose a table', rows, start });
    const ranking = start === undefined ? undefined : rankings[Number(start)];
    if (!ranking) return;
    await showTable(context, ranking);
  }
}

/** The menu's own numbers are the ranks. */
function showTable(context: TitleContext, { title, scores }: Ranking): Promise<void> {
  const shown = scores.slice(0, TOP_SCORES);
  const replays = context.store.replays();
  const [heading = '', ...labels] = table(scoreColumns(shown, false), shown);
  const rows = shown.map(({ gameId, marks }, index) => {
    const replay = replays.find((each) => each.gameId === gameId)?.path;
    const notes = [...marks, ...(replay ? [] : ['no replay'])];
    return { label: labels[index] ?? '', detail: notes.join(', ') || undefined, replay };
  });
  return watchFrom(context, { title, heading, rows });
}

const GAME_COLUMNS = 22;

export function replaysEntry(context: TitleContext): Entry {
  return {
    id: 'replays',
    hotkey: 'e',
    label: 'Replays',
    detail: 'Watch your past games',
    async open() {
      const games = recordedGames(context);
      const [heading = '', ...labels] = table(
        [
          { title: 'Game', value: ({ title }) => title, widest: GAME_COLUMNS },
          { title: 'Result', value: ({ result }) => result },
          { title: 'Score', value: ({ score }) => score },
          { title: 'Seed', value: ({ seed }) => unmistakable(seed), widest: 12 },
          { title: 'Date', value: ({ date }) => date.slice(0, 10) },
        ],
        games,
      );
      const rows = games.map(({ title, path, marks }, index) => ({
        label: labels[index] ?? '',
        detail: [...(widthOf(title) > GAME_COLUMNS ? [title] : []), ...marks].join(', ') || undefined,
        replay: path,
      }));
      if (rows.length > 0) await watchFrom(context, { title: 'Replays', heading, rows });
      else
        await context.dialogs.read('Replays', ['No replays yet. Every game that you play here leaves one.']);
      return undefined;
    },
  };
}

/** A replay's result is at its far end, so the game's score or save is asked instead. */
function recordedGames(context: TitleContext) {
  const { store } = context;
  const scores = new Map(store.allScores().map((score) => [score.gameId, score]));
  const saves = readable(store.slots());
  return store.replays().map((replay) => {
    const finished = scores.get(replay.gameId);
    const known = finished ?? saves.find(({ gameId }) => gameId === replay.gameId);
    const result = finished ? resultWord(finished) : known ? 'unfinished' : '-';
    const title = titleIn(context, known ?? replay);
    return { ...replay, title, result, score: known?.score ?? '-', marks: finished?.marks ?? [] };
  });
}

/** A past game, as a row of a list. */
interface Watchable extends Pick<Choice, 'label' | 'detail'> {
  /** The path of its replay. */
  readonly replay: string | undefined;
}

interface WatchList {
  readonly title: string;
  readonly heading: string;
  readonly rows: readonly Watchable[];
}

const NO_REPLAY = 'That game has no replay: it was played from a script, or its replay has been deleted.';

/** Plays each game that is picked, and comes back to its row, until the player backs out. */
async function watchFrom(context: TitleContext, { title, heading, rows: games }: WatchList): Promise<void> {
  const rows = games.map(({ label, detail, replay }, index) => ({
    id: String(index),
    label,
    detail,
    async open() {
      if (!replay) throw new InputError(NO_REPLAY);
      await watchReplay(context, replay);
      return undefined;
    },
  }));
  const start = String(games.findIndex(({ replay }) => replay));
  await browse(context.dialogs, () => ({ title: `${title}: pick a game to watch`, heading, rows, start }));
}
