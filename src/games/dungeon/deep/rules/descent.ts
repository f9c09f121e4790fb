import { type Direction, step } from '../../../../engine/grid.js';
import type { Turn } from '../../../../engine/phase.js';
import { Rng } from '../../../../engine/rng.js';
import { capitalised, counted, listed } from '../../../../engine/words.js';
import type { BossRow, DilemmaRow } from '../content/shape.js';
import type { DeepEvent, DeepState, FloorId, Next, PhaseName, Rank } from '../schema.js';
import { PartyBattle } from './battle.js';
import { Danger } from './danger.js';
import { Explorer } from './explorer.js';
import { Floor } from './floor.js';
import type { Foe, FoeVisit } from './foe.js';
import { shuffled } from './foe-moves.js';
import { layOutFloor, unusedName } from './layout.js';
import { Narrator } from './narrator.js';
import { Party, type Recruit } from './party.js';
import type { DeepDungeonRulebook } from './rulebook.js';
import type { Thing, Visit } from './things.js';
import { type Terms, Trade } from './trade.js';

/** One journey down: who and what is where, and all that happens while the player is on foot. */
export class Descent implements Visit, FoeVisit {
  readonly explorer: Explorer;
  readonly party: Party;
  readonly narrator: Narrator;
  readonly trade: Trade;
  /** Names the boss, if it was drawn from a pool. */
  readonly drawn: Pick<DeepState, 'boss'>;
  floor: Floor;
  battle: PartyBattle | undefined;
  offer: readonly string[];
  fallen: readonly string[];
  beaten: number;
  victor: string | null;

  constructor(
    readonly rulebook: DeepDungeonRulebook,
    private readonly seed: string,
    private readonly turn: Turn<DeepEvent>,
    saved: DeepState,
  ) {
    this.explorer = new Explorer(rulebook, saved);
    this.party = new Party(rulebook, saved);
    this.trade = new Trade(rulebook, this.party, this.explorer);
    this.drawn = saved.boss ? { boss: saved.boss } : {};
    this.narrator = new Narrator(turn.emit, saved.told);
    this.floor = new Floor(rulebook, saved, saved.battle);
    ({ offer: this.offer, fallen: this.fallen, beaten: this.beaten, victor: this.victor } = saved);
    const foe = saved.battle && this.floor.foes.at(saved.battle);
    if (foe) this.battle = this.battleAgainst(foe, saved.battle?.rests);
  }

  get hasRelicsToFind(): boolean {
    return this.rulebook.relicsToFind(this.party.relics).length > 0;
  }

  get boss(): BossRow {
    return this.rulebook.bossIn(this.drawn);
  }

  /** Where the stair underfoot leads. */
  get floorBelow(): FloorId {
    const underfoot = this.floor.things.at(this.explorer.position)?.state;
    return this.rulebook.below(this.floor.id, underfoot?.type === 'stair' ? underfoot : {});
  }

  walk(direction: Direction): Next {
    const { explorer, floor, narrator } = this;
    const square = step(explorer.position, direction);
    const foe = floor.foes.at(square);
    if (foe) return foe.meet(this);
    const { oil = 0 } = floor.ground.at(square);
    const noise = floor.ground.noiseAt(square);
    explorer.moveTo(square);
    narrator.say('moved', `You go ${direction}.`);
    if (noise) this.makeNoise(noise);
    return this.passTime(oil, () => floor.things.at(square)?.meet(this));
  }

  wait(): Next {
    this.narrator.say('moved', 'You keep still.');
    return this.passTime(1);
  }

  /** What the player can tell of the foes from where they stand. */
  knownDanger(foes = this.floor.knownFoes(this.explorer)): Danger {
    const { chart, steps } = this.floor;
    return new Danger(this.rulebook, { chart, foes, steps }, this.explorer);
  }

  whistle(): Next {
    const { text, words } = this.rulebook.content;
    const isHeard = this.knownDanger().listenersTo(this.explorer.position).length > 0;
    this.makeNoise(isHeard ? text.whistle : `${text.whistle} No ${words.foe} that you know of hears it.`);
    return this.passTime(1);
  }

  startBattle(foe: Foe, greeting: string, isSurprised: boolean): Next {
    foe.moves.begin(shuffled(foe.breed.moves, this.turn.luck), isSurprised);
    this.battle = this.battleAgainst(foe);
    this.narrator.say('engaged', greeting);
    this.narrator.tip('battle', 'Whoever acts steps in front, and takes the blow. Wounds last.');
    return 'battle';
  }

  greet({ name, kind, quirk }: Recruit): PhaseName {
    const { rulebook, narrator } = this;
    if (narrator.hasMet(name)) {
      narrator.say('met-again', `${name} is still here, and still hoping.`);
      return 'friendly';
    }
    narrator.noteMeeting(name);
    narrator.say('met', `${name} the ${rulebook.form({ kind, rank: 0 }).name} ${rulebook.quirk(quirk).met}`);
    const [few, many] = rulebook.content.evolveAt;
    const supper = rulebook.depth > 1 ? ' Each mouth wants a supper at every stair.' : '';
    narrator.tip('catching', `${few} of a kind can evolve, or ${many} into something rare.${supper}`);
    return 'friendly';
  }

  pickUp(thing: Thing, supply: string): PhaseName {
    const { food = 0, oil = 0, finds, name } = this.rulebook.supply(supply);
    const { floor } = this;
    floor.things.remove(thing);
    this.explorer.food += food;
    this.explorer.oil += oil;
    const remark = finds[(this.rulebook.grid.indexOf(thing.position) + floor.number) % finds.length];
    this.narrator.say('found', `${remark} +${food + oil} ${name}.`);
    return 'explore';
  }

  open(casket: Thing): PhaseName {
    this.floor.things.remove(casket);
    this.narrator.say('story', this.rulebook.content.text.casket);
    return this.offerRelics('casket');
  }

  consider({ text }: DilemmaRow): PhaseName {
    this.narrator.say('dilemma', text);
    return 'dilemma';
  }

  /** The `dealer` tells one offer of relics from another on the same floor. */
  strikeDeal(terms: Terms, dealer: string): PhaseName {
    const newcomer = unusedName(this.rulebook, this.seed, (name) => this.isNameTaken(name));
    const kind = this.watchingTheOil(() => this.trade.make(terms, newcomer));
    if (kind) {
      this.narrator.noteMeeting(newcomer);
      this.narrator.say('caught', `${newcomer} falls in behind the lantern.`);
    }
    const next = kind ? this.afterJoining(kind) : 'explore';
    this.look();
    return terms.gain?.relicChoice ? this.offerRelics(dealer) : next;
  }

  /** The last of a special form evolves at once, and for a lesser one the player is asked. */
  afterJoining(kind: string): PhaseName {
    if (this.party.isComplete(kind)) return this.evolve(kind, 2);
    return this.party.kindToEvolve === kind ? 'evolve' : 'explore';
  }

  evolve(kind: string, rank: Rank): PhaseName {
    const { parents, child } = this.party.evolutionOf(kind, rank);
    const names = listed(parents.map(({ name }) => name));
    const scene = this.rulebook.kind(kind).evolving[rank - 1];
    this.party.evolve(kind, rank);
    this.narrator.say(
      'evolved',
      `${names} look at one another. ${scene} The ${child.form.name} answers to ${child.name}.`,
    );
    return 'explore';
  }

  descend(): Next {
    const { rulebook, explorer, party, narrator } = this;
    const [eaten, hunger] = [Math.min(explorer.food, party.appetite), party.hungerWith(explorer.food)];
    party.eatSupper(explorer.food);
    explorer.food -= eaten;
    explorer.oil += explorer.stat('refill');
    const { player, ...below } = layOutFloor(rulebook, this.seed, this.floorBelow, this.boss);
    this.floor = new Floor(rulebook, below);
    explorer.moveTo(player);
    const cost = eaten > 0 ? `-${eaten} food, ` : '';
    narrator.say('descended', `${rulebook.content.text.supper}: ${cost}+${explorer.stat('refill')} oil.`);
    if (hunger > 0) narrator.say('hungry', 'It does not go round. Everyone says that they were not hungry.');
    narrator.say('story', rulebook.floor(below).arrival);
    this.look();
    return this.offerRelics('stair');
  }

  look(): void {
    this.floor.lookAround(this.explorer, this.party, this.narrator);
  }

  /** Does something that may burn the last of the oil, and says so if it does. */
  watchingTheOil<T>(work: () => T): T {
    const { rulebook, explorer, narrator } = this;
    const wasLit = !explorer.isInTheDark;
    const result = work();
    const danger = `With no oil, everyone loses 1 health every ${counted(explorer.stat('dark-steps'), 'step')}, and ${rulebook.content.darkness.summary}.`;
    if (explorer.oil < rulebook.content.oil.dimBelow)
      narrator.tip('dark', `The lantern is burning low. ${danger}`);
    if (wasLit && explorer.isInTheDark) narrator.say('dark', rulebook.content.text.lanternOut);
    return result;
  }

  /** Takes the fallen out of the party. The game is over if that leaves nobody. */
  removeFallen(): Next {
    const fallen = this.party.members.filter(({ isDefeated }) => isDefeated);
    this.fallen = [...this.fallen, ...fallen.map(({ name }) => name)];
    this.party.remove(fallen);
    if (this.party.members.length > 0) return 'explore';
    this.narrator.say('defeat', this.rulebook.content.text.doom);
    return 'over';
  }

  save(): Omit<DeepState, 'phase'> {
    const { explorer, offer, fallen, beaten, victor } = this;
    const { position: player, oil, food } = explorer;
    const battle = this.battle?.save() ?? null;
    return {
      ...this.floor.save(),
      ...this.drawn,
      ...this.party.save(),
      player,
      oil,
      food,
      offer,
      battle,
      fallen,
      beaten,
      victor,
      told: this.narrator.told,
    };
  }

  /** Oil burns, the player deals with whatever they have arrived at, and then the Octopods move. */
  private passTime(oil: number, arrive?: () => PhaseName | undefined): Next {
    const { explorer, floor } = this;
    floor.steps++;
    if (explorer.isBittenOn(floor.steps) && this.bite() === 'over') return 'over';
    this.watchingTheOil(() => explorer.burn(oil));
    this.look();
    const { sight } = explorer;
    const prompt = arrive?.() ?? 'explore';
    if (prompt !== 'explore') return prompt;
    // The rest hold still once one has reached the player.
    const attacker = floor.octopods.find((octopod) => octopod.roam(floor, explorer, this.narrator));
    if (explorer.sight !== sight || floor.octopods.some(({ noted }) => noted !== 'seen')) this.look();
    if (!attacker) return 'explore';
    return this.startBattle(attacker, `${capitalised(attacker.title)} is on you!`, false);
  }

  /** A name stays taken after its monster is traded, swapped or evolved away. */
  private isNameTaken(name: string): boolean {
    const wilds = [...this.floor.things].flatMap(({ recruit }) => recruit ?? []);
    const isHere = [...this.party.members, ...wilds].some((monster) => monster.name === name);
    return isHere || this.fallen.includes(name) || this.narrator.hasMet(name);
  }

  private battleAgainst(foe: Foe, rests?: readonly number[]): PartyBattle {
    return new PartyBattle(this.rulebook, this.explorer, this.party, foe, this.fallen.length, rests);
  }

  private bite(): Next {
    this.narrator.say('bitten', this.rulebook.content.text.bite);
    for (const monster of this.party.members) {
      monster.suffer(1);
      if (monster.isDefeated) this.narrator.say('fallen', monster.farewell);
    }
    return this.removeFallen();
  }

  private makeNoise(text: string): void {
    const { floor, explorer } = this;
    for (const octopod of floor.octopods)
      if (explorer.hears(octopod.position)) octopod.hear(explorer.position);
    this.narrator.say('noticed', text);
  }

  /** The offer comes from the seed, less whatever is held already. */
  private offerRelics(where: string): PhaseName {
    const { relics, relicsOffered } = this.rulebook.content;
    const toFind = this.rulebook.relicsToFind(this.party.relics);
    this.offer = Rng.fromSeed(this.seed, `${where} ${this.floor.number}`)
      .shuffled(Object.keys(relics))
      .filter((id) => toFind.includes(id))
      .slice(0, relicsOffered);
    return this.offer.length > 0 ? 'relic' : 'explore';
  }
}
