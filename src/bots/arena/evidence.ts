/** The shares of their money that the gamblers stake on each game. Small stakes find small edges in long runs. */
const STAKES = [0.9, 0.6, 0.3, 0.1, 0.02];

/**
 * Evidence that the mean of some differences is above 0, or below it, by betting on them. If the mean is 0,
 * the bets are fair, and the chance of ever multiplying one's money by K is at most 1/K (Ville's inequality).
 * That holds for any distribution within a known bound, and wherever the run stops. Student's test has no such
 * guarantee: it takes a large loss that has not come yet for one that never will.
 */
export class Evidence {
  private total = 0;
  private squaredGains = 0;
  private squaredLosses = 0;

  add(difference: number): void {
    this.total += difference;
    if (difference > 0) this.squaredGains += difference ** 2;
    else this.squaredLosses += difference ** 2;
  }

  /** The p-value for a mean with this `sign`, if no difference can be further from 0 than `bound`. */
  pValue(sign: 1 | -1, bound: number): number {
    const total = (sign * this.total) / bound;
    if (!(total > 0)) return 1;
    const gains = (sign > 0 ? this.squaredGains : this.squaredLosses) / bound ** 2;
    const losses = (sign > 0 ? this.squaredLosses : this.squaredGains) / bound ** 2;
    // A bet multiplies the money by 1 + stake * difference. This is a lower bound on the product that needs
    // only the three sums, so memory doesn't grow with the games.
    const money = STAKES.map((stake) =>
      Math.exp(stake * total - (stake ** 2 / 2) * gains + (Math.log(1 - stake) + stake) * losses),
    );
    return Math.min(1, STAKES.length / money.reduce((sum, each) => sum + each));
  }
}
