import { Dice, loadedWith } from '../../../../engine/dice.js';
import type { Creature, Situation } from '../../../../entities/creature.js';
import { Effects } from '../../../../entities/effect.js';
import { Monster } from '../../../../entities/monster.js';
import { HOOKS, type Hook } from '../content/hooks.js';
import type { EffectRows, Form, Quirk } from '../content/shape.js';
import type { DeepView, Member } from '../schema.js';
import { type BattleLog, sentence } from './narrator.js';
import type { DeepDungeonRulebook, Source } from './rulebook.js';
import type { Statuses } from './statuses.js';

/** Every blow in a battle is certain, so that each choice can say just what it will do. */
export const NO_LUCK = loadedWith(0);

/** The party goes where the lantern goes, so its monsters have no squares of their own. */
export const NOWHERE = { x: 0, y: 0 };

/** What a monster knows of the battle that it is in. */
export interface Battlefield extends Situation {
  readonly foe: Creature<Hook> & { readonly statuses: Statuses };
  readonly party: { readonly front: Companion; readonly living: readonly Companion[] };
  readonly explorer: { burn(oil: number): number };
}

/** A caught monster. When it grows or evolves, the party makes a new one in its place. */
export class Companion extends Monster<Hook> {
  readonly form: Form;
  readonly quirk: Quirk;
  /** In battle, the turns until its move is ready. */
  rest = 0;

  constructor(
    private readonly rulebook: DeepDungeonRulebook,
    private readonly member: Member,
    shared: EffectRows,
  ) {
    const [form, quirk] = [rulebook.form(member), rulebook.quirk(member.quirk)];
    const effects = [...quirk.effects, ...shared];
    const { symbol } = rulebook.kind(member.kind);
    const health = fullHealth(form.health + member.growth, { name: member.name, effects });
    const breed = { name: member.name, symbol, health, attack: Dice.fixed(form.power), effects };
    super(breed, NOWHERE, Math.min(member.health, health));
    this.form = form;
    this.quirk = quirk;
  }

  override get title(): string {
    return this.name;
  }

  get kind(): string {
    return this.member.kind;
  }

  get rank(): Member['rank'] {
    return this.member.rank;
  }

  get wounds(): number {
    return this.maxHealth - this.health;
  }

  get canUseMove(): boolean {
    return this.rest === 0 && !this.isDefeated;
  }

  get farewell(): string {
    return `${this.name} ${this.quirk.lost} ${this.name} is gone.`;
  }

  /** The force of its blow. In a `battle`, effects that have conditions count too. */
  power(battle?: Situation): number {
    return this.forceOf(this.form.power, battle);
  }

  stat(hook: Hook, battle?: Situation): number {
    return HOOKS.read(hook, this.effects, this.rulebook.base(hook), battle?.conditionsOf(this));
  }

  /** Its part of a turn, with the effects of its `move` already added. Returns the damage that it deals. */
  act(battle: Battlefield, move: Source | undefined, log?: BattleLog): number {
    const { foe, party } = battle;
    const damage = this.power(battle) > 0 ? this.attack(foe, NO_LUCK, battle).damage : 0;
    const venom = this.stat('venom', battle);
    const poison = venom > 0 ? HOOKS.read('venom-taken', foe.effects, venom) : 0;
    const [healing, healingForAll] = [this.stat('mend', battle), this.stat('mend-all', battle)];
    log?.struck(
      this.name,
      damage,
      sentence(this.name, [
        move !== undefined && `uses ${move.name}`,
        (damage > 0 || !move) && `deals ${damage}`,
        poison > 0 && `adds ${poison} venom`,
      ]),
    );
    foe.statuses.poison.strength += poison;
    if (healing + healingForAll > 0) healParty(party.living, healing, healingForAll, log);
    return damage;
  }

  shown(battle?: Situation): DeepView['party'][number] {
    const { name, kind, rank, quirk, growth } = this.member;
    const { health, maxHealth } = this;
    return { name, kind, rank, quirk, health, growth, maxHealth, power: this.power(battle) };
  }

  save(): Member {
    const { name, kind, rank, quirk, growth } = this.member;
    return { name, kind, rank, quirk, health: this.health, growth };
  }
}

/** A creature's full health is settled before it is made, and is never less than 1. */
export function fullHealth(base: number, traits: Source): number {
  return Math.max(1, HOOKS.read('health', new Effects([traits]), base));
}

function healParty(
  living: readonly Companion[],
  forWorstHurt: number,
  forAll: number,
  log?: BattleLog,
): void {
  const worstHurt = living.reduce((worst, monster) => (monster.wounds > worst.wounds ? monster : worst));
  for (const monster of living) {
    const healed = monster.heal(forAll + (monster === worstHurt ? forWorstHurt : 0));
    if (healed > 0) log?.say(`${monster.name} heals ${healed}.`);
  }
}
