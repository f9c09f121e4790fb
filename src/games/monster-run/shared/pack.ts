import type { Examination } from '../../../content/examiner.js';
import type { Location } from '../../../content/location.js';
import {
  column,
  idsWhere,
  refuseRepeats,
  warnIfOverruled,
  warnOfUnused,
  warnOfUnusedChanges,
} from '../../../content/shapes/common.js';
import { messageOf } from '../../../engine/errors.js';
import { Rng } from '../../../engine/rng.js';
import { grouped } from '../../../engine/words.js';
import { fewestRolls } from './advice/solution.js';
import type { Content } from './content/shape.js';
import { boardOption, startingView } from './rules/board.js';
import { RaceRulebook } from './rules/rulebook.js';

const BOARDS_TRIED = 50;

/** The rule that the tiles make a board of at most `mostTiles`. */
export function makesBoardOf(mostTiles: number) {
  return (content: Content, location: Location): void => {
    const { board, emptyTiles, treats, monsters } = content;
    const [sweet, fierce] = [location.at('treats'), location.at('monsters')];
    refuseRepeats([...column(treats, 'symbol', sweet), ...column(monsters, 'symbol', fierce)]);
    refuseRepeats(
      Object.entries(treats).map(([id, { effects }]) => [sweet.at(id, 'effects'), `+${effects[0].plus}`]),
    );
    const rows = [...Object.values(treats), ...Object.values(monsters)];
    const tiles = rows.reduce((total, { count }) => total + count, emptyTiles + 2);
    if (board === undefined && tiles > mostTiles) {
      const complaint = `and the counts make a board of ${grouped(tiles)} tiles, and the most is ${grouped(mostTiles)}.`;
      location.at('emptyTiles').fault(complaint, { cause: ['monsters'] });
    }
    try {
      if (board !== undefined) boardOption(content, mostTiles).parse(board);
    } catch (error) {
      location.at('board').fault(messageOf(error).replace(/^The board /, ''));
    }
    warnOfUnusedTiles(content, location);
    if (board) warnOfUnusedCounts(content, board, location);
  };
}

function warnOfUnusedTiles(content: Content, location: Location): void {
  const { board, hero } = content;
  const advice = board ? 'Put its symbol on the board.' : 'Give it a count above 0.';
  const isOnBoard = ({ symbol, count }: { symbol: string; count: number }) =>
    board ? board.includes(symbol) : count > 0;
  for (const warn of [warnOfUnused, warnOfUnusedChanges]) {
    warn(content, 'monsters', idsWhere(content.monsters, isOnBoard), advice, location);
    warn(content, 'treats', [...idsWhere(content.treats, isOnBoard), hero?.treat], advice, location);
  }
}

function warnOfUnusedCounts(content: Content, board: string, location: Location): void {
  const builtIn: Partial<Content> = location.builtIn;
  const drawn = (symbol: string) => board.split(symbol).length - 1;
  const empty = { given: content.emptyTiles, builtIn: builtIn.emptyTiles, drawn: drawn('.') };
  warnIfOverruled('board', empty, location.at('emptyTiles'));
  for (const table of ['treats', 'monsters'] as const) {
    for (const [id, { count, symbol }] of Object.entries(content[table])) {
      const counts = { given: count, builtIn: builtIn[table]?.[id]?.count, drawn: drawn(symbol) };
      warnIfOverruled('board', counts, location.at(table, id, 'count'));
    }
  }
}

/** Searches the drawn board, or some shuffled ones, for a way home within `mostRolls`. */
export function examineBoards(content: Content, mostRolls: (board: string) => number): Examination {
  const rulebook = new RaceRulebook(content);
  const starts = Array.from({ length: content.board ? 1 : BOARDS_TRIED }, (_, index) => {
    const seed = `check-${index + 1}`;
    return { seed, view: startingView(content, {}, Rng.fromSeed(seed, 'world')) };
  });
  const barred = starts.filter(({ view }) => !(fewestRolls(rulebook, view) < mostRolls(view.board) + 1));
  const [first] = barred;
  if (!first) return { isWinnable: true };
  const why =
    fewestRolls(rulebook, first.view) < Infinity
      ? 'home is too far for the night'
      : 'monsters that no roll can get past bar the way home';
  const paths = [['board'], ['monsters'], ['night']];
  if (content.board) return { obstacle: { message: why, paths } };
  const message = `On ${barred.length} of ${starts.length} shuffled boards, such as that of the seed ${first.seed}, ${why}.`;
  return {
    isWinnable: barred.length < starts.length,
    warnings: [{ message, code: 'some-unwinnable', paths }],
  };
}
