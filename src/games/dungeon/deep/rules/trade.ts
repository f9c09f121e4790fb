import { counted, withArticle } from '../../../../engine/words.js';
import type { DilemmaOption, Gain, Price } from '../content/shape.js';
import type { DeepView } from '../schema.js';
import { Explorer } from './explorer.js';
import { Party } from './party.js';
import type { DeepDungeonRulebook } from './rulebook.js';

/** One option of a dilemma, or a guardian's reward, which has no price. */
export type Terms = Pick<DilemmaOption, 'price' | 'gain'>;

export function choiceOfOption(index: number): string {
  return `option:${index + 1}`;
}

/** Whether it matters which monster is in front. */
export function bearsOnLeader({ price, gain }: Terms): boolean {
  return Boolean(price?.monster || gain?.growth || gain?.kin);
}

/** At a dilemma one key goes round the party, since its menu has no room for a row for each monster. */
export function nextLeader(front: number, partySize: number): number {
  return (front + 1) % partySize;
}

/** Pays prices and takes gains. Play, the menu's words and the hints all use this. */
export class Trade {
  constructor(
    private readonly rulebook: DeepDungeonRulebook,
    readonly party: Party,
    readonly explorer: Explorer,
  ) {}

  /** A copy of the party that a view shows, to try things out on. */
  static shownBy(rulebook: DeepDungeonRulebook, view: DeepView): Trade {
    return new Trade(rulebook, new Party(rulebook, view), new Explorer(rulebook, view));
  }

  /** Why these terms can't be taken, if they can't. */
  refusal({ price = {}, gain = {} }: Terms): string | undefined {
    const { rulebook, party, explorer } = this;
    const { food = 0, oil = 0, health = 0 } = price;
    const weakling = party.members.find((monster) => monster.health <= health);
    const kind = this.kindJoining(gain);
    if (explorer.food < food) return `needs ${food} food`;
    if (explorer.oil < oil) return `needs ${oil} oil`;
    if (weakling) return `${weakling.name} is too weak`;
    if (price.relic && !this.relicToGive) return 'needs a relic';
    if (price.monster && party.members.length === 1) return 'needs 2 monsters';
    if (kind && !price.monster && !party.hasRoomFor(kind)) return 'the party is full';
    if (gain.relic && party.relics.includes(gain.relic)) return 'you have that relic';
    if (gain.relicChoice && rulebook.relicsToFind(party.relics).length === 0) return 'no relics are left';
    return undefined;
  }

  /** Does all but offer a choice of relics, and evolve. Returns the kind that has joined the party, if any has. */
  make({ price = {}, gain = {} }: Terms, newcomer: string): string | undefined {
    const { rulebook, party, explorer } = this;
    const kind = this.kindJoining(gain);
    this.pay(price);
    explorer.food += gain.food ?? 0;
    explorer.oil += gain.oil ?? 0;
    if (gain.relic && !party.relics.includes(gain.relic)) party.take(gain.relic);
    explorer.carry(party.relics);
    for (const monster of party.members) monster.heal(gain.healing ?? 0);
    if (gain.growth) party.grow(party.front, gain.growth);
    if (kind) party.welcome({ kind, name: newcomer, quirk: gain.quirk ?? rulebook.plainQuirk });
    return kind;
  }

  /** For a copy. A family that this makes complete evolves, as it would in play. */
  tryOut(terms: Terms): void {
    const kind = this.make(terms, '');
    if (kind && this.party.isComplete(kind)) this.party.evolve(kind, 2);
  }

  /** "give 3 food; get 40 oil". One with no price is not called free, since what it gives may be a debt. */
  describe({ price = {}, gain = {} }: Terms): string {
    const [paid, got] = [this.pricesIn(price), this.gainsIn({ price, gain })];
    return `${paid.length > 0 ? `give ${paid.join(', ')}; ` : ''}get ${got.join(', ') || 'nothing'}`;
  }

  /** `grower` names whoever would grow, for gains that are promised before it is known who will be in front. */
  gainsIn({ price = {}, gain = {} }: Terms, grower = this.leaderAfter(price)): string[] {
    const { rulebook, party } = this;
    const { food, oil, healing, growth, relicChoice } = gain;
    const relic = gain.relic && !party.relics.includes(gain.relic) && rulebook.relic(gain.relic);
    const kind = this.kindJoining(gain);
    const quirk = rulebook.quirk(gain.quirk ?? rulebook.plainQuirk);
    const relics = this.sizeOfPick(price, gain);
    return given([
      food && `${food} food`,
      oil && `${oil} oil`,
      healing && `${healing} healing each`,
      growth && `+${growth} health for good for ${grower}`,
      relic && `the ${relic.name} (${relic.summary})`,
      relicChoice && relics > 0 && `a pick of ${counted(relics, 'relic')}`,
      kind && withArticle(`${quirk.name} ${rulebook.form({ kind, rank: 0 }).name}`),
    ]);
  }

  /** The pick comes last, so it may include a relic that was given up, and not one that was gained. */
  private sizeOfPick(price: Price, gain: Gain): number {
    const { rulebook, party, relicToGive } = this;
    const kept = party.relics.filter((id) => !price.relic || id !== relicToGive);
    const held = gain.relic ? [...kept, gain.relic] : kept;
    return Math.min(rulebook.content.relicsOffered, rulebook.relicsToFind(held).length);
  }

  /** The name of the monster that is in front once the price is paid. */
  private leaderAfter({ monster }: Price): string {
    if (!monster) return this.party.front.name;
    const copy = new Party(this.rulebook, this.party.save());
    copy.remove([copy.front]);
    return copy.members.length > 0 ? copy.front.name : 'another monster';
  }

  private pricesIn({ food, oil, health, relic, monster }: Price): string[] {
    const { relicToGive } = this;
    return given([
      food && `${food} food`,
      oil && `${oil} oil`,
      health && `${health} health each`,
      relic && (relicToGive ? `the ${this.rulebook.relic(relicToGive).name}` : 'a relic'),
      monster && `${this.party.front.name} for ever`,
    ]);
  }

  private pay({ food = 0, oil = 0, health = 0, relic, monster }: Price): void {
    const { party, explorer, relicToGive } = this;
    explorer.food -= food;
    explorer.burn(oil);
    if (monster) party.remove([party.front]);
    for (const member of party.members) member.suffer(health);
    if (relic && relicToGive) party.giveUp(relicToGive);
  }

  /** The newest. One that is reserved may be a curse, so nobody will take it. */
  private get relicToGive(): string | undefined {
    return this.party.relics.findLast((id) => !this.rulebook.relic(id).isReserved);
  }

  private kindJoining({ recruit, kin }: Gain): string | undefined {
    return kin ? this.party.front.kind : recruit;
  }
}

/** Those of the phrases that apply. */
function given(phrases: readonly (string | 0 | false | undefined)[]): string[] {
  return phrases.filter((phrase) => typeof phrase === 'string');
}
