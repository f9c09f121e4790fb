import { canChoose } from '../../engine/choices.js';
import { Dice } from '../../engine/dice.js';
import type { Frame } from '../../engine/frame.js';
import type { TurnBasedGame } from '../../engine/game.js';
import type { Step } from '../../engine/review.js';
import type { Rival, RivalStanding } from '../../engine/rival.js';
import { Rng, type RngState } from '../../engine/rng.js';
import type { Ruleset } from '../../engine/ruleset.js';
import { historyOf } from '../history.js';
import type { Session } from '../session.js';
import { resultOf } from './result.js';

/** Puts a session's rival beside its game, unless its past can't be followed, as after a change of the rules. */
export async function beginRace(session: Session, rival: Rival): Promise<void> {
  const { presenter } = session.ruleset;
  if (!presenter.besideRival || !historyOf(session)) return;
  const pacer = new Pacer(session, rival);
  const rivalAt = (frame: Frame) => pacer.standingAt(frame);
  session.rivalry = { rivalAt, presenter: await presenter.besideRival(rivalAt) };
}

/**
 * Gives a rival its go after each of the player's rounds. It follows the player's choices in a copy of their
 * game, so it can't disturb the real one, and a resumed race comes back to just where it was.
 */
class Pacer {
  private readonly game: RivalGame;
  private readonly copy: TurnBasedGame;
  /** By the player's turn. */
  private readonly standings: RivalStanding[];
  private latest: RivalStanding;
  private final: RivalStanding | undefined;
  private rounds = 0;

  constructor(
    private readonly session: Session,
    private readonly rival: Rival,
  ) {
    this.game = new RivalGame(session.ruleset, rival);
    this.copy = session.ruleset.start(session.game.settings);
    this.latest = this.game.go(0);
    this.standings = [this.latest];
  }

  standingAt(frame: Frame): RivalStanding {
    for (const choice of this.session.choices.slice(this.standings.length - 1)) this.follow(choice);
    if (frame.status === 'playing') return this.standings[frame.turn] ?? this.latest;
    this.final ??= this.playOut(frame);
    return this.final;
  }

  private follow(choice: string): void {
    const { copy, game } = this;
    copy.play(choice);
    // Not in the middle of a round, where a rival on the same tile would give the player a free hint.
    this.latest = game.endsRound(copy.frame())
      ? game.go(++this.rounds, copy.snapshot().rng)
      : { ...this.latest, isNews: false };
    this.standings.push(this.latest);
  }

  /** The player has no die to come, so nothing need be held back. */
  private playOut(yours: Frame): RivalStanding {
    const standing = this.game.go(Infinity);
    return { ...standing, result: resultOf(yours, standing.frame, this.rival) };
  }
}

/**
 * A rival's game, which is let out a few turns at a time. On one seed two games draw the same dice, but at
 * different rates, so a turn is held back until the player has used every die that it uses.
 */
class RivalGame {
  private readonly opening: Frame;
  private readonly turns: { readonly step: Step; readonly dice: RngState }[] = [];
  private readonly counter: DiceCounter;
  private shown = 0;
  private rounds = 0;

  constructor(
    ruleset: Ruleset,
    private readonly rival: Rival,
  ) {
    const game = ruleset.start({ seed: rival.seed });
    const firstDice = game.snapshot().rng;
    this.opening = game.frame();
    let before = this.opening;
    for (const choice of rival.choices) {
      if (!canChoose(before, choice)) break;
      game.play(choice);
      const after = game.frame();
      this.turns.push({ step: { before, choice, after }, dice: game.snapshot().rng });
      before = after;
    }
    this.counter = new DiceCounter(firstDice, game.snapshot().rng);
  }

  /** A round ends when a game is back at the kind of prompt that it opened with. */
  endsRound({ phase }: Frame): boolean {
    return phase === this.opening.phase;
  }

  /** Plays on until it has had as many `rounds` as the player, whose dice now stand at `seen`. */
  go(rounds: number, seen?: RngState): RivalStanding {
    const allowed = seen ? this.counter.usedBy(seen) : Infinity;
    const lastGo: Step[] = [];
    let stoppedBy: RivalStanding['stoppedBy'];
    while (!stoppedBy && this.rounds < rounds && this.frame.status === 'playing') {
      const turn = this.turns[this.shown];
      if (!turn) stoppedBy = 'dropped-out';
      else if (this.counter.usedBy(turn.dice) > allowed) stoppedBy = 'dice';
      else lastGo.push(this.take(turn.step));
    }
    return { name: this.rival.name, frame: this.frame, lastGo, isNews: true, stoppedBy };
  }

  private get frame(): Frame {
    return this.turns[this.shown - 1]?.step.after ?? this.opening;
  }

  private take(step: Step): Step {
    this.shown++;
    if (this.endsRound(step.after)) this.rounds++;
    return step;
  }
}

/** Takes exactly one number from a stream. */
const COIN = new Dice(0, 1);

/** Numbers the dice that one game used, to tell how far through them another game on the same seed has come. */
class DiceCounter {
  private readonly places = new Map<string, number>();

  /** `last` must be a later state of the same stream as `first`. */
  constructor(first: RngState, last: RngState) {
    const rng = new Rng(first);
    while (!this.places.has(last.join())) {
      this.places.set(rng.save().join(), this.places.size);
      rng.roll(COIN);
    }
  }

  /** How many of them a game has used. One that is past them all, or on other dice, has none of them to come. */
  usedBy(state: RngState): number {
    return this.places.get(state.join()) ?? Infinity;
  }
}
