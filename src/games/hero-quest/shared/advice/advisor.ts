import { type Advice, Advisor } from '../../../../engine/advisor.js';
import { findChoice } from '../../../../engine/choices.js';
import type { Frame } from '../../../../engine/frame.js';
import { isDirection } from '../../../../engine/grid.js';
import { withArticle } from '../../../../engine/words.js';
import { placeHere } from '../rules/places.js';
import type { QuestView } from '../schema.js';

export interface QuestAdvice extends Advice {
  /** The name of the place that an advised step leads towards. */
  readonly destination?: string;
}

export const COLLECT_ADVICE: Advice = {
  choice: 'collect',
  reason: () => 'Collect it: it is free, and you have room.',
};

/** What a review needs to be told of a quest under either rule set. */
export abstract class QuestAdvisor<F extends Frame<QuestView>> extends Advisor<F> {
  abstract override advise(frame: F): QuestAdvice;

  override safeMoment({ events, view }: F): string | undefined {
    const place = events.some(({ type }) => type === 'said') ? placeHere(view) : undefined;
    return place && `your talk with ${place.name}`;
  }

  override stakesWin(_frame: F, choice: string): boolean {
    return choice === 'continue';
  }

  override describePosition({ phase, view }: F): string | undefined {
    const { foe, hero } = view;
    if (foe && phase === 'challenge') return `Before fighting ${foe.name}`;
    if (foe) return `Against ${foe.boss ? foe.name : withArticle(foe.name)}, with ${hero.health} health`;
    if (phase === 'explore') return `On foot, with ${hero.health} health`;
    if (phase === 'shop') return 'At the store';
    const host = placeHere(view);
    return phase === 'talk' && host?.kind === 'person' ? `With ${host.name}` : undefined;
  }

  override describeChoice(frame: F, choice: string): string {
    const plain = super.describeChoice(frame, choice);
    const isPurchase = frame.phase === 'shop' && findChoice(frame, choice)?.detail?.startsWith('$');
    if (isPurchase) return `Buying the ${plain}`;
    const advice = isDirection(choice) ? this.advise(frame) : undefined;
    return advice?.choice === choice && advice.destination ? `Heading for ${advice.destination}` : plain;
  }
}
