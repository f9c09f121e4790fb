import type { Frame } from '../../engine/frame.js';
import type { TurnBasedGame } from '../../engine/game.js';
import type { Rival, RivalStanding } from '../../engine/rival.js';
import { historyOf } from '../history.js';
import type { Session } from '../session.js';
import { resultOf } from './result.js';
import { RivalGame } from './rival-game.js';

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

/** Puts a session's rival beside its game, unless its past can't be followed, as after a change of the rules. */
export async function beginRace(session: Session, rival: Rival): Promise<void> {
  const { presenter } = session.ruleset;
  if (!presenter.besideRival || !historyOf(session)) return;
  const pacer = new Pacer(session, rival);
  const rivalAt = (frame: Frame) => pacer.standingAt(frame);
  session.rivalry = { rivalAt, presenter: await presenter.besideRival(rivalAt) };
}
