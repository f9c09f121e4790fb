import { Memo, once } from '../../../../engine/memo.js';
import { counted, withArticle } from '../../../../engine/words.js';
import { type Companion, NOWHERE } from '../rules/companion.js';
import { Explorer } from '../rules/explorer.js';
import { foeAtRest } from '../rules/foe.js';
import { Octopod } from '../rules/octopod.js';
import { Party, type Recruit } from '../rules/party.js';
import type { DeepDungeonRulebook } from '../rules/rulebook.js';
import type { DeepView, Rank } from '../schema.js';
import { bestOf, FOOD, healthWorth, OIL, type Option, worthOf, worthOfPower } from './worth.js';

/** The share of the wild monsters still hidden that a player will get to. */
const MET = 0.7;
/** A gain that needs one more catch is worth this much of one in hand. */
const PATIENCE = 0.8;
/** What a short supper fails to heal. */
const MISSED_HEALING = 7;

/** All that bears on the party's affairs. It stays the same for many steps together. */
type PartyFacts = Pick<DeepView, 'party' | 'front' | 'relics' | 'food' | 'floor'> & {
  /** The share of this floor's monsters that may still be hidden, in quarters. */
  readonly hidden: number;
  /** The kind of each wild monster that is known of. */
  readonly wilds: readonly string[];
  /** The food that has been seen lying about. */
  readonly lying: number;
};

/** About this share of a floor is rock that is never seen, or lies in earshot of what is. */
const NEVER_HIDING = 0.4;

export function partyFactsIn(
  rulebook: DeepDungeonRulebook,
  { party, front, relics, food, floor, things }: DeepView,
  unseen: number,
): PartyFacts {
  const hidden = Math.round((4 * Math.max(0, unseen - NEVER_HIDING)) / (1 - NEVER_HIDING)) / 4;
  const wilds = things.filter((thing) => thing.type === 'wild').map(({ kind }) => kind);
  const lying = foodIn(
    rulebook,
    things.filter((thing) => thing.type === 'supply').map(({ supply }) => supply),
  );
  return { party, front, relics, food, floor, hidden, wilds, lying };
}

/** Weighs what is done with the party between battles: catches, meals and evolutions. */
export class PartyPlanner {
  readonly party: Party;
  /** What one more food is worth. It is dear when the next supper is in doubt. */
  readonly foodWorth: number;
  private readonly explorer: Explorer;
  private readonly stairsLeft: number;
  /** How many of any one kind are likely still to be found. */
  private readonly unfound: number;
  /** The food that the rest of this floor is stocked with, and all the food that there is still to be had. */
  private readonly hiddenFood: number;
  private readonly mostFood: number;
  private readonly price: { food: number; oil: number };
  private readonly worths = new Map<Companion, number>();
  private readonly battleCosts = new Memo<number>(50);
  private readonly catchWorths = new Memo<number>(50);

  constructor(
    private readonly rulebook: DeepDungeonRulebook,
    private readonly facts: PartyFacts,
  ) {
    const { floors, kinds } = rulebook.content;
    const wilds = floors
      .slice(facts.floor - 1)
      .map(
        ({ families }, below) => families.reduce((sum, size) => sum + size, 0) * (below ? 1 : facts.hidden),
      );
    this.party = new Party(rulebook, facts);
    this.explorer = new Explorer(rulebook, { ...facts, player: NOWHERE, oil: 0 });
    const [here = 0, ...below] = floors
      .slice(facts.floor - 1)
      .map(({ supplies }) => foodIn(rulebook, supplies));
    this.hiddenFood = here * facts.hidden;
    this.mostFood = below.reduce((sum, food) => sum + food, facts.food + facts.lying + this.hiddenFood);
    this.price = this.explorer.priceOfCatch(false);
    this.stairsLeft = floors.length - facts.floor;
    this.unfound = (MET * wilds.reduce((sum, count) => sum + count, 0)) / Object.keys(kinds).length;
    const { members } = this.party;
    this.foodWorth = this.valueOfFood(members, facts.food + 1) - this.valueOfFood(members, facts.food);
  }

  /** The ways of dealing with a wild monster, leaving it among them. */
  catchOptions(recruit: Recruit | undefined): Option[] {
    if (!recruit) return [{ choice: 'leave', value: 0, reason: () => 'Nothing is known of this monster.' }];
    const { party } = this;
    const leaving = { choice: 'leave', value: 0, reason: () => this.whyLeave(recruit) };
    if (!this.canAfford(recruit)) return [leaving];
    const newcomer = party.recruit(recruit);
    const asItIs = this.worth(party.members, this.facts.food, recruit.kind);
    if (party.hasRoomFor(recruit.kind)) return [leaving, this.catching(newcomer, 'catch', asItIs)];
    return [
      leaving,
      ...party.members.map((gone, index) => this.catching(newcomer, `swap:${index + 1}`, asItIs, gone)),
    ];
  }

  /** One that has only been heard has no `quirk` yet. */
  worthOfCatching(kind: string, quirk: string | null): number {
    return this.catchWorths.get(`${kind} ${quirk}`, () => {
      return bestOf(this.catchOptions({ kind, name: '', quirk: quirk ?? this.rulebook.plainQuirk })).value;
    });
  }

  /** A rough figure for a battle with an Octopod of this breed, less what it leaves. */
  costOfFighting(breed: string): number {
    return this.battleCosts.get(breed, () => {
      const { party } = this.facts;
      const foe = new Octopod(this.rulebook, this.facts, foeAtRest(breed, NOWHERE));
      const power = Math.max(1, ...party.map((member) => member.power));
      const health = party.reduce((total, member) => total + member.health, 0);
      const wounds = Math.max(0, foe.health / power - 1.5) * 0.6 * foe.forceOf(foe.row.power);
      return wounds * (wounds * 2 > health ? 3 : 1) - 2 - (foe.row.food ?? 0) * this.foodWorth;
    });
  }

  readonly evolveOptions = once((): Option[] => {
    const { party } = this;
    const kind = party.kindToEvolve;
    if (!kind) return [{ choice: 'back', value: 0, reason: () => 'Nobody can evolve.' }];
    const { parents, child } = party.evolutionOf(kind, 1);
    const evolved = this.worth([...party.members.filter((monster) => !parents.includes(monster)), child]);
    const whyEvolve = () =>
      `They make one unhurt ${child.form.name}, with health ${child.maxHealth} and power ${child.power()}, and free ${counted(parents.length - 1, 'place')}.`;
    return [
      { choice: 'evolve', value: evolved, reason: whyEvolve },
      { choice: 'back', value: this.worth(party.members), reason: () => this.whyHoldOut(kind) },
    ];
  });

  /** With the boss next, food has no other use. */
  feedOptions(isLastChance: boolean): Option[] {
    const keeping = {
      choice: 'back',
      value: 0,
      reason: () => `The hint rates no meal now as worth any of your ${this.facts.food} food.`,
    };
    const { members } = this.party;
    if (this.facts.food === 0 || members.every(({ wounds }) => wounds === 0)) return [keeping];
    const price = this.valueOfFood(members, this.facts.food) - this.valueOfFood(members, this.facts.food - 1);
    const meals = this.party.members.flatMap((monster, index): Option[] => {
      const gain = Math.min(monster.wounds, monster.stat('meal'));
      const urgency = monster.health * 3 <= monster.maxHealth ? 1.25 : 1;
      const value = gain * healthWorth(monster) * urgency - (isLastChance ? 0 : price);
      const reason = () =>
        `A meal gives ${monster.name} ${gain} health, and leaves you ${this.facts.food - 1} food.`;
      return gain > 0 ? [{ choice: `feed:${index + 1}`, value, reason }] : [];
    });
    return [keeping, ...meals];
  }

  private canAfford({ kind }: Recruit): boolean {
    return this.explorer.priceOfCatch(!this.party.hasRoomFor(kind)).food <= this.facts.food;
  }

  private catching(recruit: Companion, choice: string, asItIs: number, gone?: Companion): Option {
    const { party } = this;
    const after = [...party.members.filter((monster) => monster !== gone), recruit];
    const { food, oil } = this.explorer.priceOfCatch(gone !== undefined);
    const gain = this.worth(after, this.facts.food - food, recruit.kind) - asItIs;
    const kin = party.family(recruit.kind).filter((monster) => monster !== gone).length + 1;
    const reason = () =>
      `${recruit.name} makes ${kin} of its kind${gone ? ` in place of ${gone.name}` : ''}, and leaves you ${this.facts.food - food} food.`;
    return { choice, value: gain - oil * OIL, reason };
  }

  private whyLeave({ name, kind }: Recruit): string {
    const { food } = this.explorer.priceOfCatch(!this.party.hasRoomFor(kind));
    const price = `Taking ${name} costs ${food} food, and you have ${this.facts.food}.`;
    if (food > this.facts.food) return price;
    return `${price} It would make ${this.party.family(kind).length + 1} of its kind, and the hint rates that too little.`;
  }

  private whyHoldOut(kind: string): string {
    const { rulebook, facts } = this;
    const missing = rulebook.catchesIn(2) - this.party.family(kind).length;
    const known = facts.wilds.filter((wild) => wild === kind).length;
    const price = missing * this.price.food;
    return `${missing} more would make ${withArticle(rulebook.form({ kind, rank: 2 }).name)}, for at least ${price} food. You have ${facts.food} food, and know of ${known} more on this floor. You can still evolve later.`;
  }

  /** Their strength now, less their keep, and what they may yet evolve into. `met` is the kind being decided on. */
  private worth(members: readonly Companion[], food = this.facts.food, met?: string): number {
    const now = members.reduce((total, monster) => total + this.worthOf(monster), 0);
    const foodToCome = this.mostFood - this.facts.food + food;
    const hopes = [...familiesOf(members)]
      .map(([kind, family]) => {
        const known = this.facts.wilds.filter((wild) => wild === kind).length - (kind === met ? 1 : 0);
        const hope = (rank: Rank) => this.hope(members, family, rank, known, foodToCome);
        return Math.max(0, hope(1), hope(2));
      })
      .sort((a, b) => b - a);
    // The hopes compete for the same places and the same food.
    return hopes.reduce(
      (total, hope, index) => total + hope * 0.7 ** index,
      now + this.valueOfFood(members, food),
    );
  }

  /** What this much food is worth to these mouths: less and less as it piles up, and less the risk of a short supper. */
  private valueOfFood(members: readonly Companion[], food: number): number {
    const { rulebook, facts, stairsLeft } = this;
    const toFind = 0.6 * facts.lying + 0.55 * this.hiddenFood;
    const appetite = members.reduce((total, monster) => total + monster.stat('appetite'), 0);
    const plenty = 5 + 2 * stairsLeft;
    const left = food + toFind - appetite * Math.min(stairsLeft, 1.5);
    const stores = -0.9 * FOOD * plenty * Math.exp(-left / plenty);
    if (stairsLeft === 0) return stores;
    const canEvolve = [...familiesOf(members).values()].some(({ length }) => length >= rulebook.catchesIn(1));
    // A family that could evolve can always shed two mouths before the stair.
    const spare = food + toFind - appetite + (canEvolve ? 1.5 : 0);
    const risk = 1 / (1 + Math.exp((spare + 0.5) / (0.15 + 0.3 * toFind)));
    return stores - risk * (MISSED_HEALING + rulebook.content.hunger * members.length * Math.max(1, -spare));
  }

  private worthOf(monster: Companion): number {
    const worth = this.worths.get(monster) ?? worthOf(monster);
    this.worths.set(monster, worth);
    return worth;
  }

  private worthOfWeakest(count: number, monsters: readonly Companion[]): number {
    const worths = monsters.map((monster) => this.worthOf(monster)).sort((a, b) => a - b);
    return worths.slice(0, count).reduce((total, worth) => total + worth, 0);
  }

  /** What `kin` stand to gain by evolving to this rank, with `known` more of their kind on the floor. */
  private hope(
    members: readonly Companion[],
    kin: readonly Companion[],
    rank: Rank,
    known: number,
    foodToCome: number,
  ): number {
    const { rulebook } = this;
    const needed = rulebook.catchesIn(rank);
    const family = kin.slice(0, needed);
    const eldest = family[0];
    const missing = needed - family.length;
    if (!eldest || missing * this.price.food > foodToCome) return 0;
    const chance = 0.9 ** Math.min(known, missing) * chanceOfAtLeast(missing - known, this.unfound);
    const { health, power } = rulebook.kind(eldest.kind).forms[rank];
    const stronger = worthOfPower(eldest.power() + power - eldest.form.power);
    const fewerMouths = 0.3 * FOOD * this.stairsLeft * (family.length - 1);
    const gain =
      stronger * (1.3 * health + 2) +
      fewerMouths -
      family.reduce((total, monster) => total + this.worthOf(monster), 0);
    const crowded = Math.max(0, members.length + missing - (rank === 2 ? 1 : 0) - rulebook.content.places);
    const lost =
      crowded > 0
        ? this.worthOfWeakest(
            crowded,
            members.filter((monster) => !family.includes(monster)),
          )
        : 0;
    const costOfCatch = 0.7 * this.price.food * FOOD + this.price.oil * OIL;
    // An evolution in hand counts a little under its worth, so that making it is a gain.
    return 0.99 * chance * PATIENCE ** missing * (gain - lost - missing * (costOfCatch + 2) - crowded * FOOD);
  }
}

/** Those that have yet to evolve, by kind. */
function familiesOf(members: readonly Companion[]): Map<string, Companion[]> {
  const families = new Map<string, Companion[]>();
  for (const monster of members)
    if (monster.rank === 0) families.set(monster.kind, [...(families.get(monster.kind) ?? []), monster]);
  return families;
}

function foodIn(rulebook: DeepDungeonRulebook, supplies: readonly string[]): number {
  return supplies.reduce((total, id) => total + (rulebook.supply(id).food ?? 0), 0);
}

/** Of a Poisson count with this `mean`. */
function chanceOfAtLeast(count: number, mean: number): number {
  let chance = 1;
  for (let seen = 0, term = Math.exp(-mean); seen < count; term *= mean / ++seen) chance -= term;
  return chance;
}
