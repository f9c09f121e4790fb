import { Dice } from '../../../../engine/dice.js';
import { Effects } from '../../../../entities/effect.js';
import { Monster } from '../../../../entities/monster.js';
import type { Hook } from '../content/terms.js';
import type { Form, Quirk } from '../content/types.js';
import type { Member } from '../schema.js';
import type { Rulebook, Source } from './rulebook.js';

/** The party goes where the lantern goes, so its monsters have no squares of their own. */
const AT_HEEL = { x: 0, y: 0 };

/** A caught monster. When it grows or evolves, the party makes a new one in its place. */
export class Companion extends Monster<Hook> {
  readonly form: Form;
  readonly quirk: Quirk;

  constructor(
    private readonly rulebook: Rulebook,
    private readonly member: Member,
    shared: readonly Source[],
  ) {
    const [form, quirk] = [rulebook.form(member), rulebook.quirk(member.quirk)];
    const sources = [quirk, ...shared];
    const health = Math.max(1, new Effects(sources).amount('health', form.health + member.growth));
    const { symbol } = rulebook.kind(member.kind);
    const effects = sources.flatMap((source) => source.effects);
    const breed = { name: member.name, symbol, health, attack: Dice.fixed(form.power), effects };
    super(breed, AT_HEEL, Math.min(member.health, health));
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

  /** The force of its blow, as things stand. */
  get power(): number {
    return this.forceOf(this.form.power);
  }

  get wounds(): number {
    return this.maxHealth - this.health;
  }

  stat(hook: Hook): number {
    return this.effects.amount(hook, this.rulebook.base(hook));
  }

  save(): Member {
    const { name, kind, rank, quirk, growth } = this.member;
    return { name, kind, rank, quirk, health: this.health, growth };
  }
}
