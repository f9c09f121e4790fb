import { UNSEEN } from '../../../../engine/map.js';
import { counted } from '../../../../engine/words.js';
import type { Companion } from '../rules/companion.js';
import { Delver } from '../rules/delver.js';
import { Party, type Recruit } from '../rules/party.js';
import type { Rulebook } from '../rules/rulebook.js';
import type { DescentView, Rank } from '../schema.js';
import type { Option } from './option.js';
import { FOOD, healthWorth, worthOf } from './worth.js';

/** The share of the wild monsters still hidden that a player will get to. */
const MET = 0.7;
/** A gain that needs one more catch is worth this much of one in hand. */
const PATIENCE = 0.88;

/** Weighs what is done with the party between battles: catches, meals and evolutions. */
export class Quartermaster {
  readonly party: Party;
  private readonly bait: number;
  private readonly stairsLeft: number;
  /** How many of any one kind are likely still to be found. */
  private readonly unfound: number;

  constructor(
    private readonly rulebook: Rulebook,
    private readonly view: DescentView,
  ) {
    const { floors, kinds } = rulebook.content;
    const chart = view.chart.join('');
    const hidden = Math.max(0, chart.split(UNSEEN).length / chart.length - 0.45) / 0.55;
    const wilds = floors
      .slice(view.floor - 1)
      .map(({ families }) => families.reduce((sum, size) => sum + size, 0));
    this.party = new Party(rulebook, view);
    this.bait = new Delver(rulebook, view).stat('bait');
    this.stairsLeft = floors.length - view.floor;
    this.unfound =
      (MET * wilds.reduce((sum, count, below) => sum + count * (below ? 1 : hidden), 0)) /
      Object.keys(kinds).length;
  }

  /** What one more food is worth, or one less costs. It is dear when the next supper is in doubt. */
  get foodPrice(): number {
    if (this.stairsLeft === 0) return 0.85 * FOOD;
    const spare = this.view.food - this.party.appetite;
    return FOOD * (spare > 2 ? 0.8 : spare > 0 ? 1 : 1.2);
  }

  /** The ways of dealing with a wild monster, leaving it among them. */
  catchOptions(recruit: Recruit): Option[] {
    const { party, view, bait } = this;
    const { members } = party;
    const leaving = { choice: 'leave', value: 0, reason: () => this.whyLeave(recruit) };
    if (view.food < bait) return [leaving];
    const newcomer = party.recruit(recruit);
    const before = this.worth(members, recruit.kind) + bait * this.foodPrice;
    const taking = (choice: string, gone?: Companion): Option => ({
      choice,
      value: this.worth([...members.filter((monster) => monster !== gone), newcomer], recruit.kind) - before,
      reason: () => {
        const kin = party.family(recruit.kind).length + 1;
        const why = kin > 1 ? `makes ${kin} of a kind` : 'adds more than its food would heal';
        return `${recruit.name} ${why}${gone ? `, and ${gone.name} is the easiest to spare` : ''}.`;
      },
    });
    if (party.hasRoomFor(recruit.kind)) return [leaving, taking('catch')];
    return [leaving, ...members.map((monster, index) => taking(`swap:${index + 1}`, monster))];
  }

  evolveOptions(): Option[] {
    const { party, rulebook } = this;
    const kind = party.ripeKind;
    const holding = (value: number): Option => ({
      choice: 'back',
      value,
      reason: () => `There is a fair chance of ${rulebook.catchesIn(2)} of them, and that is worth the wait.`,
    });
    if (!kind) return [holding(0)];
    const { parents, child } = party.evolutionOf(kind, 1);
    const evolved = this.worth([...party.members.filter((monster) => !parents.includes(monster)), child]);
    const reason = () =>
      `One ${child.form.name} hits harder, eats less and frees ${counted(parents.length - 1, 'place')}. Holding out is too long a shot.`;
    return [{ choice: 'evolve', value: evolved, reason }, holding(this.worth(party.members))];
  }

  /** With the boss next, food has no other use. */
  feedOptions(isLastChance: boolean): Option[] {
    const keeping = { choice: 'back', value: 0, reason: () => 'The food will do more good later.' };
    if (this.view.food === 0) return [keeping];
    const meals = this.party.members.flatMap((monster, index): Option[] => {
      const gain = Math.min(monster.wounds, monster.stat('meal'));
      const urgency = monster.health * 3 <= monster.maxHealth ? 1.25 : 1;
      const value = gain * healthWorth(monster) * urgency - (isLastChance ? 0 : this.foodPrice);
      const reason = () =>
        `A meal gives ${monster.name} ${gain} health, ${isLastChance ? 'and there is nothing left to save it for' : 'which is as much as food can do'}.`;
      return gain > 0 ? [{ choice: `feed:${index + 1}`, value, reason }] : [];
    });
    return [keeping, ...meals];
  }

  private whyLeave({ name, kind }: Recruit): string {
    if (this.view.food < this.bait) return `You have no food to tempt ${name} with.`;
    return this.party.hasRoomFor(kind)
      ? `${name} would cost more in food and room than it is likely to give back.`
      : `${name} is worth less than anyone who would have to go.`;
  }

  /** Their strength now, less their keep, and what they may yet evolve into. `met` is the kind being decided on. */
  private worth(members: readonly Companion[], met?: string): number {
    const keep = (monster: Companion) => 0.45 * FOOD * this.stairsLeft * monster.stat('appetite');
    const now = members.reduce((total, monster) => total + worthOf(monster) - keep(monster), 0);
    const hopes = Object.keys(this.rulebook.content.kinds)
      .map((kind) => Math.max(0, this.hope(members, kind, 1, met), this.hope(members, kind, 2, met)))
      .sort((a, b) => b - a);
    // The hopes compete for the same places and the same food.
    return hopes.reduce((total, hope, index) => total + hope * 0.7 ** index, now);
  }

  private hope(members: readonly Companion[], kind: string, rank: Rank, met?: string): number {
    const { rulebook, view } = this;
    const needed = rulebook.catchesIn(rank);
    const family = members.filter((monster) => monster.kind === kind && monster.rank === 0).slice(0, needed);
    const [eldest] = family;
    if (!eldest) return 0;
    const missing = needed - family.length;
    const known =
      view.things.filter((thing) => thing.type === 'wild' && thing.kind === kind).length -
      (kind === met ? 1 : 0);
    const chance = 0.9 ** Math.min(known, missing) * chanceOfAtLeast(missing - known, this.unfound);
    const { health, power } = rulebook.form({ kind, rank });
    const stronger =
      (healthWorth(eldest) * (eldest.power + power - eldest.form.power + 0.5)) / (eldest.power + 0.5);
    const fewerMouths = 0.45 * FOOD * this.stairsLeft * (family.length - 1);
    const gain =
      stronger * (1.3 * health + 2) +
      fewerMouths -
      family.reduce((total, monster) => total + worthOf(monster), 0);
    const crowded = Math.max(0, members.length + missing - (rank === 2 ? 1 : 0) - rulebook.content.places);
    const spared = members
      .filter((monster) => !family.includes(monster))
      .map(worthOf)
      .sort((a, b) => a - b);
    const lost = spared.slice(0, crowded).reduce((total, worth) => total + worth, 0);
    // An evolution in hand counts a little under its worth, so that making it is a gain.
    return 0.99 * chance * PATIENCE ** missing * (gain - lost - missing * (this.bait * FOOD + 2));
  }
}

/** Of a Poisson count with this `mean`. */
function chanceOfAtLeast(count: number, mean: number): number {
  let chance = 1;
  for (let seen = 0, term = Math.exp(-mean); seen < count; term *= mean / ++seen) chance -= term;
  return chance;
}
