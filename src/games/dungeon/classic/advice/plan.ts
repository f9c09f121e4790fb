import { type Direction, samePoint } from '../../../../engine/grid.js';
import { Latest, Memo } from '../../../../engine/memo.js';
import { type DungeonRulebook, ofKind, withOneMore } from '../rules/rulebook.js';
import {
  type DungeonView,
  exitSquare,
  type FriendlyKind,
  type FriendlyStats,
  type Stats,
  type WaitingMonster,
} from '../schema.js';
import { type Candidates, Prospects, Teams } from './prospects.js';
import { type Destination, listeningPost, routeTo, unseenSquare } from './routes.js';

/** A smaller gain in the chance to win is not worth the turns and the battles on the way. */
const WORTH_A_DETOUR = 0.003;

/** A monster in hand saves turns, so it may cost this share of what its kind stands to gain. */
const IMPATIENCE = 0.002;

const FALLBACKS_KEPT = 100;

export function strongestFirst<M extends Stats>(monsters: readonly M[]): M[] {
  return monsters.toSorted((a, b) => b.skill - a.skill || b.health - a.health);
}

interface CatchVerdict {
  readonly shouldCatch: boolean;
  /** The kind's prospect once this monster is caught. */
  readonly withIt: number;
  readonly without: number;
}

export type Plan =
  | { readonly aim: 'fight' }
  | { readonly aim: 'explore'; readonly kind: FriendlyKind; readonly prospect: number }
  | {
      readonly aim: 'fetch';
      readonly kind: FriendlyKind;
      readonly prospect: number;
      readonly wanted: readonly WaitingMonster[];
    };

/** Decides what is worth catching, and what to walk toward. */
export class CatchPlanner {
  private readonly teams = new Memo<Teams>(100);
  /** By kind, and then by fallback. */
  private readonly prospects = new Memo<Memo<Prospects>>(100);
  /** Most steps meet nobody, and so change nothing that a plan rests on. */
  private readonly latestPlan = new Latest<Plan>();

  constructor(private readonly rulebook: DungeonRulebook) {}

  candidates(kind: FriendlyKind, view: DungeonView): Candidates {
    const waiting = strongestFirst(ofKind(kind, view.waiting));
    return { kind, held: this.rulebook.teamOf(kind, view.collection), waiting, unmet: view.unmet[kind] ?? 0 };
  }

  /** As they would be once `monster` was caught. */
  candidatesWith(monster: FriendlyStats, view: DungeonView): Candidates {
    const candidates = this.candidates(monster.kind, view);
    return { ...candidates, held: withOneMore(candidates.held, monster) };
  }

  canEvolve({ held, waiting, unmet }: Candidates): boolean {
    return this.rulebook.isEnoughToEvolve(held.count + waiting.length + unmet);
  }

  /** The chance of beating the boss by staking everything on these, with `fallback` as the chance without them. */
  prospectOf(candidates: Candidates, fallback: number): number {
    const { kind } = candidates;
    const teams = this.teams.get(kind, () => new Teams(this.rulebook, kind));
    return this.prospects
      .get(kind, () => new Memo(FALLBACKS_KEPT))
      .get(fallback, () => new Prospects(teams, fallback))
      .of(candidates);
  }

  /** The best that a team with this monster in it could do against the boss. */
  ceilingWith(monster: FriendlyStats, view: DungeonView): number {
    const { rulebook } = this;
    return rulebook.chanceAgainstBoss(
      rulebook.filledOut(monster.kind, rulebook.teamWith(monster, view.collection), 'high'),
    );
  }

  /** `view.waiting` must not include `monster`. */
  weighCatch(monster: FriendlyStats, view: DungeonView): CatchVerdict {
    const fallback = this.rulebook.chanceAgainstBoss(view.evolved);
    const onceCaught = this.candidatesWith(monster, view);
    const withIt = this.prospectOf(onceCaught, fallback);
    const without = this.prospectOf(this.candidates(monster.kind, view), fallback);
    // With no evolved monster even a hopeless team is worth making, as the only way to an end.
    const isOfUse = view.evolved ? withIt - fallback >= WORTH_A_DETOUR : this.canEvolve(onceCaught);
    return { shouldCatch: isOfUse && isAsGood(withIt, without, fallback), withIt, without };
  }

  /** It never depends on where the player stands, so no walk goes in circles. */
  planFor(view: DungeonView): Plan {
    const { collection, evolved, waiting, unmet } = view;
    return this.latestPlan.get([collection, evolved, waiting, unmet], () => this.newPlan(view));
  }

  /** Empty if there is no way. */
  routeFor(plan: Plan, view: DungeonView): Direction[] {
    return routeTo(this.rulebook, view, this.destinationOf(plan, view)) ?? [];
  }

  private newPlan(view: DungeonView): Plan {
    const fallback = this.rulebook.chanceAgainstBoss(view.evolved);
    const [leading] = this.rulebook.friendlyKinds
      .map((kind) => this.candidates(kind, view))
      .filter((candidates) => this.canEvolve(candidates))
      .map((candidates) => ({ candidates, prospect: this.prospectOf(candidates, fallback) }))
      .sort((a, b) => b.prospect - a.prospect);
    if (!leading || (view.evolved && leading.prospect - fallback < WORTH_A_DETOUR)) return { aim: 'fight' };
    const { candidates, prospect } = leading;
    const { kind } = candidates;
    // Going back can always be done later, so it waits until exploring has no more to offer.
    const needsNoMore = isAsGood(this.prospectOf({ ...candidates, unmet: 0 }, fallback), prospect, fallback);
    const wanted = needsNoMore
      ? ofKind(kind, view.waiting).filter((monster) => this.isWanted(monster, view))
      : [];
    return wanted.length > 0 ? { aim: 'fetch', kind, prospect, wanted } : { aim: 'explore', kind, prospect };
  }

  private destinationOf(plan: Plan, view: DungeonView): Destination {
    if (plan.aim === 'explore') return unseenSquare(view);
    if (plan.aim === 'fetch') {
      return {
        isAt: (square) => plan.wanted.some((monster) => samePoint(monster, square)),
        throughFog: true,
      };
    }
    if (view.exitRow === null) return listeningPost(view);
    const exit = exitSquare(this.rulebook.content, view.exitRow);
    return { isAt: (square) => samePoint(square, exit), throughFog: true };
  }

  private isWanted(monster: WaitingMonster, view: DungeonView): boolean {
    const onArrival = { ...view, waiting: view.waiting.filter((other) => other !== monster) };
    return this.weighCatch(monster, onArrival).shouldCatch;
  }
}

function isAsGood(chance: number, other: number, fallback: number): boolean {
  return chance - fallback >= (other - fallback) * (1 - IMPATIENCE);
}
