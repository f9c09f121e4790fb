import type { Luck } from '../../../../engine/dice.js';
import type { GameEvent } from '../../../../engine/frame.js';
import type { Turn } from '../../../../engine/phase.js';
import { Board } from '../../../../entities/board.js';
import { EMPTY } from '../content/shape.js';
import type { RaceEvent, RaceView } from '../schema.js';
import { finishOf, squareOf, tileAhead } from './board.js';
import {
  bonusOf,
  type Fight,
  type Landing,
  RaceMonster,
  Runner,
  type TileOccupant,
  type Treat,
  TreatTile,
} from './entities.js';
import * as events from './events.js';
import type { RaceRulebook } from './rulebook.js';

/**
 * The path, who stands on it, and what they do to each other. The state machine says when. A subclass says
 * which dice move the runner and settle a fight, and `E` is any events that it adds.
 */
export abstract class Race<E extends GameEvent = never> {
  readonly runner: Runner;
  /** The path as it is spelt. */
  readonly board: string;
  private readonly treats = new Board<TreatTile>();
  private readonly monsters = new Board<RaceMonster>();
  protected score: number;
  /** The treat that is being used in this fight. */
  private boost: Treat | undefined;

  constructor(
    readonly rulebook: RaceRulebook,
    protected readonly turn: Turn<RaceEvent | E>,
    name: string,
    { board, position, score, treat }: RaceView,
  ) {
    this.runner = new Runner(name, position, rulebook.treatWorth(treat));
    this.board = board;
    this.score = score;
    // A game that is restored at a prompt needs its tile's occupant.
    this.occupantOf(position);
  }

  get treatHere(): Treat {
    return this.occupantHere(this.treats).treat;
  }

  get monsterHere(): RaceMonster {
    return this.occupantHere(this.monsters);
  }

  view(): RaceView {
    const { board, runner, score } = this;
    return { board, position: runner.tile, score, treat: bonusOf(runner.treat) };
  }

  /** The work of the `moving` state. */
  abstract move(): Landing;

  /** The work of the `fighting` state. */
  abstract fight(): 'win' | 'lose' | 'win-ride';

  takeTreat(): void {
    this.turn.emit(events.took(this.treatHere, this.runner.treat));
    this.runner.take(this.treatHere);
  }

  ignoreTreat(): void {
    this.turn.emit(events.ignored(this.treatHere));
  }

  useTreat(): void {
    this.boost = this.runner.giveUpTreat();
  }

  flee(): void {
    this.turn.emit(events.ran(this.monsterHere));
    this.runner.flee(this.rulebook.content.runBack);
  }

  retreat(): 'stop' {
    const from = this.runner.tile;
    this.runner.fallBack();
    this.turn.emit(events.wentBack(from, this.runner.tile));
    return 'stop';
  }

  protected walk(tiles: number): Landing {
    const { runner, turn, board } = this;
    const to = tileAhead(board, runner.tile, tiles);
    turn.emit(events.walked(runner.tile, to));
    runner.moveTo(squareOf(to));
    if (to === finishOf(board)) {
      this.arrive();
      return 'on-finish';
    }
    return this.occupantOf(to)?.meet(turn) ?? 'on-empty';
  }

  protected arrive(): void {
    this.turn.emit(events.finished(this.rulebook.content, this.score));
  }

  /** Has the runner fight with whatever die `luck` gives. */
  protected attackMonster(luck: Luck): Fight {
    return this.runner.fight(this.monsterHere, this.boost, luck);
  }

  protected scoreFight(fight: Fight): 'win' | 'lose' {
    this.turn.emit(events.fought(this.monsterHere, fight, this.boost));
    this.score += fight.points;
    this.boost = undefined;
    return fight.won ? 'win' : 'lose';
  }

  /** It is put on the board when first asked for, since most tiles are only ever passed over. */
  private occupantOf(tile: number): TileOccupant | undefined {
    const symbol = this.board.charAt(tile);
    if (symbol === EMPTY) return undefined;
    const { treats, monsters, rulebook } = this;
    const breed = rulebook.monsters.get(symbol);
    if (breed) return monsters.at(squareOf(tile)) ?? monsters.add(new RaceMonster(breed, tile));
    const item = rulebook.treats.get(symbol);
    return item && (treats.at(squareOf(tile)) ?? treats.add(new TreatTile(item, symbol, tile)));
  }

  private occupantHere<O extends TileOccupant>(occupants: Board<O>): O {
    const occupant = occupants.at(this.runner.position);
    if (!occupant) throw new RangeError('The phase does not fit the tile.');
    return occupant;
  }
}
