import { InputError } from '../../../../engine/errors.js';
import type { Rng } from '../../../../engine/rng.js';
import type { GameOption, Settings } from '../../../../engine/settings.js';
import { grouped, quoted } from '../../../../engine/words.js';
import { EMPTY, FINISH, MOST_TILES, START } from '../content/terms.js';
import type { Content } from '../content/types.js';
import type { RaceEvent, RaceState } from '../schema.js';
import { started } from './events.js';
import { finishOf } from './path.js';

const EXAMPLE = 'S.c1.p2..3F';

export function setUp(
  content: Content,
  settings: Settings,
  world: Rng,
): { state: RaceState; events: RaceEvent[] } {
  const board = settings.options.board ?? content.board ?? generateBoard(content, world);
  const treat = content.treats[content.hero?.treat ?? '']?.effects[0].plus ?? 0;
  const state = { board, position: 0, score: 0, treat, phase: 'idle' } as const;
  return { state, events: [started(content, finishOf(board))] };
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
    description: `your own path, such as ${EXAMPLE} (${EMPTY} empty, ${treats.join(', ')}, ${monsterSymbols(content)} monsters)`,
    ranksApart: true,
    parse: (text) => parseBoard(content, typedTiles(text, mostTiles)),
  };
}

function monsterSymbols({ monsters }: Content): string {
  return Object.values(monsters)
    .map(({ symbol }) => symbol)
    .join(' ');
}

interface Typed {
  readonly character: string;
  /** Counted from 1 in the text as it was typed, spaces included. */
  readonly place: number;
}

function parseBoard(content: Content, typed: readonly Typed[]): string {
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

function typedTiles(text: string, mostTiles: number): Typed[] {
  const typed: Typed[] = [];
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

function innerTile(content: Content, typed: Typed): string {
  const symbol = typed.character.toLowerCase();
  const [treats, monsters] = [Object.values(content.treats), Object.values(content.monsters)];
  if (symbol === EMPTY || [...treats, ...monsters].some((row) => row.symbol === symbol)) return symbol;
  const named = treats.map((treat) => `${treat.symbol} (${treat.name})`).join(', ');
  throw misplaced(
    typed,
    `Between ${START} and ${FINISH} use only ${EMPTY} (empty), ${named} and ${monsterSymbols(content)} (monsters).`,
  );
}

function misplaced({ character, place }: Typed, advice: string): InputError {
  return new InputError(`The board has ${quoted(character)} at character ${place}. ${advice}`);
}
