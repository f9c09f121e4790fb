import type { Turn } from '../../../../engine/phase.js';
import type { DescentEvent, PlainEventType } from '../schema.js';

/** Says what happens, and tells each rule once, when it first matters. */
export class Teller {
  private readonly topics: string[];

  constructor(
    readonly emit: Turn<DescentEvent>['emit'],
    told: readonly string[],
  ) {
    this.topics = [...told];
  }

  get told(): string[] {
    return [...this.topics];
  }

  say(type: PlainEventType, text: string): void {
    this.emit({ type, text });
  }

  tip(topic: string, text: string): void {
    if (this.isNews(topic)) this.say('tip', text);
  }

  /** True only the first time that it is asked of a topic. */
  isNews(topic: string): boolean {
    return !this.topics.includes(topic) && this.topics.push(topic) > 0;
  }
}
