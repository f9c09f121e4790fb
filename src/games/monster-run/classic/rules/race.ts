import { D6, type Luck } from '../../../../engine/dice.js';
import type { Turn } from '../../../../engine/phase.js';
import { Board } from '../../../../entities/board.js';
import type { Item } from '../../../../entities/item.js';
import { EMPTY } from '../content/terms.js';
import type { Hook } from '../content/types.js';
import type { RaceEvent, RaceView } from '../schema.js';
import * as events from './events.js';
import { bonusOf, type Fight, Runner } from './hero.js';
import type { PassingTrigger } from './machine.js';
import { Spook, type TileOccupant, TreatTile } from './occupants.js';
import { finishOf, squareOf, tileAhead } from './path.js';
import type { Rulebook } from './rulebook.js';

/** The path, who stands on it, and what they do to each other. The state machine says when. */
export class Race {
  readonly runner: Runner;
  /** The path as it is spelt. */
  readonly board: string;
  private readonly treats = new Board<TreatTile>();
  private readonly monsters = new Board<Spook>();
  protected score: number;
  /** The treat that is being used in this fight. */
  private boost: Item<Hook> | undefined;

  constructor(
    readonly rulebook: Rulebook,
    private readonly turn: Turn<RaceEvent>,
    name: string,
    { board, position, score, treat }: RaceView,
  ) {
    this.runner = new Runner(name, position, rulebook.treatWorth(treat));
    this.board = board;
    this.score = score;
    // A game that is restored at a prompt needs what is underfoot on its board.
    this.occupantOf(position);
  }

  get treatHere(): Item<Hook> {
    return this.underfoot(this.treats).treat;
  }

  get monsterHere(): Spook {
    return this.underfoot(this.monsters);
  }

  view(): RaceView {
    const { board, runner, score } = this;
    return { board, position: runner.tile, score, treat: bonusOf(runner.treat) };
  }

  rollAndWalk(): PassingTrigger {
    const die = this.turn.luck.roll(D6);
    this.turn.emit(events.rolled(die));
    return this.walk(die);
  }

  rollAndFight(): PassingTrigger {
    const fight = this.clash(this.turn.luck);
    this.turn.emit(events.rolled(fight.die));
    return this.settle(fight);
  }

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

  retreat(): PassingTrigger {
    const from = this.runner.tile;
    this.runner.fallBack();
    this.turn.emit(events.moved(from, this.runner.tile));
    return 'stop';
  }

  protected walk(tiles: number): PassingTrigger {
    const { runner, turn, board } = this;
    const to = tileAhead(board, runner.tile, tiles);
    turn.emit(events.moved(runner.tile, to));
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
  protected clash(luck: Luck): Fight {
    return this.runner.fight(this.monsterHere, this.boost, luck);
  }

  protected settle(fight: Fight): PassingTrigger {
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
    if (breed) return monsters.at(squareOf(tile)) ?? monsters.add(new Spook(breed, tile));
    const item = rulebook.treats.get(symbol);
    return item && (treats.at(squareOf(tile)) ?? treats.add(new TreatTile(item, symbol, tile)));
  }

  private underfoot<E extends TileOccupant>(occupants: Board<E>): E {
    const occupant = occupants.at(this.runner.position);
    if (!occupant) throw new RangeError('The phase does not fit the tile.');
    return occupant;
  }
}
