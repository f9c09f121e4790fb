import { describeWay } from '../../../engine/grid.js';
import { capitalised } from '../../../engine/words.js';
import type { Place } from '../frame.js';
import type { PersonId } from '../ids.js';
import type { Quest } from '../quest.js';
import type { PersonRecord } from '../state.js';
import { openQuestion } from '../story/decisions.js';
import type { Voice } from '../story/tale.js';
import { Site } from './site.js';

export abstract class Townsperson extends Site {
  private visits: number;
  private chapterHeard: number | null;

  constructor(
    readonly id: PersonId,
    private readonly voice: Voice,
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

  override visitedBy(quest: Quest): void {
    this.visits++;
    quest.refresh(`${this.name} patches you up`);
    const question = openQuestion(this.id, quest.plot);
    if (question) {
      this.say(quest, quest.tale.questions[question]);
      quest.phase = { name: 'talk', scene: question };
    } else this.chat(quest);
    this.serve(quest);
  }

  /** This chapter's news once, and then small talk, turn about with the news again. */
  chat(quest: Quest): void {
    const chapter = quest.plot.bossesBeaten;
    const isRepeat = this.chapterHeard === chapter;
    const { news, asides } = this.voice;
    this.chapterHeard = isRepeat ? null : chapter;
    const line = isRepeat ? asides[Math.floor(this.visits / 2) % asides.length] : news[chapter];
    this.say(quest, line ?? asides[0]);
  }

  say(quest: Quest, words: string): void {
    quest.emit({ type: 'said', by: this.id, text: `${this.name}: "${words}"` });
  }

  override describe(): Place {
    const { x, y } = this.position;
    return { kind: 'person', id: this.id, name: this.name, x, y, met: this.visits > 0 };
  }

  save(): PersonRecord {
    return { ...this.position, known: this.isKnown, visits: this.visits, chapterHeard: this.chapterHeard };
  }

  /** What this person's trade does for the hero. */
  protected abstract serve(quest: Quest): void;
}

class Mapmaker extends Townsperson {
  override get symbol(): string {
    return 'M';
  }

  protected override serve(quest: Quest): void {
    const strangers = quest.world.people.filter((person) => !person.isKnown);
    for (const person of strangers) person.discover();
    if (strangers.length === 0) return;
    quest.emit({ type: 'marked', text: 'The store ($) and all four guides (G) are now on your map.' });
  }
}

class Guide extends Townsperson {
  override get symbol(): string {
    return 'G';
  }

  protected override serve(quest: Quest): void {
    const { lair } = quest.world;
    if (!lair) return;
    lair.discover();
    const way = describeWay(this.position, lair.position);
    quest.emit({ type: 'marked', text: `${capitalised(lair.name)} (${lair.symbol}) is ${way} from here.` });
  }
}

class Storekeeper extends Townsperson {
  override get symbol(): string {
    return '$';
  }

  protected override serve(quest: Quest): void {
    quest.phase = { name: 'shop' };
  }
}

export function townsperson(id: PersonId, voice: Voice, record: PersonRecord): Townsperson {
  const Trade = id === 'mapmaker' ? Mapmaker : id === 'storekeeper' ? Storekeeper : Guide;
  return new Trade(id, voice, record);
}
