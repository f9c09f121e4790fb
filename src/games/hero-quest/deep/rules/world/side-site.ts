import type { Occupant } from '../../../../../entities/board.js';
import { Entity } from '../../../../../entities/entity.js';
import type { Adventure, NextPhase } from '../../../classic/rules/roles.js';
import type { NightState } from '../../schema.js';

type SiteRecord = NightState['world']['sites'][number];

/** A place that puts one dilemma to the hero, unless the fire comes first. */
export class SideSite extends Entity implements Occupant<Adventure, NextPhase> {
  readonly id: string;

  constructor(
    { id, x, y, known }: SiteRecord,
    private readonly title: string,
  ) {
    super({ x, y });
    this.id = id;
    if (known) this.discover();
  }

  override get name(): string {
    return this.title;
  }

  override get symbol(): string {
    return '!';
  }

  meet(quest: Adventure): NextPhase {
    quest.emit({
      type: 'story',
      text: quest.rulebook.tale.questions[this.id] ?? `You come to ${this.name}.`,
    });
    return quest.converse(this.id);
  }

  save(): SiteRecord {
    return { id: this.id, ...this.position, known: this.isKnown };
  }
}
