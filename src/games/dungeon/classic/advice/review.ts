import { findChoice } from '../../../../engine/choices.js';
import { costliest, type Misstep, type Review, type Step } from '../../../../engine/review.js';
import { counted, listed, percent } from '../../../../engine/words.js';
import { catchOnOffer, championInBattle, monsterOf } from '../rules/occupants.js';
import type { DungeonRulebook } from '../rules/rulebook.js';
import { DungeonWording } from '../rules/wording.js';
import type { DungeonFrame, DungeonView, FriendlyStats } from '../schema.js';
import { about } from './hint.js';
import type { CatchPlanner } from './plan.js';

type DungeonStep = Step<DungeonFrame>;

/** Below this the estimates can't tell one choice from the other. */
const SMALLEST_COST = 0.001;

interface Blunder {
  readonly loss: number;
  readonly chosen: string;
  readonly better: string;
}

/** Splits a game's result into luck and decisions. */
export class DungeonReviewer {
  private readonly words: DungeonWording;

  constructor(
    private readonly rulebook: DungeonRulebook,
    private readonly planner: CatchPlanner,
  ) {
    this.words = new DungeonWording(rulebook);
  }

  review(steps: readonly DungeonStep[]): Review {
    const missteps = steps.flatMap((turn) => this.misstepIn(turn) ?? []);
    const decisionCost = missteps.reduce((total, { cost }) => total + cost, 0);
    const [first, last] = [steps[0]?.before, steps.at(-1)?.after];
    const [start, end] = first && last ? [this.standing(first), this.standing(last)] : [0, 0];
    const luck = (end - start) * 100 + decisionCost;
    const split = `At the start, careful play had a chance to win of ${about(start)}. ${shares(start, decisionCost, luck)}`;
    return {
      unit: 'percentage points',
      luck,
      decisionCost,
      summary: first ? [split, ...catchSummary(steps), ...this.fightSummary(steps)] : ['No choice was made.'],
      missteps: costliest(missteps),
      notCovered: this.notCovered(),
    };
  }

  private notCovered(): string {
    const hostile = listed(Object.keys(this.rulebook.content.hostile).map((kind) => this.words.plural(kind)));
    return (
      `Catches, swaps and the fight with ${this.words.boss} are weighed by an estimate of the chance to win. ` +
      `Routes, wasted turns and the small risk from ${hostile} are not. Leaving a monster costs nothing, as it waits.`
    );
  }

  private standing(frame: DungeonFrame): number {
    const { status, view } = frame;
    if (status !== 'playing') return status === 'won' ? 1 : 0;
    if (championInBattle(this.rulebook, view)) return this.rulebook.chanceAgainstBoss(view.evolved);
    const offered = catchOnOffer(this.rulebook, frame);
    return this.outlook(offered ? onceLeft(offered, view) : view);
  }

  /** The chance to win by trying the kinds in turn, each with the rest to fall back on. */
  private outlook(view: DungeonView): number {
    const inHand = this.rulebook.chanceAgainstBoss(view.evolved);
    return this.rulebook.friendlyKinds.reduce(
      (fallback, kind) => this.planner.prospectOf(this.planner.candidates(kind, view), fallback),
      inHand,
    );
  }

  private onceCaught(monster: FriendlyStats, view: DungeonView): DungeonView {
    return { ...view, ...this.rulebook.afterCatch(monster, view.collection) };
  }

  private misstepIn({ before, choice, after }: DungeonStep): Misstep | undefined {
    const { view } = before;
    const offered = catchOnOffer(this.rulebook, before);
    let blunder: Blunder | undefined;
    if (choice === 'catch' && offered) blunder = this.poorCatch(offered, view);
    if (!view.foe && championInBattle(this.rulebook, after.view)) blunder = this.earlyFight(view);
    if (!blunder || blunder.loss < SMALLEST_COST) return undefined;
    const cost = blunder.loss * 100;
    return {
      turn: after.turn,
      cost,
      text: `${blunder.chosen} ${blunder.better} would have added ${points(cost)} to your chance to win.`,
    };
  }

  private poorCatch(monster: FriendlyStats, view: DungeonView): Blunder | undefined {
    if (this.planner.weighCatch(monster, view).shouldCatch) return undefined;
    const caught = this.onceCaught(monster, view);
    const chance = this.rulebook.catchChance(monster);
    const loss =
      this.outlook(onceLeft(monster, view)) -
      chance * this.outlook(caught) -
      (1 - chance) * this.outlook(view);
    const [had, made] = [view.evolved, caught.evolved];
    const swap =
      had && made && made !== had
        ? `, to swap ${this.words.odds(had)} for ${this.words.oddsToWin(made)}`
        : '';
    return {
      loss,
      chosen: `You went for the ${this.words.monster(monster)}${swap || `, which weakened your ${this.words.teamSize}`}.`,
      better: 'Leaving it',
    };
  }

  private earlyFight(view: DungeonView): Blunder | undefined {
    if (!view.evolved || this.planner.planFor(view).aim === 'fight') return undefined;
    return {
      loss: this.outlook(view) - this.rulebook.chanceAgainstBoss(view.evolved),
      chosen: `You sent your ${this.words.name(view.evolved.kind)} against ${this.words.boss} at ${this.words.odds(view.evolved)} to win.`,
      better: 'Evolving a stronger monster first',
    };
  }

  /** Only a fight that ends the game says much about luck. */
  private fightSummary(steps: readonly DungeonStep[]): string[] {
    const last = steps.at(-1);
    const foe = last?.before.view.foe;
    if (!last || !foe || last.choice !== 'fight' || last.after.status === 'playing') return [];
    const title = monsterOf(this.rulebook, foe, last.before.view.player).finalTitle;
    return [`Your chance to beat ${title} was ${percent(chanceOf(last))}, and you ${last.after.status}.`];
  }
}

/** Luck can give back what a mistake took, to be lost again, so costs may add up to more than any chance. */
function shares(start: number, decisionCost: number, luck: number): string {
  if (decisionCost > 100 * start)
    return 'Your decisions threw away more than the whole of it, since luck kept giving some back.';
  return `Your decisions took ${points(decisionCost)} off that, and luck ${luck < 0 ? 'took' : 'added'} ${Math.abs(luck).toFixed(1)}.`;
}

function points(amount: number): string {
  return `${amount.toFixed(1)} percentage points`;
}

function onceLeft(monster: FriendlyStats, view: DungeonView): DungeonView {
  const { x, y } = view.player;
  return { ...view, waiting: [...view.waiting, { ...monster, x, y }] };
}

function chanceOf({ before, choice }: DungeonStep): number {
  return findChoice(before, choice)?.chance ?? 0;
}

function catchSummary(steps: readonly DungeonStep[]): string[] {
  const tries = steps.filter(({ choice }) => choice === 'catch');
  if (tries.length === 0) return [];
  const caught = tries.filter(({ after }) => after.events.some(({ type }) => type === 'caught')).length;
  const expected = tries.reduce((total, turn) => total + chanceOf(turn), 0).toFixed(1);
  return [
    `You caught ${caught} in ${counted(tries.length, 'try', 'tries')}, where the odds gave ${expected}.`,
  ];
}
