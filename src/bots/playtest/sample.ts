import type { NamedBot } from '../../engine/advisor.js';
import { GameLoop } from '../../engine/agent.js';
import type { Frame } from '../../engine/frame.js';
import type { TurnBasedGame } from '../../engine/game.js';
import { Rng } from '../../engine/rng.js';
import type { Ruleset } from '../../engine/ruleset.js';
import { TURN_LIMIT } from '../match.js';

/** Some games by one bot. They are those of `simulate --seed check`. */
export class Sample {
  games = 0;
  won = 0;
  unfinished = 0;
  turns = 0;
  totalScore = 0;
  /** The seed of the first game won. */
  firstWin: string | undefined;

  constructor(
    readonly ruleset: Ruleset,
    readonly bot: NamedBot,
  ) {}

  playOne(): void {
    const seed = `check-${++this.games}`;
    const { status, turn, view } = playUntil(TURN_LIMIT, this.ruleset.start({ seed }), this.bot);
    this.turns += turn;
    this.totalScore += view.score;
    if (status === 'playing') this.unfinished++;
    if (status !== 'won') return;
    this.won++;
    this.firstWin ??= seed;
  }
}

/** Has a bot play a game, and gives the Frame at its end or at turn `last`. */
export function playUntil(last: number, game: TurnBasedGame, bot: NamedBot): Frame {
  const rng = Rng.fromSeed(game.settings.seed, 'bot');
  const loop = new GameLoop(game, {
    choose: (frame) => (frame.turn < last ? bot.choose(frame, () => rng.fraction()) : undefined),
  });
  loop.runUntilWaiting();
  return loop.frame;
}
