import type { Yardstick } from '../engine/advisor.js';
import { type Agent, type Answer, GameLoop } from '../engine/agent.js';
import { canChoose } from '../engine/choices.js';
import { InputError } from '../engine/errors.js';
import type { Frame } from '../engine/frame.js';
import type { TurnBasedGame } from '../engine/game.js';
import { Rng } from '../engine/rng.js';
import type { Contestant } from './contestant.js';
import { type BotFault, badChoice, crash, Forfeit, faultMessage } from './fault.js';

/** Long enough that even a bot that wanders at random nearly always finishes. */
export const TURN_LIMIT = 10_000;

export type Result = 'won' | 'lost' | 'unfinished' | 'forfeited';

/** All that is kept of one game, as plain data. */
export interface PlayedGame {
  readonly seed: string;
  readonly status: Result;
  readonly turns: number;
  readonly score: number;
  readonly cause: string | undefined;
  /** Where they are exact: the score that best play expects, and how much of it the bot's decisions gave up. */
  readonly expected: number | undefined;
  readonly cost: number | undefined;
  readonly choices: readonly string[] | undefined;
  readonly usesBuiltIn: boolean;
  readonly fault: BotFault | undefined;
}

/** A forfeit loses any points that it had, and costs all that there was to win. */
export function forfeited(game: PlayedGame, fault: BotFault): PlayedGame {
  const score = Math.min(0, game.score);
  return { ...game, status: 'forfeited', score, cause: undefined, cost: game.expected, fault };
}

/** For wherever a forfeit ends the whole command. */
export function refuseForfeit(game: PlayedGame, options?: ErrorOptions): void {
  if (game.fault) throw new InputError(faultMessage(game.fault, game), options);
}

export interface MatchOptions {
  readonly yardstick?: Yardstick | undefined;
  readonly keepsChoices?: boolean | undefined;
}

/** One bot's one game. It stands between the two as the game's Agent, and turns any fault into a forfeit. */
export class Match implements Agent {
  private readonly loop: GameLoop;
  private readonly random: () => number;
  private readonly yardstick: Yardstick | undefined;
  private readonly expected: number | undefined;
  private readonly choices: string[] | undefined;
  private cost = 0;
  private forfeit: Forfeit | undefined;

  constructor(
    private readonly game: TurnBasedGame,
    private readonly bot: Contestant,
    { yardstick, keepsChoices }: MatchOptions = {},
  ) {
    const rng = Rng.fromSeed(game.settings.seed, 'bot');
    this.random = () => rng.fraction();
    this.loop = new GameLoop(game, this);
    this.yardstick = yardstick?.isExact(this.loop.frame) ? yardstick : undefined;
    this.expected = this.yardstick?.expectedScore(this.loop.frame);
    this.choices = keepsChoices ? [] : undefined;
    bot.gameBegins?.(rng.save());
  }

  /** Gives a promise only if the bot has to be waited for. */
  play(): PlayedGame | Promise<PlayedGame> {
    const waiting = this.loop.runUntilWaiting();
    return waiting ? waiting.then(() => this.loop.run()).then(() => this.finish()) : this.finish();
  }

  /** For a bot that never has to be waited for. Throws an InputError if it forfeits. */
  playAtOnce(): PlayedGame {
    this.loop.runUntilWaiting();
    const played = this.finish();
    refuseForfeit(played, { cause: this.forfeit?.cause });
    return played;
  }

  choose(frame: Frame): Answer | Promise<Answer> {
    if (frame.turn >= TURN_LIMIT) return undefined;
    let answer: unknown;
    try {
      answer = this.bot.choose(frame, this.random);
    } catch (error) {
      return this.concede(error);
    }
    if (!(answer instanceof Promise)) return this.accept(answer, frame);
    return answer.then(
      (awaited) => this.accept(awaited, frame),
      (error) => this.concede(error),
    );
  }

  private accept(answer: unknown, frame: Frame): Answer {
    if (typeof answer !== 'string' || !canChoose(frame, answer))
      return this.concede(new Forfeit(badChoice(answer, frame)));
    if (this.yardstick) this.cost += this.yardstick.costOf(answer, frame);
    this.choices?.push(answer);
    return answer;
  }

  private concede(cause: unknown): undefined {
    this.forfeit = cause instanceof Forfeit ? cause : new Forfeit(crash(cause), { cause });
  }

  private finish(): PlayedGame {
    const { frame } = this.loop;
    const { expected, choices, forfeit, yardstick } = this;
    const unplayed = frame.status === 'playing' ? (yardstick?.pointsToCome(frame) ?? 0) : 0;
    const played: PlayedGame = {
      seed: this.game.settings.seed,
      status: frame.status === 'playing' ? 'unfinished' : frame.status,
      turns: frame.turn,
      score: frame.view.score,
      cause: frame.outcome?.cause,
      expected,
      // No game costs more than a forfeit, or a bot that plays badly would do better to crash.
      cost: expected === undefined ? undefined : Math.min(expected, this.cost + unplayed),
      choices,
      usesBuiltIn: this.bot.usesBuiltIn === true,
      fault: undefined,
    };
    if (forfeit) return forfeited(played, forfeit.fault);
    this.bot.gameEnds?.(frame);
    return played;
  }
}
