import { Dice } from '../../../../engine/dice.js';
import { type Direction, type Point, step } from '../../../../engine/grid.js';
import type { Turn } from '../../../../engine/phase.js';
import { Rng } from '../../../../engine/rng.js';
import { capitalised, counted, listed } from '../../../../engine/words.js';
import type { DescentEvent, DescentState, PhaseName, Rank } from '../schema.js';
import { Battle } from './battle.js';
import { farewellTo } from './commentary.js';
import { Delver } from './delver.js';
import { Floor } from './floor.js';
import type { Foe } from './foe.js';
import { lookAround } from './lookout.js';
import { Party, type Recruit } from './party.js';
import type { Rulebook } from './rulebook.js';
import { layOutFloor } from './stocking.js';
import { Teller } from './teller.js';
import type { Thing, Visit } from './things.js';

export type Next = PhaseName | 'over';

/** One journey down: who and what is where, and all that happens while the player is on foot. */
export class Descent implements Visit {
  readonly delver: Delver;
  readonly party: Party;
  readonly teller: Teller;
  floor: Floor;
  battle: Battle | undefined;
  offer: readonly string[];
  fallen: readonly string[];
  beaten: number;
  victor: string | null;

  constructor(
    readonly rulebook: Rulebook,
    private readonly seed: string,
    private readonly turn: Turn<DescentEvent>,
    saved: DescentState,
  ) {
    this.delver = new Delver(rulebook, saved);
    this.party = new Party(rulebook, saved);
    this.teller = new Teller(turn.emit, saved.told);
    this.floor = new Floor(rulebook, saved);
    ({ offer: this.offer, fallen: this.fallen, beaten: this.beaten, victor: this.victor } = saved);
    const foe = saved.battle && this.floor.foeAt(saved.battle);
    if (foe && saved.battle)
      this.battle = new Battle(rulebook, this.delver, this.party, foe, saved.battle, saved.fallen.length);
  }

  get hasRelicsToFind(): boolean {
    return Object.keys(this.rulebook.content.relics).some((id) => !this.party.relics.includes(id));
  }

  walk(direction: Direction): Next {
    const { delver, floor, teller } = this;
    const square = step(delver.position, direction);
    const foe = floor.foeAt(square);
    if (foe) return this.engage(foe, foe.greeting, foe.isUnwary);
    const { oil = 0, isNoisy, name } = floor.ground.at(square);
    delver.moveTo(square);
    teller.say('moved', `You go ${direction}.`);
    if (isNoisy) this.makeNoise(`The ${name} crack underfoot.`);
    return this.passTime(oil, () => floor.things.at(square)?.meet(this));
  }

  wait(): Next {
    this.teller.say('moved', 'You keep still.');
    return this.passTime(1);
  }

  whistle(): Next {
    this.makeNoise('You whistle, and the dark listens.');
    return this.passTime(1);
  }

  greet({ name, kind, quirk }: Recruit): PhaseName {
    const { rulebook, teller } = this;
    if (!teller.isNews(`meeting ${name}`)) {
      teller.say('met-again', `${name} is still here, and still hoping.`);
      return 'friendly';
    }
    teller.say('met', `${name} the ${rulebook.form({ kind, rank: 0 }).name} ${rulebook.quirk(quirk).met}`);
    const [few, many] = rulebook.content.evolveAt;
    teller.tip(
      'catching',
      `${few} of a kind can evolve, or ${many} into something rare. Each mouth wants a supper at every stair.`,
    );
    return 'friendly';
  }

  pickUp(thing: Thing, supply: string): PhaseName {
    const { food = 0, oil = 0, finds, name } = this.rulebook.supply(supply);
    const { floor } = this;
    floor.things.remove(thing);
    this.delver.food += food;
    this.delver.oil += oil;
    const remark = finds[(this.rulebook.grid.indexOf(thing.position) + floor.number) % finds.length];
    this.teller.say('found', `${remark} +${food + oil} ${name}.`);
    return 'explore';
  }

  open(casket: Thing): PhaseName {
    this.floor.things.remove(casket);
    this.teller.say('story', this.rulebook.content.text.casket);
    return this.offerRelics('casket');
  }

  evolve(kind: string, rank: Rank): PhaseName {
    const { parents, child } = this.party.evolutionOf(kind, rank);
    const names = listed(parents.map(({ name }) => name));
    const scene = this.rulebook.kind(kind).evolving[rank - 1];
    this.party.evolve(kind, rank);
    this.teller.say(
      'evolved',
      `${names} look at one another. ${scene} The ${child.form.name} answers to ${child.name}.`,
    );
    return 'explore';
  }

  descend(): Next {
    const { rulebook, delver, party, teller } = this;
    const [eaten, hunger] = [Math.min(delver.food, party.appetite), party.hungerWith(delver.food)];
    party.sup(delver.food);
    delver.food -= eaten;
    delver.oil += delver.stat('refill');
    const { player, ...below } = layOutFloor(rulebook, this.seed, this.floor.number + 1);
    this.floor = new Floor(rulebook, below);
    delver.moveTo(player);
    teller.say(
      'descended',
      `You have supper on the stair, and drain its lamp: -${eaten} food, +${delver.stat('refill')} oil.`,
    );
    if (hunger > 0) teller.say('hungry', 'It does not go round. Everyone says that they were not hungry.');
    teller.say('story', rulebook.floor(below.floor).arrival);
    this.look();
    return this.offerRelics('stair');
  }

  look(): void {
    lookAround(this.floor, this.delver, this.party, this.teller);
  }

  /** Does something that may burn the last of the oil, and says so if it does. */
  mindingTheLantern(work: () => void): void {
    const { rulebook, delver, teller } = this;
    const wasLit = !delver.isInTheDark;
    work();
    const danger = `With no oil, everyone loses 1 health every ${counted(delver.stat('dark-steps'), 'step')}, and ${rulebook.content.darkness.summary}.`;
    if (delver.oil < rulebook.content.oil.dimBelow)
      teller.tip('dark', `The lantern is burning low. ${danger}`);
    if (wasLit && delver.isInTheDark) teller.say('dark', rulebook.content.text.lanternOut);
  }

  /** Takes the fallen out of the party. The game is over if that leaves nobody. */
  bury(): Next {
    const fallen = this.party.members.filter(({ isDefeated }) => isDefeated);
    this.fallen = [...this.fallen, ...fallen.map(({ name }) => name)];
    this.party.remove(fallen);
    if (this.party.members.length > 0) return 'explore';
    this.teller.say('defeat', this.rulebook.content.text.doom);
    return 'over';
  }

  save(): Omit<DescentState, 'phase'> {
    const { delver, offer, fallen, beaten, victor } = this;
    const { position: player, oil, food } = delver;
    const battle = this.battle?.save() ?? null;
    return {
      ...this.floor.save(),
      ...this.party.save(),
      player,
      oil,
      food,
      offer,
      battle,
      fallen,
      beaten,
      victor,
      told: this.teller.told,
    };
  }

  /** Oil burns, the player deals with whatever they have arrived at, and then the Octopods move. */
  private passTime(oil: number, arrive?: () => PhaseName | undefined): Next {
    const { delver, floor } = this;
    floor.steps++;
    if (
      delver.isInTheDark &&
      floor.steps % Math.max(1, delver.stat('dark-steps')) === 0 &&
      this.bite() === 'over'
    )
      return 'over';
    this.mindingTheLantern(() => delver.burn(oil));
    this.look();
    const { sight } = delver;
    const prompt = arrive?.() ?? 'explore';
    if (prompt !== 'explore') return prompt;
    const attacker = this.moveFoes();
    if (delver.sight !== sight || [...floor.foes].some(({ noted }) => noted !== 'seen')) this.look();
    return attacker ? this.engage(attacker, `${capitalised(attacker.title)} is on you!`, false) : 'explore';
  }

  private bite(): Next {
    this.teller.say('bitten', 'Something in the dark takes a small bite of everyone.');
    for (const monster of this.party.members) {
      monster.suffer(1);
      if (monster.isDefeated) this.teller.emit(farewellTo(monster));
    }
    return this.bury();
  }

  /** Returns the first to reach the player. The rest hold still until that battle is over. */
  private moveFoes(): Foe | undefined {
    const { floor, delver, teller } = this;
    for (const foe of [...floor.foes]) {
      const deed = foe.takeTurn(floor, delver);
      if (deed === 'attacked') return foe;
      if (!deed) continue;
      const who = foe.noted === 'seen' ? capitalised(foe.title) : 'Something';
      if (deed === 'ate') teller.say('noticed', `${who} eats some food, noisily.`);
      else teller.say('noticed', `${who} has noticed you.`);
    }
    return undefined;
  }

  private makeNoise(text: string): void {
    const { floor, delver } = this;
    const noise: Point = delver.position;
    for (const foe of floor.foes) if (floor.hears(delver, foe.position)) foe.hear(noise);
    this.teller.say('noticed', text);
  }

  private engage(foe: Foe, opening: string, isSurprised: boolean): Next {
    const { rulebook, delver, party, teller } = this;
    const left = [...foe.moves];
    const order = foe.moves.flatMap(() => left.splice(this.turn.luck.roll(new Dice(0, left.length - 1)), 1));
    const rests = party.members.map(() => 0);
    const start = {
      health: foe.health,
      stage: 0,
      order,
      turn: isSurprised ? -1 : 0,
      venom: 0,
      isWary: false,
      rests,
    };
    this.battle = new Battle(rulebook, delver, party, foe, start, this.fallen.length);
    teller.say('engaged', opening);
    teller.tip('battle', 'Whoever acts steps in front, and takes the blow. Wounds last.');
    return 'battle';
  }

  /** The offer comes from the seed, less whatever is held already. */
  private offerRelics(where: string): PhaseName {
    const { relics, relicsOffered } = this.rulebook.content;
    this.offer = Rng.fromSeed(this.seed, `${where} ${this.floor.number}`)
      .shuffled(Object.keys(relics))
      .filter((id) => !this.party.relics.includes(id))
      .slice(0, relicsOffered);
    return this.offer.length > 0 ? 'relic' : 'explore';
  }
}
