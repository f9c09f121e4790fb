import type { NamedBot } from '../../engine/advisor.js';
import { GameLoop } from '../../engine/agent.js';
import type { Frame } from '../../engine/frame.js';
import type { TurnBasedGame } from '../../engine/game.js';
import { Rng } from '../../engine/rng.js';
import type { Ruleset } from '../../engine/ruleset.js';
import { TURN_LIMIT } from '../match.js';

/** A few games by one bot: as many as there is time for. They are those of `simulate --seed check`. */
export class Sample {
  games = 0;
  won = 0;
  unfinished = 0;
  totalScore = 0;
  /** The seed of the first game won. */
  firstWin: string | undefined;
  private inPlay: SampleGame | undefined;

  constructor(
    readonly ruleset: Ruleset,
    readonly bot: NamedBot,
  ) {}

  /** A game that the clock cuts short is taken up again by the next call. */
  playOne(isLate: () => boolean): void {
    const seed = `check-${this.games + 1}`;
    this.inPlay ??= new SampleGame(this.ruleset.start({ seed }), this.bot);
    const { status, turn, view } = this.inPlay.until(TURN_LIMIT, isLate);
    if (status === 'playing' && turn < TURN_LIMIT) return;
    this.inPlay = undefined;
    this.games++;
    this.totalScore += view.score;
    if (status === 'playing') this.unfinished++;
    if (status !== 'won') return;
    this.won++;
    this.firstWin ??= seed;
  }
}

/** One game by one bot, which can be left and taken up again. */
export class SampleGame {
  private readonly rng: Rng;

  constructor(
    readonly game: TurnBasedGame,
    private readonly bot: NamedBot,
  ) {
    this.rng = Rng.fromSeed(game.settings.seed, 'bot');
  }

  /** Gives the Frame at the game's end, at turn `last`, or when the time is up. */
  until(last: number, isLate: () => boolean): Frame {
    const { game, bot, rng } = this;
    const loop = new GameLoop(game, {
      choose: (frame) =>
        frame.turn < last && !isLate() ? bot.choose(frame, () => rng.fraction()) : undefined,
    });
    loop.runUntilWaiting();
    return loop.frame;
  }
}
