import { InputError } from '../../engine/errors.js';
import { LIMITS } from '../../engine/limits.js';
import { Rng } from '../../engine/rng.js';
import type { ModeOption } from '../../engine/ruleset.js';
import { grouped, quoted } from '../../engine/words.js';
import { EMPTY, FINISH, SPOOKS, START, spookShownAs, TREATS, treatShownAs, USUAL_TILES } from './content.js';

const EXAMPLE = 'S.c1.p2..3F';

export const boardOption: ModeOption = {
  name: 'board',
  valueName: 'LAYOUT',
  description: `your own path, such as ${EXAMPLE} (. empty, c candy, p pumpkin, 1 2 3 monsters)`,
  ranksApart: true,
  parse: parseBoard,
};

export function generateBoard(seed: string): string {
  const tiles = Rng.fromSeed(seed, 'world').shuffled([...USUAL_TILES]);
  return START + tiles.join('') + FINISH;
}

/** Whether `text` is a board in its one canonical spelling. */
export function isBoard(text: string): boolean {
  return (
    text.length <= LIMITS.boardTiles &&
    text.startsWith(START) &&
    text.endsWith(FINISH) &&
    [...text.slice(1, -1)].every(isInnerTile)
  );
}

function isInnerTile(symbol: string): boolean {
  return symbol === EMPTY || treatShownAs(symbol) !== undefined || spookShownAs(symbol) !== undefined;
}

interface Typed {
  readonly character: string;
  /** Counted from 1 in the text as it was typed, spaces included. */
  readonly place: number;
}

function parseBoard(text: string): string {
  const typed = typedTiles(text);
  const [first, last] = [typed.at(0), typed.at(-1)];
  if (!first || !last) throw new InputError(`The board is empty. Give one such as ${EXAMPLE}.`);
  if (first.character.toLowerCase() !== START.toLowerCase()) {
    throw misplaced(first, `A board starts with ${START}, as in ${EXAMPLE}.`);
  }
  const inner = typed.slice(1, -1).map(innerTile);
  if (last.character.toLowerCase() !== FINISH.toLowerCase()) {
    throw misplaced(last, `A board ends with ${FINISH}, as in ${EXAMPLE}.`);
  }
  return START + inner.join('') + FINISH;
}

function typedTiles(text: string): Typed[] {
  const typed: Typed[] = [];
  let place = 0;
  for (const character of text) {
    place++;
    if (/\S/.test(character)) typed.push({ character, place });
    if (typed.length > LIMITS.boardTiles) {
      throw new InputError(`The board has more than ${grouped(LIMITS.boardTiles)} tiles. Use a shorter one.`);
    }
  }
  return typed;
}

function innerTile(typed: Typed): string {
  const symbol = typed.character.toLowerCase();
  if (isInnerTile(symbol)) return symbol;
  const treats = TREATS.map((treat) => `${treat.symbol} (${treat.name})`).join(', ');
  const monsters = SPOOKS.map((breed) => breed.symbol).join(' ');
  throw misplaced(
    typed,
    `Between ${START} and ${FINISH} use only ${EMPTY} (empty), ${treats} and ${monsters} (monsters).`,
  );
}

function misplaced({ character, place }: Typed, advice: string): InputError {
  return new InputError(`The board has ${quoted(character)} at character ${place}. ${advice}`);
}
