import { required } from '../../../../engine/errors.js';
import type { DeepState, Member, Rank } from '../schema.js';
import { Companion } from './companion.js';
import type { DeepDungeonRulebook } from './rulebook.js';

export type Recruit = Pick<Member, 'name' | 'kind' | 'quirk'>;

/** The id of the choice that puts the monster in this place in front. */
export function choiceToLead(index: number): string {
  return `front:${index + 1}`;
}

export function isChangeOfLeader(choice: string): boolean {
  return choice.startsWith('front:');
}

/** A new monster has all the health that it can hold. */
const UNHURT = Number.MAX_SAFE_INTEGER;

/** The caught monsters, eldest first, and the relics that they share. */
export class Party {
  private all: readonly Companion[];
  private held: readonly string[];
  private leader: number;

  constructor(
    private readonly rulebook: DeepDungeonRulebook,
    { party, front, relics }: Pick<DeepState, 'party' | 'front' | 'relics'>,
  ) {
    this.held = relics;
    this.leader = front;
    this.all = party.map((member) => this.companionOf(member));
  }

  /** Those that fall in a battle stay here until it is over. */
  get members(): readonly Companion[] {
    return this.all;
  }

  get relics(): readonly string[] {
    return this.held;
  }

  get frontIndex(): number {
    return this.leader;
  }

  get front(): Companion {
    return this.member(this.leader);
  }

  get living(): Companion[] {
    return this.all.filter((monster) => !monster.isDefeated);
  }

  member(index: number): Companion {
    return required(this.all[index], 'such monster in the party');
  }

  /** The last of a special form needs no place, since they evolve at once. */
  hasRoomFor(kind: string): boolean {
    return this.all.length < this.rulebook.content.places || this.isOneShort(kind);
  }

  /** Whether one more of this kind would make its special form. */
  isOneShort(kind: string): boolean {
    return this.family(kind).length + 1 >= this.rulebook.catchesIn(2);
  }

  /** Whether there are enough of this kind to make its special form. */
  isComplete(kind: string): boolean {
    return this.family(kind).length >= this.rulebook.catchesIn(2);
  }

  /** The names of the relics that work only for a party as small as this one. */
  relicsStoppedByOneMore(): string[] {
    if (this.all.length !== this.rulebook.content.few) return [];
    return this.held
      .map((id) => this.rulebook.relic(id))
      .filter(({ effects }) => effects.some(({ when }) => when === 'few'))
      .map(({ name }) => name);
  }

  /** The food that a full supper takes. */
  get appetite(): number {
    return this.all.reduce((total, monster) => total + monster.stat('appetite'), 0);
  }

  get isWipedOut(): boolean {
    return this.all.every((monster) => monster.isDefeated);
  }

  putInFront(index: number): void {
    this.leader = index;
  }

  /** If the one in front has fallen, the healthiest takes its place. */
  replaceFallenLeader(): void {
    if (this.all[this.leader]?.isDefeated === false) return;
    const healths = this.all.map(({ health }) => health);
    this.leader = Math.max(0, healths.indexOf(Math.max(...healths)));
  }

  /** What a wild monster would be as one of this party. */
  recruit({ name, kind, quirk }: Recruit): Companion {
    return this.companionOf({ name, kind, rank: 0, quirk, health: UNHURT, growth: 0 });
  }

  welcome(recruit: Recruit): void {
    this.all = [...this.all, this.recruit(recruit)];
  }

  remove(gone: readonly Companion[]): void {
    const front = this.all[this.leader];
    this.all = this.all.filter((monster) => !gone.includes(monster));
    this.leader = front ? this.all.indexOf(front) : -1;
    this.replaceFallenLeader();
  }

  take(relic: string): void {
    this.hold([...this.held, relic]);
  }

  giveUp(relic: string): void {
    this.hold(this.held.filter((id) => id !== relic));
  }

  /** It gains this much health for good. */
  grow(monster: Companion, gain: number): void {
    const member = monster.save();
    const grown = { ...member, growth: member.growth + gain, health: member.health + gain };
    this.all = this.all.with(this.all.indexOf(monster), this.companionOf(grown));
  }

  /** Those of a kind that have yet to evolve. */
  family(kind: string): Companion[] {
    return this.all.filter((monster) => monster.kind === kind && monster.rank === 0);
  }

  /** The kind that has enough to evolve, if any has. */
  get kindToEvolve(): string | undefined {
    return this.all.find(({ kind }) => this.family(kind).length >= this.rulebook.catchesIn(1))?.kind;
  }

  /** What a family would become: unhurt, with the name and quirk of its eldest, and all their growth. */
  evolutionOf(kind: string, rank: Rank): { parents: Companion[]; child: Companion } {
    const parents = this.family(kind).slice(0, this.rulebook.catchesIn(rank));
    const growth = parents.reduce((total, parent) => total + parent.save().growth, 0);
    const eldest = required(parents[0], `${kind} to evolve`).save();
    return { parents, child: this.companionOf({ ...eldest, rank, growth, health: UNHURT }) };
  }

  evolve(kind: string, rank: Rank): void {
    const { parents, child } = this.evolutionOf(kind, rank);
    this.remove(parents);
    this.leader = this.all.length;
    this.all = [...this.all, child];
  }

  /** What everyone would lose to hunger, with only this much `food` for supper. */
  hungerWith(food: number): number {
    return this.rulebook.content.hunger * Math.max(0, this.appetite - food);
  }

  /** They share, so either everyone is healed or everyone goes short. Hunger never kills. */
  eatSupper(food: number): void {
    const hunger = this.hungerWith(food);
    for (const monster of this.all) {
      if (hunger > 0) monster.suffer(Math.min(hunger, monster.health - 1));
      else monster.heal(Math.ceil(monster.stat('meal') / 2));
    }
  }

  save(): Pick<DeepState, 'party' | 'front' | 'relics'> {
    return { party: this.all.map((monster) => monster.save()), front: this.leader, relics: this.held };
  }

  private hold(relics: readonly string[]): void {
    this.held = relics;
    this.all = this.all.map((monster) => this.companionOf(monster.save()));
  }

  private companionOf(member: Member): Companion {
    return new Companion(this.rulebook, member, this.rulebook.sharedEffects(this.held));
  }
}
