import { isWalking } from '../../engine/choices.js';
import { InputError } from '../../engine/errors.js';
import type { Frame } from '../../engine/frame.js';
import type { TurnBasedGame } from '../../engine/game.js';
import type { Ruleset } from '../../engine/ruleset.js';
import type { ReviewedGame } from './visible-steps.js';

/** A pack may leave the `best` bot walking in circles. A playout that lasts this long is not a win. */
export const LONGEST_PLAYOUT = 3000;

/** Imagining a game is about as much work as this many steps on foot. */
const WORK_TO_IMAGINE = 30;

/** A turn's weight already allows for this share of searching, which is more than the built-in games need. */
const USUAL_SEARCHING = 0.2;

/** A turn at a menu, as in a battle, takes more thought than a step on foot, and more can happen in it. */
export function weightOf(frame: Frame): number {
  return isWalking(frame) ? 1 : 3;
}

/** How an imagined game ended. */
export interface Playout {
  readonly isWon: boolean;
  readonly turns: number;
}

/** Games in which candidates are searched for are kept apart from those that give the published figures. */
export type Purpose = 'curve' | 'search' | 'evidence';

/** Imagines games that fit a Frame, has the `best` bot finish them, and counts the work. */
export class Playouts {
  cutShort = 0;
  private turnWork = 0;
  private searchWork = 0;
  private readonly ruleset: Ruleset;
  private readonly name: string | undefined;
  private readonly hash: number;

  constructor({ ruleset, settings, steps }: ReviewedGame) {
    this.ruleset = ruleset;
    this.name = settings.name;
    this.hash = hashOf(steps.map(({ choice }) => choice).join());
  }

  /** In turns, each by its weight. A pack that makes the advisor search hard gets fewer turns for its budget. */
  get work(): number {
    return this.turnWork + Math.max(0, this.searchWork - USUAL_SEARCHING * this.turnWork);
  }

  /**
   * Plays each of `choices` in the same imagined game: the one with this purpose and number. Gives none if
   * the current rules can't show the Frame.
   */
  play(frame: Frame, choices: readonly string[], purpose: Purpose, number: number): Playout[] {
    const start = this.imagine(frame, `${purpose}/${this.hash}/${frame.turn}/${number}`)?.snapshot();
    return start ? choices.map((choice) => this.finish(this.ruleset.restore(start), choice)) : [];
  }

  private imagine(frame: Frame, seed: string): TurnBasedGame | undefined {
    this.turnWork += WORK_TO_IMAGINE;
    try {
      return this.ruleset.imagine(frame, { seed, name: this.name });
    } catch (error) {
      if (error instanceof InputError) return undefined;
      throw error;
    }
  }

  private finish(game: TurnBasedGame, firstChoice: string): Playout {
    game.play(firstChoice);
    let frame = game.frame();
    let turns = 1;
    for (; frame.status === 'playing' && turns < LONGEST_PLAYOUT; turns++) {
      const { choice, searchWork = 0 } = this.ruleset.advisor.advise(frame);
      this.turnWork += weightOf(frame);
      this.searchWork += searchWork;
      game.play(choice);
      frame = game.frame();
    }
    if (frame.status === 'playing') this.cutShort++;
    return { isWon: frame.status === 'won', turns };
  }
}

/** So that each game is reviewed with dice of its own, which owe nothing to its seed. */
function hashOf(text: string): number {
  let hash = 0;
  for (let index = 0; index < text.length; index++) hash = (Math.imul(hash, 31) + text.charCodeAt(index)) | 0;
  return hash;
}
