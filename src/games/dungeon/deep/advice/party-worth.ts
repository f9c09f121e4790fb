import type { Companion } from '../rules/companion.js';
import type { DeepDungeonRulebook } from '../rules/rulebook.js';
import type { Rank } from '../schema.js';
import type { Matchups } from './matchups.js';
import type { RemainingStock } from './stock.js';
import { bestOf, FOOD, OIL, sumOf, worthOf, worthOfPower } from './worth.js';

/** A gain that needs one more catch is worth this much of one in hand. */
const PATIENCE = 0.8;
/** What a short supper fails to heal. */
const MISSED_HEALING = 7;

/** Says what any party and its food would be worth, with what is still to come and the boss that waits. */
export class PartyAppraiser {
  private readonly worths = new Map<Companion, number>();

  constructor(
    private readonly rulebook: DeepDungeonRulebook,
    private readonly remaining: RemainingStock,
    private readonly matchups: Matchups,
    private readonly priceOfCatch: { readonly food: number; readonly oil: number },
  ) {}

  /** Their strength now, less their keep, and what they may yet evolve into. `met` is the kind being decided on. */
  worthOfParty(members: readonly Companion[], food: number, met?: string): number {
    const { remaining } = this;
    const hopes = [...familiesOf(members)]
      .map(([kind, family]) => {
        const known = remaining.known(kind) - (kind === met ? 1 : 0);
        const hope = (rank: Rank) => this.hope(members, family, rank, known, remaining.mostFood + food);
        return Math.max(0, hope(1), hope(2));
      })
      .sort((a, b) => b - a);
    // The hopes compete for the same places and the same food.
    return hopes.reduce(
      (total, hope, index) => total + hope * 0.7 ** index,
      this.strengthOf(members) + this.worthOfFood(members, food),
    );
  }

  /** What this much food is worth to these mouths: less and less as it piles up, and less the risk of a short supper. */
  worthOfFood(members: readonly Companion[], food: number): number {
    const { rulebook } = this;
    const { stairsLeft, foodOnThisFloor: toFind } = this.remaining;
    const appetite = sumOf(members, (monster) => monster.stat('appetite'));
    const plenty = 5 + 2 * stairsLeft;
    const left = food + toFind - appetite * Math.min(stairsLeft, 1.5) - this.foodForFavourite(members);
    const stores = -0.9 * FOOD * plenty * Math.exp(-left / plenty);
    if (stairsLeft === 0) return stores;
    const canEvolve = [...familiesOf(members).values()].some(({ length }) => length >= rulebook.catchesIn(1));
    // A family that could evolve can always shed two mouths before the stair.
    const spare = food + toFind - appetite + (canEvolve ? 1.5 : 0);
    const risk = 1 / (1 + Math.exp((spare + 0.5) / (0.15 + 0.3 * toFind)));
    return stores - risk * (MISSED_HEALING + rulebook.content.hunger * members.length * Math.max(1, -spare));
  }

  /** The food to put by for the likeliest of the forms that do well against the boss, until the party has one. */
  private foodForFavourite(members: readonly Companion[]): number {
    const { rulebook, remaining, matchups, priceOfCatch } = this;
    const favourites = matchups.favourites();
    if (favourites.length === 0 || members.some((monster) => matchups.isFavourite(monster))) return 0;
    const plans = favourites.map(({ kind, rank }) => {
      const missing = Math.max(0, rulebook.catchesIn(rank) - (familiesOf(members).get(kind)?.length ?? 0));
      const gifts = this.placesShort(members, missing, rank) * rulebook.content.partingGift;
      const chance = remaining.chanceOfFinding(missing - remaining.known(kind), kind);
      const food = missing * priceOfCatch.food + gifts;
      return { food, chance, value: chance / (1 + food) };
    });
    const { food, chance } = bestOf(plans);
    return food * chance;
  }

  /** How many would have to be swapped out. The last catch of a special form needs no place. */
  private placesShort(members: readonly Companion[], missing: number, rank: Rank): number {
    return Math.max(0, members.length + missing - (rank === 2 ? 1 : 0) - this.rulebook.content.places);
  }

  private strengthOf(monsters: readonly Companion[]): number {
    return sumOf(monsters, (monster) => this.worthOf(monster));
  }

  private worthOfWeakest(count: number, members: readonly Companion[], kept: readonly Companion[]): number {
    const others = members.filter((monster) => !kept.includes(monster));
    return this.strengthOf(others.sort((a, b) => this.worthOf(a) - this.worthOf(b)).slice(0, count));
  }

  private worthOf(monster: Companion): number {
    const worth = this.worths.get(monster) ?? worthOf(monster) * this.matchups.factorOf(monster);
    this.worths.set(monster, worth);
    return worth;
  }

  /** What `kin` stand to gain by evolving to this rank, with `known` more of their kind on the floor. */
  private hope(
    members: readonly Companion[],
    kin: readonly Companion[],
    rank: Rank,
    known: number,
    foodToCome: number,
  ): number {
    const { rulebook, remaining, priceOfCatch } = this;
    const needed = rulebook.catchesIn(rank);
    const family = kin.slice(0, needed);
    const eldest = family[0];
    const missing = needed - family.length;
    if (!eldest || missing * priceOfCatch.food > foodToCome) return 0;
    const { kind } = eldest;
    const chance = 0.9 ** Math.min(known, missing) * remaining.chanceOfFinding(missing - known, kind);
    const { health, power } = rulebook.form({ kind, rank });
    const stronger = worthOfPower(eldest.power() + power - eldest.form.power);
    const factor = this.matchups.factorOf({ kind, rank });
    const evolved = stronger * (1.3 * health + 2) * factor;
    const fewerMouths = 0.3 * FOOD * remaining.stairsLeft * (family.length - 1);
    const gain = evolved + fewerMouths - this.strengthOf(family);
    const crowded = this.placesShort(members, missing, rank);
    const lost = crowded > 0 ? this.worthOfWeakest(crowded, members, family) : 0;
    const costOfCatch = 0.7 * priceOfCatch.food * FOOD + priceOfCatch.oil * OIL;
    // The more that hangs on a form, the less it should be left to later catches.
    const patience = PATIENCE / Math.max(1, factor) ** 0.7;
    // An evolution in hand counts a little under its worth, so that making it is a gain.
    return 0.99 * chance * patience ** missing * (gain - lost - missing * (costOfCatch + 2) - crowded * FOOD);
  }
}

/** Those that have yet to evolve, by kind. */
function familiesOf(members: readonly Companion[]): Map<string, Companion[]> {
  const families = new Map<string, Companion[]>();
  for (const monster of members)
    if (monster.rank === 0) families.set(monster.kind, [...(families.get(monster.kind) ?? []), monster]);
  return families;
}
