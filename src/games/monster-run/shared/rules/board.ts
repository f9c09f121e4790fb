import { InputError } from '../../../../engine/errors.js';
import type { Point } from '../../../../engine/grid.js';
import type { Rng } from '../../../../engine/rng.js';
import type { GameOption, Options } from '../../../../engine/settings.js';
import { grouped, quoted } from '../../../../engine/words.js';
import { type Content, EMPTY, FINISH, MOST_TILES, START } from '../content/shape.js';
import type { RaceView } from '../schema.js';

// A `board` spells the path, a character a tile. A tile is an index into it, and 0 is the start.

/** To an Entity, the path is a grid of one row. */
export function squareOf(tile: number): Point {
  return { x: tile, y: 0 };
}

export function finishOf(board: string): number {
  return board.length - 1;
}

/** Where a move forward ends. */
export function tileAhead(board: string, from: number, tiles: number): number {
  return Math.min(finishOf(board), from + tiles);
}

/** Where a move back ends. */
export function tileBehind(from: number, tiles: number): number {
  return Math.max(0, from - tiles);
}

/** Where a fight on the tile `from` leaves the runner. */
export function tileAfter(board: string, from: number, fight: { setback: number; ride: number }): number {
  return tileAhead(board, tileBehind(from, fight.setback), fight.ride);
}

const EXAMPLE = 'S.c1.p2..3F';

/** How a race stands before its first turn. */
export function startingView(content: Content, options: Options, world: Rng): RaceView {
  const board = options.board ?? content.board ?? generateBoard(content, world);
  const treat = content.treats[content.hero?.treat ?? '']?.effects[0].plus ?? 0;
  return { board, position: 0, score: 0, treat };
}

function generateBoard({ emptyTiles, treats, monsters }: Content, world: Rng): string {
  const rows = [{ symbol: EMPTY, count: emptyTiles }, ...Object.values(treats), ...Object.values(monsters)];
  const tiles = rows.map(({ symbol, count = 0 }) => symbol.repeat(count)).join('');
  return START + world.shuffled([...tiles]).join('') + FINISH;
}

export function boardOption(content: Content, mostTiles = MOST_TILES): GameOption {
  const treats = Object.values(content.treats).map(({ symbol, name }) => `${symbol} ${name}`);
  return {
    name: 'board',
    valueName: 'LAYOUT',
    description: `your own board, such as ${EXAMPLE} (${EMPTY} empty, ${treats.join(', ')}, ${monsterSymbols(content)} monsters)`,
    ranksApart: true,
    parse: (text) => parseBoard(content, typedTiles(text, mostTiles)),
  };
}

function monsterSymbols({ monsters }: Content): string {
  return Object.values(monsters)
    .map(({ symbol }) => symbol)
    .join(' ');
}

interface TypedCharacter {
  readonly character: string;
  /** Counted from 1 in the text as it was typed, spaces included. */
  readonly place: number;
}

function parseBoard(content: Content, typed: readonly TypedCharacter[]): string {
  const [first, last] = [typed.at(0), typed.at(-1)];
  if (!first || !last) throw new InputError(`The board is empty. Give one such as ${EXAMPLE}.`);
  if (first.character.toLowerCase() !== START.toLowerCase()) {
    throw misplaced(first, `A board starts with ${START}, as in ${EXAMPLE}.`);
  }
  const inner = typed.slice(1, -1).map((tile) => innerTile(content, tile));
  if (last.character.toLowerCase() !== FINISH.toLowerCase()) {
    throw misplaced(last, `A board ends with ${FINISH}, as in ${EXAMPLE}.`);
  }
  return START + inner.join('') + FINISH;
}

function typedTiles(text: string, mostTiles: number): TypedCharacter[] {
  const typed: TypedCharacter[] = [];
  let place = 0;
  for (const character of text) {
    place++;
    if (/\S/.test(character)) typed.push({ character, place });
    if (typed.length > mostTiles) {
      throw new InputError(`The board has more than ${grouped(mostTiles)} tiles. Use a shorter one.`);
    }
  }
  return typed;
}

function innerTile(content: Content, typed: TypedCharacter): string {
  const symbol = typed.character.toLowerCase();
  const [treats, monsters] = [Object.values(content.treats), Object.values(content.monsters)];
  if (symbol === EMPTY || [...treats, ...monsters].some((row) => row.symbol === symbol)) return symbol;
  const named = treats.map((treat) => `${treat.symbol} (${treat.name})`).join(', ');
  throw misplaced(
    typed,
    `Between ${START} and ${FINISH} use only ${EMPTY} (empty), ${named} and ${monsterSymbols(content)} (monsters).`,
  );
}

function misplaced({ character, place }: TypedCharacter, advice: string): InputError {
  return new InputError(`The board has ${quoted(character)} at character ${place}. ${advice}`);
}
