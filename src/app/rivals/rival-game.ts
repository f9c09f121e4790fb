import { canChoose } from '../../engine/choices.js';
import type { Frame } from '../../engine/frame.js';
import type { Step } from '../../engine/review.js';
import type { Rival, RivalStanding } from '../../engine/rival.js';
import type { RngState } from '../../engine/rng.js';
import type { Ruleset } from '../../engine/ruleset.js';
import { DiceTrail } from './dice-trail.js';

/**
 * A rival's game, which is let out a few turns at a time. On one seed two games draw the same dice, but at
 * different rates, so a turn is held back until the player has used every die that it uses.
 */
export class RivalGame {
  private readonly opening: Frame;
  private readonly turns: { readonly step: Step; readonly dice: RngState }[] = [];
  private readonly trail: DiceTrail;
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
    this.trail = new DiceTrail(firstDice, game.snapshot().rng);
  }

  /** A round ends when a game is back at the kind of prompt that it opened with. */
  endsRound({ phase }: Frame): boolean {
    return phase === this.opening.phase;
  }

  /** Plays on until it has had as many `rounds` as the player, whose dice now stand at `seen`. */
  go(rounds: number, seen?: RngState): RivalStanding {
    const allowed = seen ? this.trail.usedBy(seen) : Infinity;
    const lastGo: Step[] = [];
    let stoppedBy: RivalStanding['stoppedBy'];
    while (!stoppedBy && this.rounds < rounds && this.frame.status === 'playing') {
      const turn = this.turns[this.shown];
      if (!turn) stoppedBy = 'dropped-out';
      else if (this.trail.usedBy(turn.dice) > allowed) stoppedBy = 'dice';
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
