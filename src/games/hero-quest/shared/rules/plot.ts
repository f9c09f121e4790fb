import type { ScorePart } from '../../../../engine/frame.js';
import type { QuestState } from '../schema.js';
import type { Adventurer } from './hero.js';
import type { FoeKind, QuestRulebook, StoryDecision } from './rulebook.js';
import { idsOf } from './wares.js';

/** How far the story has come, and what that is worth. */
export class Plot {
  private beaten: number;
  private continued: boolean;
  /** Whether the hero has been told where healing is free. */
  advised: boolean;

  constructor(
    private readonly rulebook: QuestRulebook,
    private readonly hero: Adventurer,
    record: QuestState['plot'],
  ) {
    this.beaten = record.bossesBeaten;
    this.continued = record.continued;
    this.advised = record.advised;
    hero.waste(record.waste);
  }

  get bossesBeaten(): number {
    return this.beaten;
  }

  /** Whether the bosses of the tale proper have all fallen. */
  get isTold(): boolean {
    return this.beaten >= this.rulebook.taleBosses;
  }

  /** Which of `bosses` waits for the hero now, if any does. */
  nextAmong<Kind>(bosses: readonly Kind[]): Kind | undefined {
    return !this.isTold || this.continued ? bosses[this.beaten] : undefined;
  }

  answersTo(asker: string): StoryDecision[] {
    return this.rulebook.decisions.all.filter((decision) => decision.asker === asker);
  }

  hasQuestionFrom(asker: string): boolean {
    const answers = this.answersTo(asker);
    return (
      !this.isTold && answers.length > 0 && !answers.some((answer) => this.hero.decisions.includes(answer))
    );
  }

  advancePast(boss: FoeKind): void {
    this.beaten = boss.rank;
  }

  playOn(): void {
    this.continued = true;
  }

  /** The bonuses come only with a win, so dying early and frugally earns nothing. */
  scoreParts(turns: number, isWon: boolean): ScorePart[] {
    const points = this.rulebook.content.score;
    const earned = [
      { label: 'Bosses beaten', points: points.boss * this.beaten },
      { label: 'Levels gained', points: points.level * (this.hero.level - 1) },
    ];
    if (!isWon) return earned;
    return [
      ...earned,
      { label: 'The tale finished', points: points.win },
      { label: 'Few turns', points: Math.max(0, points.turnsPerBoss * this.beaten - turns) },
      { label: 'Little waste', points: Math.max(0, points.thrift - this.hero.wasted) },
    ];
  }

  save(): QuestState['plot'] {
    const { beaten, continued, advised, hero } = this;
    return { bossesBeaten: beaten, continued, decisions: idsOf(hero.decisions), advised, waste: hero.wasted };
  }
}
