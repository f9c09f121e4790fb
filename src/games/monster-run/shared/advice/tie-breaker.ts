import { Memo } from '../../../../engine/memo.js';
import { tileBehind } from '../rules/board.js';
import type { RaceRulebook } from '../rules/rulebook.js';
import type { RaceView } from '../schema.js';
import { type ChoiceValue, fewestRolls } from './solution.js';

const PLACES_KEPT = 10_000;

/** Tells apart ways to meet a monster that score the same, by how they help a runner home. */
export class TieBreaker {
  private readonly rolls = new Memo<number>(PLACES_KEPT);
  private hasHopelessFight: boolean | undefined;

  constructor(private readonly rulebook: RaceRulebook) {}

  /** While every monster can be beaten without a treat, a runner who always fights gets home. */
  get isNeeded(): boolean {
    const { rulebook } = this;
    this.hasHopelessFight ??= [...rulebook.monsters.values()].some(
      (breed) => rulebook.oddsAgainst(breed).chanceToWin === 0,
    );
    return this.hasHopelessFight;
  }

  /** The one that can lead home in the fewest rolls, and then gives up the fewest tiles on average. */
  quickest(equals: readonly ChoiceValue[], view: RaceView): string | undefined {
    const ranked = equals.map(({ choice }) => {
      const setbacks = this.setbacksOf(choice, view);
      const position = tileBehind(view.position, Math.min(...setbacks));
      const rolls = this.rollsFrom({ ...view, position, treat: choice === 'boost' ? 0 : view.treat });
      return { choice, rolls, tiles: setbacks.reduce((sum, tiles) => sum + tiles) / setbacks.length };
    });
    const fewest = Math.min(...ranked.map(({ rolls }) => rolls));
    return ranked.filter(({ rolls }) => rolls === fewest).sort((a, b) => a.tiles - b.tiles)[0]?.choice;
  }

  private setbacksOf(choice: string, { board, position, treat }: RaceView): number[] {
    const { rulebook } = this;
    const breed = rulebook.monsters.get(board.charAt(position));
    if (choice === 'run' || !breed) return [rulebook.content.runBack];
    const boost = choice === 'boost' ? rulebook.treatWorth(treat) : undefined;
    return rulebook.oddsAgainst(breed, boost).fights.map(({ setback }) => setback);
  }

  private rollsFrom(view: RaceView): number {
    return this.rolls.get(`${view.position} ${view.treat} ${view.board}`, () =>
      fewestRolls(this.rulebook, view),
    );
  }
}
