import { FRIENDLY_KINDS } from '../content.js';
import { isEnoughToEvolve, ofKind, tallyOf, withOneMore } from '../formulas.js';
import type { DungeonView, FriendlyKind, FriendlyMonster, Stats, WaitingMonster } from '../frame.js';
import { chanceAgainstSkeletor } from '../odds.js';
import { prospectOf, type Stock } from './prospects.js';

/** A smaller gain in the chance to win is not worth the turns and the Octopods on the way. */
const WORTH_A_DETOUR = 0.003;

/** A monster in hand saves turns, so it may cost this share of what its kind stands to gain. */
const IMPATIENCE = 0.002;

export function strongestFirst<M extends Stats>(monsters: readonly M[]): M[] {
  return monsters.toSorted((a, b) => b.skill - a.skill || b.health - a.health);
}

export function stockOf(kind: FriendlyKind, view: DungeonView): Stock {
  const waiting = strongestFirst(ofKind(kind, view.waiting));
  return { kind, held: tallyOf(kind, view.collection), waiting, unmet: view.unmet[kind] };
}

export function canMakeFive({ held, waiting, unmet }: Stock): boolean {
  return isEnoughToEvolve(held.count + waiting.length + unmet);
}

interface CatchVerdict {
  readonly shouldCatch: boolean;
  /** The kind's prospect once this monster is caught. */
  readonly withIt: number;
  readonly without: number;
}

/** `view.waiting` must not include `monster`. */
export function weighCatch(monster: FriendlyMonster, view: DungeonView): CatchVerdict {
  const fallback = chanceAgainstSkeletor(view.evolved);
  const stock = stockOf(monster.kind, view);
  const stockWithIt = { ...stock, held: withOneMore(stock.held, monster) };
  const withIt = prospectOf(stockWithIt, fallback);
  const without = prospectOf(stock, fallback);
  // With no evolved monster even a hopeless five is worth making, as the only way to an end.
  const isOfUse = view.evolved ? withIt - fallback >= WORTH_A_DETOUR : canMakeFive(stockWithIt);
  return { shouldCatch: isOfUse && isAsGood(withIt, without, fallback), withIt, without };
}

function isAsGood(chance: number, other: number, fallback: number): boolean {
  return chance - fallback >= (other - fallback) * (1 - IMPATIENCE);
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

/** What to walk toward. It never depends on where the player stands, so no walk goes in circles. */
export function planFor(view: DungeonView): Plan {
  const fallback = chanceAgainstSkeletor(view.evolved);
  const [leading] = FRIENDLY_KINDS.map((kind) => stockOf(kind, view))
    .filter(canMakeFive)
    .map((stock) => ({ stock, prospect: prospectOf(stock, fallback) }))
    .sort((a, b) => b.prospect - a.prospect);
  if (!leading || (view.evolved && leading.prospect - fallback < WORTH_A_DETOUR)) return { aim: 'fight' };
  const { stock, prospect } = leading;
  const { kind } = stock;
  // Going back can always be done later, so it waits until exploring has no more to offer.
  const needsNoMore = isAsGood(prospectOf({ ...stock, unmet: 0 }, fallback), prospect, fallback);
  const wanted = needsNoMore ? ofKind(kind, view.waiting).filter((monster) => isWanted(monster, view)) : [];
  return wanted.length > 0 ? { aim: 'fetch', kind, prospect, wanted } : { aim: 'explore', kind, prospect };
}

function isWanted(monster: WaitingMonster, view: DungeonView): boolean {
  const onArrival = { ...view, waiting: view.waiting.filter((other) => other !== monster) };
  return weighCatch(monster, onArrival).shouldCatch;
}
