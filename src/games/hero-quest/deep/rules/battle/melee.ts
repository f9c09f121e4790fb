import type { Luck } from '../../../../../engine/dice.js';
import type { Facing } from '../../../classic/content/terms.js';
import type { BattleResult } from '../../../classic/rules/rulebook.js';
import type { MeleeRecord, MeleeView, NightView } from '../../schema.js';
import { NightAdventurer } from '../hero.js';
import type { HeroDeed, NightRulebook } from '../rulebook.js';
import { type Bearing, bearingOf } from './bearing.js';
import { Exchange, type MeleeWitness } from './exchange.js';
import { figuresAt } from './foes.js';
import { OCCASIONS } from './occasions.js';
import { Opponent } from './opponent.js';
import { type Called, calledAmong } from './roll-call.js';

/** One fight against one foe or several, turn by turn. The first leads. */
export class Melee {
  readonly opponents: Opponent[];
  readonly leader: Opponent;
  /** All that the hero could do with a turn. */
  readonly deeds: readonly HeroDeed[];
  readonly facing: Facing;
  private aimedAt: Opponent;
  private tide: Pick<MeleeRecord, 'round' | 'fury' | 'edge' | 'isTired'>;
  /** The conditions that any of the hero's effects wait for. */
  private readonly awaited: readonly string[];
  /** The hero's build can't change in a fight, so each deed under each set of conditions is worked out once. */
  private readonly bearings = new Map<number, Bearing>();

  constructor(
    readonly hero: NightAdventurer,
    { foes, target, round, fury, edge, isTired, facing }: MeleeRecord,
    readonly hour: number,
  ) {
    const { fight, guard, itemDeeds, run } = hero.rulebook;
    this.opponents = foes.map((record) => new Opponent(record, hero));
    const [leader] = this.opponents;
    if (!leader) throw new RangeError('A battle needs a foe.');
    this.leader = leader;
    this.aimedAt = this.opponents[target] ?? leader;
    this.deeds = [fight, ...hero.skills, guard, ...itemDeeds, run];
    this.facing = facing;
    this.tide = { round, fury, edge, isTired };
    const traits = [
      hero.calling,
      ...hero.perks,
      ...hero.gear,
      hero.weapon,
      ...hero.decisions,
      ...hero.rulebook.handicaps,
      ...this.deeds,
    ];
    this.awaited = [
      ...new Set(traits.flatMap((trait) => trait?.effects.flatMap(({ when }) => when ?? []) ?? [])),
    ];
  }

  static begin(
    hero: NightAdventurer,
    kinds: readonly string[],
    setting: { hour: number; facing: Facing; quirk: string | null },
    luck: Luck,
  ): Melee {
    const { hour, facing, quirk } = setting;
    const foes = kinds.map((kind) => arrival(kind, hero, hour, quirk, luck).save());
    return new Melee(hero, { target: 0, round: 0, fury: 0, edge: 0, isTired: false, facing, foes }, hour);
  }

  /** A copy of the battle in a Frame, to ask questions of. */
  static shownIn(rulebook: NightRulebook, view: NightView, battle: MeleeView): Melee {
    return new Melee(NightAdventurer.shownIn(rulebook, view), battle, Math.floor(view.minutes / 60));
  }

  get target(): Opponent {
    return this.aimedAt;
  }

  get standing(): Opponent[] {
    return this.opponents.filter(({ isStanding }) => isStanding);
  }

  get round(): number {
    return this.tide.round;
  }

  get fury(): number {
    return this.tide.fury;
  }

  get edge(): number {
    return this.tide.edge;
  }

  get isTired(): boolean {
    return this.tide.isTired;
  }

  /** Whether only the leader has to fall. */
  get isDuel(): boolean {
    return this.leader.foe.isDecisive;
  }

  get chanceToEscape(): number {
    const { effects, rulebook } = this.hero;
    const own = effects.apply('chance-to-run', rulebook.content.battle.chanceToRun[this.facing]);
    return Math.max(0, Math.min(100, this.leader.foe.effects.apply('chance-to-run', own))) / 100;
  }

  /** The next foe along that still stands. */
  get otherTarget(): Opponent | undefined {
    const { standing } = this;
    return standing.length > 1 ? standing[(standing.indexOf(this.aimedAt) + 1) % standing.length] : undefined;
  }

  called(opponent: Opponent): Called {
    return calledAmong(this.opponents, opponent);
  }

  aimAt(opponent: Opponent): void {
    this.aimedAt = opponent;
  }

  allows({ cost, supply, occasion }: HeroDeed): boolean {
    const { hero } = this;
    if (occasion === 'run') return this.chanceToEscape > 0;
    if (!supply) return cost <= hero.focus;
    return supply.healing > 0 ? hero.canDrink(supply) : hero.supplies.includes(supply);
  }

  /** What each of a foe's coming blows would do to the hero, who simply fought. */
  woundFrom({ force }: Opponent): number {
    const { effects, rulebook } = this.hero;
    const { holds } = effects;
    effects.holds = (occasion) => OCCASIONS[occasion]?.holds(this, rulebook.fight) ?? false;
    const wound = this.hero.damageFrom(force);
    effects.holds = holds;
    return wound;
  }

  /** Plays a deed and the foes' answers. Undefined while the fight goes on. */
  take(deed: HeroDeed, luck: Luck, witness?: MeleeWitness): BattleResult | undefined {
    const { hero, target, standing, round } = this;
    if (deed.occasion === 'run') {
      const escaped = luck.happens(this.chanceToEscape);
      witness?.({ type: 'ran', escaped }, this.leader);
      if (escaped) return 'escaped';
    }
    const situation = { hero, target, standing, round };
    // One bit for each condition that holds.
    const occasions = this.awaited.reduce(
      (bits, occasion, bit) => (OCCASIONS[occasion]?.holds(situation, deed) ? bits | (1 << bit) : bits),
      0,
    );
    const { fury, edge, isTired } = this.tide;
    const tide = { name: 'tide', effects: [{ on: 'attack' as const, plus: fury, times: 1 + edge }] };
    const { effects } = hero;
    const { holds } = effects;
    effects.holds = (occasion) => (occasions & (1 << this.awaited.indexOf(occasion))) !== 0;
    effects.add(tide);
    effects.add(deed);
    const key = (2 * occasions + Number(isTired)) * this.deeds.length + this.deeds.indexOf(deed);
    const bearing = this.bearings.get(key) ?? bearingOf(hero, isTired);
    this.bearings.set(key, bearing);
    const result = this.playOut(deed, new Exchange(hero, bearing, luck, witness), luck, witness);
    effects.remove(deed);
    effects.remove(tide);
    effects.holds = holds;
    return result;
  }

  /** Gives a way back to how things are now, so that the odds and the hints can try a turn by the real rules. */
  bookmark(): () => void {
    const { opponents, aimedAt, tide } = this;
    const rewindHero = this.hero.bookmark();
    const rewinds = opponents.map((opponent) => opponent.bookmark());
    return () => {
      rewindHero();
      for (const rewind of rewinds) rewind();
      while (opponents.length > rewinds.length) opponents.pop();
      this.aimedAt = aimedAt;
      this.tide = tide;
    };
  }

  save(): MeleeRecord {
    const { opponents, aimedAt, tide, facing } = this;
    return {
      target: opponents.indexOf(aimedAt),
      ...tide,
      facing,
      foes: opponents.map((opponent) => opponent.save()),
    };
  }

  view(): MeleeView {
    const { facing, round } = this;
    const foes = this.opponents.map((opponent) => {
      const { foe, blows, armour } = opponent;
      const total = (roll: number) => blows * foe.forceOf(roll);
      const attack = [total(foe.attackDice.low), total(foe.attackDice.high)] as const;
      const boss = foe.breed.kind.rank;
      return Object.assign(opponent.save(), {
        name: foe.name,
        speed: 0,
        armour,
        facing,
        beat: round,
        killingBlows: 0,
        boss,
        attack,
      });
    });
    return Object.assign(this.save(), { foes });
  }

  private playOut(
    deed: HeroDeed,
    exchange: Exchange,
    luck: Luck,
    witness?: MeleeWitness,
  ): BattleResult | undefined {
    const { hero, target, standing } = this;
    const healths = standing.map(({ foe }) => foe.health);
    this.pay(deed, witness);
    exchange.assail(target, standing);
    // Only a witness cares that these fall before the others answer.
    const struckDown = witness && !this.isWon ? standing.filter(({ isStanding }) => !isStanding) : [];
    for (const opponent of struckDown) witness?.({ type: 'felled' }, opponent);
    const outcomes = standing.map((opponent, index) =>
      hero.isDefeated || this.isWon
        ? 'played'
        : exchange.answer(opponent, healths[index] ?? 0, opponent === target),
    );
    if (hero.isDefeated) return 'lost';
    exchange.feed(target);
    const fallen = standing.filter(({ isStanding }) => !isStanding);
    this.reap(exchange, fallen.length);
    if (this.isWon) return 'won';
    for (const opponent of fallen)
      if (!struckDown.includes(opponent)) witness?.({ type: 'felled' }, opponent);
    for (const [index, opponent] of standing.entries()) {
      if (!opponent.isStanding) continue;
      if (opponent.advance(outcomes[index] ?? 'played', luck)) this.beginStage(opponent, luck, witness);
      else if (opponent.move.tell && opponent.foe.givesWarning)
        witness?.({ type: 'telegraph', move: opponent.move.id }, opponent);
    }
    if (!target.isStanding) this.aimedAt = this.standing[0] ?? target;
    return undefined;
  }

  private get isWon(): boolean {
    return !this.leader.isStanding && (this.isDuel || !this.opponents.some(({ isStanding }) => isStanding));
  }

  private pay({ id, cost, supply, occasion }: HeroDeed, witness?: MeleeWitness): void {
    const { hero, target } = this;
    hero.gather(-cost);
    if (supply && supply.healing > 0) {
      const fact = hero.drink(supply);
      witness?.(fact, target);
      return;
    }
    if (supply) hero.giveUp(supply);
    if (occasion === 'guard') witness?.({ type: 'guarded' }, target);
    else if (supply || occasion === 'skill') witness?.({ type: 'used', deed: id }, target);
  }

  /** What the hero carries from this turn into the next. */
  private reap({ suffered, hasAttacked, bearing }: Exchange, kills: number): void {
    const { hero } = this;
    const { round, fury, edge } = this.tide;
    const stung = suffered >= hero.rulebook.content.night.sting ? bearing.focusWhenStung : 0;
    hero.gather(Math.round(bearing.focus + kills * bearing.focusPerKill + stung));
    this.tide = {
      round: round + 1,
      fury: fury + bearing.fury,
      edge: Math.max(hasAttacked ? 0 : edge, bearing.edge),
      isTired: bearing.block > 0,
    };
  }

  private beginStage(opponent: Opponent, luck: Luck, witness?: MeleeWitness): void {
    witness?.({ type: 'staged', stage: opponent.stage }, opponent);
    const kind = opponent.stageRow?.escort;
    if (!kind) return;
    const escort = arrival(kind, this.hero, this.hour, null, luck);
    this.opponents.push(escort);
    witness?.({ type: 'joined' }, escort);
  }
}

function arrival(
  kind: string,
  hero: NightAdventurer,
  hour: number,
  quirk: string | null,
  luck: Luck,
): Opponent {
  return Opponent.fresh({ kind, quirk, ...figuresAt(hour, hero.rulebook.foes.get(kind), hero) }, hero, luck);
}
