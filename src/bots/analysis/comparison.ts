import type { Evidence } from '../../engine/review.js';
import type { Playout } from './playouts.js';

/** A mistake is named only if it passes all three. */
const FEWEST_GAMES = 16;
const LEAST_COST = 0.12;
const LEAST_STANDARD_ERRORS = 2.6;

/** A playout that is lost within this many turns was lost quickly. */
export const QUICK_TURNS = 5;

/** The choice that was made and the advised one, played in the same imagined games. */
export class Comparison implements Evidence {
  games = 0;
  winsAfterChoice = 0;
  winsAfterBetter = 0;
  quickLossesAfterChoice = 0;
  quickLossesAfterBetter = 0;
  /** The games that only one of the two won. The rest say nothing of which is better. */
  private splitGames = 0;

  add(afterChoice: Playout, afterBetter: Playout): void {
    this.games++;
    this.winsAfterChoice += Number(afterChoice.isWon);
    this.winsAfterBetter += Number(afterBetter.isWon);
    this.quickLossesAfterChoice += Number(isQuickLoss(afterChoice));
    this.quickLossesAfterBetter += Number(isQuickLoss(afterBetter));
    this.splitGames += Number(afterChoice.isWon !== afterBetter.isWon);
  }

  get extraWins(): number {
    return this.winsAfterBetter - this.winsAfterChoice;
  }

  /** As a share of the games. */
  get cost(): number {
    return this.extraWins / this.games;
  }

  /** By the sign test: between equal choices, each split game would go either way like a coin. */
  get isClear(): boolean {
    return (
      this.games >= FEWEST_GAMES &&
      this.cost >= LEAST_COST &&
      this.extraWins >= LEAST_STANDARD_ERRORS * Math.sqrt(this.splitGames)
    );
  }
}

function isQuickLoss({ isWon, turns }: Playout): boolean {
  return !isWon && turns <= QUICK_TURNS;
}
