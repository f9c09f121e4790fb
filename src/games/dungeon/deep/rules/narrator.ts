import type { Turn } from '../../../../engine/phase.js';
import { capitalised, counted, listed } from '../../../../engine/words.js';
import type { DeepEvent, PlainEventType } from '../schema.js';

/** Says what happens. It tells each rule once, when it first matters, and remembers which monsters were met. */
export class Narrator {
  constructor(
    readonly emit: Turn<DeepEvent>['emit'],
    private topics: readonly string[],
  ) {}

  get told(): readonly string[] {
    return this.topics;
  }

  say(type: PlainEventType, text: string): void {
    this.emit({ type, text });
  }

  tip(topic: string, text: string): void {
    if (!this.topics.includes(topic)) this.say('tip', text);
    this.note(topic);
  }

  hasMet(monster: string): boolean {
    return this.topics.includes(meetingWith(monster));
  }

  noteMeeting(monster: string): void {
    this.note(meetingWith(monster));
  }

  private note(topic: string): void {
    if (!this.topics.includes(topic)) this.topics = [...this.topics, topic];
  }
}

function meetingWith(monster: string): string {
  return `meeting ${monster}`;
}

/** Tells one turn of a battle. A turn that is only being tried out has no log. */
export class BattleLog {
  /** What the foe has lost so far in this turn. */
  private dealt = 0;

  constructor(readonly narrator: Narrator) {}

  say(text: string): void {
    this.narrator.say('effect', capitalised(text));
  }

  /** A forecast gives one figure for the whole turn, so this adds up the foe's losses, to put after each. */
  runningTotal(damage: number): string {
    const isFirst = this.dealt === 0;
    this.dealt += damage;
    if (isFirst) return '';
    return this.dealt < 0
      ? ` (${-this.dealt} more healed than dealt this turn)`
      : ` (${this.dealt} dealt this turn)`;
  }

  /** A monster of the party has acted. */
  struck(monster: string, damage: number, text: string): void {
    this.dealt += damage;
    this.narrator.emit({ type: 'struck', monster, damage, text });
  }
}

/** "Bram uses Spores and adds 3 venom." What did not happen is given as false. */
export function sentence(subject: string, deeds: readonly (string | false)[]): string {
  return `${subject} ${listed(deeds.filter((deed) => deed !== false))}.`;
}

/** Something that has come into view. Its name has an article if it can be counted: "a Dozer", but "food". */
export interface Sight {
  readonly name: string;
  readonly symbol: string;
}

/** "2 lots of food (%), a Platypie (p) and 2 Dozers (D)". */
export function listSights(sights: readonly Sight[]): string {
  const symbols = new Map(sights.map(({ name, symbol }) => [name, symbol]));
  return listed(
    [...symbols].map(([name, symbol]) => {
      const count = sights.filter((sight) => sight.name === name).length;
      const noun = /^an? (.+)/.exec(name)?.[1] ?? `lot of ${name}`;
      return `${count > 1 ? counted(count, noun) : name} (${symbol})`;
    }),
  );
}

/** A name as it stands inside a sentence: "the Cistern". */
export function midSentence(name: string): string {
  return name.replace(/^The /, 'the ');
}
