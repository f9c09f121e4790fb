import { Memo, once } from '../../../../engine/memo.js';
import { counted, withArticle } from '../../../../engine/words.js';
import { type Companion, NOWHERE } from '../rules/companion.js';
import { Explorer } from '../rules/explorer.js';
import { foeAtRest } from '../rules/foe.js';
import { Octopod } from '../rules/octopod.js';
import { Party, type Recruit } from '../rules/party.js';
import type { DeepDungeonRulebook } from '../rules/rulebook.js';
import type { DeepView, FloorId } from '../schema.js';
import type { Matchups } from './matchups.js';
import { PartyAppraiser } from './party-worth.js';
import { RemainingStock, type Survey } from './stock.js';
import { bestOf, healthWorth, OIL, type Option, sumOf } from './worth.js';

/** All that bears on the party's affairs. It stays the same for many steps together. */
type PartyFacts = Pick<DeepView, 'party' | 'front' | 'relics' | 'food'> & Survey;

/** Weighs what is done with the party between battles: catches, meals and evolutions. */
export class PartyPlanner {
  readonly party: Party;
  readonly appraiser: PartyAppraiser;
  /** What one more food is worth. It is dear when the next supper is in doubt. */
  readonly foodWorth: number;
  private readonly explorer: Explorer;
  private readonly remaining: RemainingStock;
  private readonly battleCosts = new Memo<number>(50);
  private readonly catchWorths = new Memo<number>(50);

  constructor(
    private readonly rulebook: DeepDungeonRulebook,
    private readonly facts: PartyFacts,
    private readonly matchups: Matchups,
  ) {
    this.party = new Party(rulebook, facts);
    this.explorer = new Explorer(rulebook, { ...facts, player: NOWHERE, oil: 0 });
    this.remaining = new RemainingStock(rulebook, facts);
    this.appraiser = new PartyAppraiser(
      rulebook,
      this.remaining,
      matchups,
      this.explorer.priceOfCatch(false),
    );
    this.foodWorth = this.worthOfLastFood(facts.food + 1);
  }

  /** The ways of dealing with a wild monster, leaving it among them. */
  catchOptions(recruit: Recruit | undefined): Option[] {
    if (!recruit) return [{ choice: 'leave', value: 0, reason: () => 'Nothing is known of this monster.' }];
    const { party } = this;
    const leaving = { choice: 'leave', value: 0, reason: () => this.whyLeave(recruit) };
    if (this.priceOfTaking(recruit) > this.facts.food) return [leaving];
    const newcomer = party.recruit(recruit);
    const asItIs = this.appraiser.worthOfParty(party.members, this.facts.food, recruit.kind);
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

  /** A rough figure for a battle with an Octopod of this breed, on this floor or another, less what it leaves. */
  costOfFighting(breed: string, at: FloorId = this.facts): number {
    return this.battleCosts.get(`${breed} ${at.floor} ${at.floorName}`, () => {
      const { party } = this.facts;
      const foe = new Octopod(this.rulebook, at, foeAtRest(breed, NOWHERE));
      const damage = Math.max(1, ...party.map(({ power }) => foe.damageFrom(power)));
      const health = sumOf(party, (member) => member.health);
      const wounds = Math.max(0, foe.health / damage - 1.5) * 0.6 * foe.forceOf(foe.row.power);
      return wounds * (wounds * 2 > health ? 3 : 1) - 2 - (foe.row.food ?? 0) * this.foodWorth;
    });
  }

  /** Nobody holds out when a battle comes next that the family may not all survive. */
  evolveOptions(isLastChance: boolean): Option[] {
    const options = this.evolvingOrNot();
    if (!isLastChance) return options;
    return options.map((option) =>
      option.choice === 'evolve' ? { ...option, value: bestOf(options).value + 1 } : option,
    );
  }

  private readonly evolvingOrNot = once((): Option[] => {
    const { party } = this;
    const kind = party.kindToEvolve;
    if (!kind) return [{ choice: 'back', value: 0, reason: () => 'Nobody can evolve.' }];
    const { parents, child } = party.evolutionOf(kind, 1);
    const worthOf = (members: readonly Companion[]) => this.appraiser.worthOfParty(members, this.facts.food);
    const evolved = [...party.members.filter((monster) => !parents.includes(monster)), child];
    const whyEvolve = () =>
      `They make one unhurt ${child.form.name}, with health ${child.maxHealth} and power ${child.power()}, and free ${counted(parents.length - 1, 'place')}.`;
    return [
      { choice: 'evolve', value: worthOf(evolved), reason: whyEvolve },
      { choice: 'back', value: worthOf(party.members), reason: () => this.whyHoldOut(kind) },
    ];
  });

  /** `thrift` is how much the food's other uses count, from 1 down to 0 when all hangs on the next battle. */
  feedOptions(thrift: number): Option[] {
    const { food } = this.facts;
    const keeping = {
      choice: 'back',
      value: 0,
      reason: () => `The hint rates no meal now as worth any of your ${food} food.`,
    };
    const { members } = this.party;
    if (food === 0 || members.every(({ wounds }) => wounds === 0)) return [keeping];
    const price = thrift * this.worthOfLastFood(food);
    const meals = members.flatMap((monster, index): Option[] => {
      const gain = Math.min(monster.wounds, monster.stat('meal'));
      const urgency = monster.health * 3 <= monster.maxHealth ? 1.25 : 1;
      const value = gain * healthWorth(monster) * this.matchups.factorOf(monster) * urgency - price;
      const reason = () => `A meal gives ${monster.name} ${gain} health, and leaves you ${food - 1} food.`;
      return gain > 0 ? [{ choice: `feed:${index + 1}`, value, reason }] : [];
    });
    return [keeping, ...meals];
  }

  private worthOfLastFood(food: number): number {
    const { appraiser, party } = this;
    return appraiser.worthOfFood(party.members, food) - appraiser.worthOfFood(party.members, food - 1);
  }

  /** In food, by a swap if the party is full. */
  private priceOfTaking({ kind }: Recruit): number {
    return this.explorer.priceOfCatch(!this.party.hasRoomFor(kind)).food;
  }

  private catching(recruit: Companion, choice: string, asItIs: number, gone?: Companion): Option {
    const { party } = this;
    const after = [...party.members.filter((monster) => monster !== gone), recruit];
    const { food, oil } = this.explorer.priceOfCatch(gone !== undefined);
    const gain = this.appraiser.worthOfParty(after, this.facts.food - food, recruit.kind) - asItIs;
    const kin = party.family(recruit.kind).filter((monster) => monster !== gone).length + 1;
    const reason = () => {
      const remark = this.matchups.doesWell(recruit.kind) ? ` ${this.matchups.remarkOn(recruit.kind)}` : '';
      return `${recruit.name} makes ${kin} of its kind${gone ? ` in place of ${gone.name}` : ''}, and leaves you ${this.facts.food - food} food.${remark}`;
    };
    return { choice, value: gain - oil * OIL, reason };
  }

  private whyLeave(recruit: Recruit): string {
    const { name, kind } = recruit;
    const food = this.priceOfTaking(recruit);
    const price = `Taking ${name} costs ${food} food, and you have ${this.facts.food}.`;
    if (food > this.facts.food) return price;
    if (this.matchups.doesBadly(kind)) return `${price} ${this.matchups.remarkOn(kind)}`;
    return `${price} It would make ${this.party.family(kind).length + 1} of its kind, and the hint rates that too little.`;
  }

  private whyHoldOut(kind: string): string {
    const { rulebook } = this;
    const missing = rulebook.catchesIn(2) - this.party.family(kind).length;
    const price = missing * this.explorer.priceOfCatch(false).food;
    return `${missing} more would make ${withArticle(rulebook.form({ kind, rank: 2 }).name)}, for at least ${price} food. You have ${this.facts.food} food, and know of ${this.remaining.known(kind)} more on this floor. You can still evolve later.`;
  }
}
