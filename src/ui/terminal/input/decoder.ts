import { ESCAPE, type Token, tokenAt } from './grammar.js';
import { type Input, type Keystroke, meaningOf } from './meanings.js';
import { LenientUtf8 } from './utf8.js';

/** Esc is also how an arrow key begins, and a slow link can put 200 ms between its bytes. */
const ESCAPE_MILLISECONDS = 250;
/** Nobody is kept waiting by any other beginning, so the rest has longer to come. */
const SEQUENCE_MILLISECONDS = 2000;

/** Of an endless paste or string, only this much of each end is kept. */
const KEPT = 1000;

/** What can only be the rest of a sequence, when it follows an Esc that has been given up on. */
const LATE_REST = /^(?:\[|[OP\]_].)/;

const ESCAPE_KEY: Keystroke = { name: 'escape', text: '' };

/** Turns what a terminal sends into keys, however it is split. Whatever is no key is swallowed whole. */
export class InputDecoder {
  private readonly utf8 = new LenientUtf8();
  private unfinished = '';
  private gaveUpOnEscape = false;
  /** The Esc of the sequence in hand has acted already, so the sequence must not act as well. */
  private isSpent = false;
  private previous = '';
  /** A terminal sends Alt with a key as Esc and then that key, so an Esc is held until what follows is known. */
  private holdsEscape = false;
  /** A pause followed the Esc in hand, so it was not Alt. */
  private isEscapeAlone = false;

  /** How long a silence should pass before `giveUp`, if anything is unfinished. */
  get patience(): number | undefined {
    if (this.unfinished === ESCAPE) return ESCAPE_MILLISECONDS;
    return this.unfinished || this.utf8.isWaiting ? SEQUENCE_MILLISECONDS : undefined;
  }

  read(chunk: Buffer, isAfterPause = false): Input[] {
    this.isEscapeAlone ||= isAfterPause && this.unfinished === ESCAPE;
    const text = this.utf8.read(chunk);
    if (this.gaveUpOnEscape && LATE_REST.test(text)) {
      this.unfinished = ESCAPE;
      this.isSpent = true;
    }
    this.gaveUpOnEscape = false;
    return this.decode(this.unfinished + text);
  }

  /** No more is coming: a lone Esc is the key, and any other beginning is dropped. */
  giveUp(): Input[] {
    const inputs = this.decode(this.unfinished + this.utf8.flush());
    this.gaveUpOnEscape = this.unfinished === ESCAPE;
    if (this.holdsEscape) inputs.push(ESCAPE_KEY);
    if (this.gaveUpOnEscape) inputs.push(ESCAPE_KEY);
    this.unfinished = '';
    this.isSpent = false;
    this.holdsEscape = false;
    this.isEscapeAlone = false;
    return inputs;
  }

  private decode(text: string): Input[] {
    const inputs: Input[] = [];
    this.unfinished = '';
    for (let start = 0; start < text.length; ) {
      const token = tokenAt(text, start);
      start += token.text.length;
      if (token.kind === 'unfinished') this.unfinished = abridged(token.text);
      else inputs.push(...this.inputsOf(token));
    }
    return inputs;
  }

  private inputsOf(token: Token): Input[] {
    const endsLineTwice = this.previous === '\r' && token.text === '\n';
    const meaning = this.isSpent || endsLineTwice ? undefined : meaningOf(token);
    const followsEscape = this.holdsEscape;
    this.holdsEscape = token.text === ESCAPE && !this.isEscapeAlone;
    this.previous = token.text;
    this.isSpent = false;
    this.isEscapeAlone = false;
    const inputs = meaning && !this.holdsEscape ? [meaning] : [];
    if (!followsEscape) return inputs;
    return meaning && isNeverWithAlt(meaning) ? [ESCAPE_KEY, ...inputs] : [];
  }
}

/** Esc may be pressed twice, Ctrl-C must always get out, and a paste or a report is no key. */
function isNeverWithAlt(input: Input): boolean {
  return !('name' in input) || ['escape', 'ctrl-c', 'paste'].includes(input.name);
}

function abridged(text: string): string {
  return text.length > 2 * KEPT ? text.slice(0, KEPT) + text.slice(-KEPT) : text;
}
