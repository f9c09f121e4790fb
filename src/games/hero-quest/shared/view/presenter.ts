import { isAvailable } from '../../../../engine/choices.js';
import type { Choice, EventOf, Frame } from '../../../../engine/frame.js';
import { type Line, type Tone, toned } from '../../../../engine/line.js';
import { Presenter } from '../../../../engine/presenter.js';
import type { QuestRulebook } from '../rules/rulebook.js';
import type { QuestEvent, QuestView } from '../schema.js';

export const EVENT_TONES: Partial<Record<QuestEvent['type'], Tone>> = {
  encounter: 'warning',
  telegraph: 'warning',
  fed: 'warning',
  marked: 'magic',
  revived: 'magic',
  victory: 'treasure',
  collected: 'treasure',
  levelled: 'good',
  healed: 'good',
  drank: 'good',
  died: 'bad',
};

/** What both rule sets show in the same way. */
export abstract class QuestPresenter<
  F extends Frame<QuestView>,
  R extends QuestRulebook,
> extends Presenter<F> {
  constructor(
    protected readonly rulebook: R,
    private readonly tones: Partial<Record<string, Tone>>,
  ) {
    super();
  }

  /** A wound that leaves a third of the hero's health, or less. */
  override isSetback(before: F, after: F): boolean {
    const { health, maxHealth } = after.view.hero;
    return health < before.view.hero.health && health <= maxHealth / 3;
  }

  /** An item has one id in the store and out of it, so only the verb keeps `buy bomb` from throwing one. */
  override verbsFor({ phase }: F, choice: Choice): string[] {
    const item = this.rulebook.items.all.find(({ id }) => id === choice.id);
    if (!item) return [];
    return phase === 'shop' ? ['buy'] : ['use', item.row.verb ?? 'use'];
  }

  override narrate(event: EventOf<F>): Line | undefined {
    if (event.type === 'moved') return undefined;
    const tone = this.isWound(event) ? 'bad' : this.tones[event.type];
    return tone ? [toned(tone, event.text)] : event.text;
  }

  override pointerAfter({ phase }: F, last: Choice | undefined): string | undefined {
    // Even if the item is sold out or gone, so that one Enter too many buys nothing else.
    if (phase === 'shop') return last?.id ?? 'exit';
    return phase === 'battle' && last && isAvailable(last) ? last.id : undefined;
  }

  override wayOut({ phase }: F): string | undefined {
    if (phase === 'shop') return 'exit';
    return phase === 'challenge' ? 'retreat' : undefined;
  }

  /** Whether the event is a foe's hurting the hero. */
  protected abstract isWound(event: EventOf<F>): boolean;
}
