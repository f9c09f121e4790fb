import { tone } from '../../../../content/shapes/common.js';
import { art } from '../../../../content/shapes/drawings.js';
import { group, optional, usually } from '../../../../content/shapes/groups.js';
import { list } from '../../../../content/shapes/lists.js';
import { integer } from '../../../../content/shapes/numbers.js';
import { noun, opening } from '../../../../content/shapes/sentences.js';
import type { ContentOf, Shape } from '../../../../content/shapes/shape.js';
import { table } from '../../../../content/shapes/tables.js';
import { name, oneOf, rowOf, sentence, symbol, token } from '../../../../content/shapes/texts.js';

/** How a board spells the tiles that every game has. */
export const START = 'S';
export const FINISH = 'F';
export const EMPTY = '.';

export const MOST_TILES = 1000;
export const MOST_MONSTERS = 10;

const portrait = art(20, 6).about('Its picture');

const tile = {
  name: noun,
  symbol: symbol(`${EMPTY}@`, (typed) => typed.toLowerCase()).about('Its symbol on a board'),
  count: usually(3, integer(0, 200).about('How many a shuffled board has')),
  tone: optional(tone),
  portrait: optional(portrait),
};

const treat = group({
  ...tile,
  // A Frame tells a treat by what it adds, so it can do nothing else.
  effects: list(
    group({
      on: oneOf(['attack'])
        .about('The value that this effect changes')
        .explaining({ attack: 'The roll in a fight' }),
      plus: integer(1, 6).about('The amount that it adds'),
    }),
    1,
    1,
  ).about('What it adds to the one fight in which it is used'),
});

export const monsterFields = { ...tile, power: integer(1, 99).about('The lowest roll that beats it') };

const monster = group(monsterFields);

export const monsterTable = <Row>(row: Shape<Row>) =>
  table(row, { most: MOST_MONSTERS }).about('The monsters, each under its id');

/** What else comes of beating a monster. Only the deep rules let a pack give these. */
export interface Rewards {
  readonly prize?: number | undefined;
  readonly ride?: number | undefined;
}

const board = token(/./, 'a path such as S.c1.p2..3F', (typed) =>
  typed
    .replace(/\s/g, '')
    .toLowerCase()
    .replace(/^s|f$/g, (end) => end.toUpperCase()),
);

export const contentFields = {
  board: optional(board.about('A path drawn by hand: S, a symbol for each tile, then F')),
  emptyTiles: integer(0, 500).about('How many empty tiles a shuffled board has'),
  runBack: integer(0, 20).about('How many tiles you go back when you run away'),
  hero: optional(
    group({ treat: optional(rowOf('treats').about('The treat that the player starts with')) }).about(
      'How the player starts',
    ),
  ),
  treats: table(treat, { most: 5 }).about('The treats that the player can pick up, each under its id'),
  monsters: monsterTable(monster),
  text: group({
    place: name.about('The title of the board'),
    occasion: opening.about('Opens the game, as in "Halloween night, 39 tiles from home"'),
    goal: sentence.about('The goal, shown during play'),
    farewell: sentence.about('Said when the player gets home'),
    scenery: art(38, 8).about('The scenery along the path. Each stretch of the path uses the next row'),
    home: portrait.about('The picture of the finish'),
  }).about("The game's own words and pictures"),
};

export const contentShape = group(contentFields);

export type MonsterRow = ContentOf<typeof monster>;
export type TileRow = Omit<MonsterRow, 'power' | 'count'>;
export type Content = ContentOf<typeof contentShape>;
