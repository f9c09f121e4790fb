import { describeWay } from '../../../../../engine/grid.js';
import { capitalised } from '../../../../../engine/words.js';
import { Entity } from '../../../../../entities/entity.js';
import type { Voice } from '../../content/tale-shape.js';
import type { PersonId } from '../../content/terms.js';
import type { Place, WorldRecord } from '../../schema.js';
import type { Adventure, NextPhase, Site } from '../roles.js';

type PersonRecord = WorldRecord['people'][PersonId];

export abstract class Townsperson extends Entity implements Site {
  private visits: number;
  private chapterHeard: number | null;

  constructor(
    readonly id: PersonId,
    readonly voice: Voice,
    record: PersonRecord,
  ) {
    super({ x: record.x, y: record.y });
    this.visits = record.visits;
    this.chapterHeard = record.chapterHeard;
    if (record.known) this.discover();
  }

  override get name(): string {
    return this.voice.name;
  }

  /** Whether the hero has seen anything that this person sells. */
  get hasShownWares(): boolean {
    return false;
  }

  protected get isMet(): boolean {
    return this.visits > 0;
  }

  meet(quest: Adventure): NextPhase {
    this.visits++;
    this.greet(quest);
    const hasQuestion = quest.plot.hasQuestionFrom(this.id);
    if (hasQuestion) this.say(quest, quest.rulebook.tale.questions[this.id] ?? 'What will it be?');
    else this.chat(quest);
    const afterwards = this.serve(quest);
    return hasQuestion ? quest.startTalk(this.id) : afterwards;
  }

  /** This chapter's news once, and then small talk, turn about with the news again. */
  chat(quest: Adventure): void {
    const chapter = quest.plot.bossesBeaten;
    const isRepeat = this.chapterHeard === chapter;
    const { news, asides } = this.voice;
    this.chapterHeard = isRepeat ? null : chapter;
    const line = isRepeat ? asides[Math.floor(this.visits / 2) % asides.length] : news[chapter];
    this.say(quest, line ?? asides[0]);
  }

  describe(): Place {
    const { x, y } = this.position;
    return { kind: 'person', id: this.id, name: this.name, x, y, met: this.isMet };
  }

  save(): PersonRecord {
    return { ...this.position, known: this.isKnown, visits: this.visits, chapterHeard: this.chapterHeard };
  }

  protected greet(quest: Adventure): void {
    quest.welcome(this);
  }

  /** What this person's trade does for the hero. */
  protected abstract serve(quest: Adventure): NextPhase;

  private say(quest: Adventure, words: string): void {
    quest.emit({ type: 'said', by: this.id, text: `${this.name}: "${words}"` });
  }
}

class Mapmaker extends Townsperson {
  override get symbol(): string {
    return 'M';
  }

  protected override greet(quest: Adventure): void {
    quest.welcomeWithMap(this);
  }

  protected override serve(quest: Adventure): NextPhase {
    const strangers = quest.world.people.filter((person) => !person.isKnown);
    for (const person of strangers) person.discover();
    if (strangers.length > 0) {
      quest.emit({ type: 'marked', text: 'The store ($) and all four guides (G) are now on your map.' });
    }
    return 'explore';
  }
}

class Guide extends Townsperson {
  override get symbol(): string {
    return 'G';
  }

  protected override serve(quest: Adventure): NextPhase {
    const { boss } = quest.world;
    if (boss) {
      boss.discover();
      const way = describeWay(this.position, boss.position);
      quest.emit({ type: 'marked', text: `${capitalised(boss.name)} (${boss.symbol}) is ${way} from here.` });
    }
    return 'explore';
  }
}

class Storekeeper extends Townsperson {
  override get symbol(): string {
    return '$';
  }

  override get hasShownWares(): boolean {
    return this.isMet;
  }

  protected override serve(): NextPhase {
    return 'shop';
  }
}

export const TRADES = {
  mapmaker: Mapmaker,
  storekeeper: Storekeeper,
  hunter: Guide,
  healer: Guide,
  veteran: Guide,
  child: Guide,
};
