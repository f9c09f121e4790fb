import { type Effect, type EffectSource, Effects } from './effect.js';

/** Something that a hero can carry, wear or use. All that it does is in its effects. */
export class Item<Hook extends string = string> implements EffectSource<Hook> {
  readonly name: string;
  readonly effects: readonly Effect<Hook>[];
  private readonly alone: Effects<Hook>;

  constructor(
    readonly id: string,
    { name, effects }: EffectSource<Hook>,
  ) {
    this.name = name;
    this.effects = effects;
    this.alone = new Effects([this]);
  }

  affects(hook: Hook): boolean {
    return this.effects.some(({ on }) => on === hook);
  }

  /** What it alone makes of `base`. */
  apply(hook: Hook, base = 0): number {
    return this.alone.apply(hook, base);
  }
}
