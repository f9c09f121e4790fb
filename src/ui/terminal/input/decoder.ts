import { ESCAPE, type Token, tokenAt } from './grammar.js';
import { type Input, meaningOf } from './meanings.js';
import { LenientUtf8 } from './utf8.js';

/** Esc is also how an arrow key begins, and a slow link can put 200 ms between its bytes. */
const ESCAPE_MILLISECONDS = 250;
/** Nobody is kept waiting by any other beginning, so the rest has longer to come. */
const SEQUENCE_MILLISECONDS = 2000;

/** Of an endless paste or string, only this much of each end is kept. */
const KEPT = 1000;

/** What can only be the rest of a sequence, when it follows an Esc that has been given up on. */
const LATE_REST = /^(?:\[|[OP\]_].)/;

/** Turns what a terminal sends into keys, however it is split. Whatever is no key is swallowed whole. */
export class InputDecoder {
  private readonly utf8 = new LenientUtf8();
  private unfinished = '';
  private gaveUpOnEscape = false;
  /** The Esc of the sequence in hand has acted already, so the sequence must not act as well. */
  private isSpent = false;
  private previous = '';

  /** How long a silence should pass before `giveUp`, if anything is unfinished. */
  get patience(): number | undefined {
    if (this.unfinished === ESCAPE) return ESCAPE_MILLISECONDS;
    return this.unfinished || this.utf8.isWaiting ? SEQUENCE_MILLISECONDS : undefined;
  }

  read(chunk: Buffer): Input[] {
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
    this.unfinished = '';
    this.isSpent = false;
    return this.gaveUpOnEscape ? [...inputs, { name: 'escape', text: '' }] : inputs;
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
    this.previous = token.text;
    this.isSpent = false;
    return meaning ? [meaning] : [];
  }
}

function abridged(text: string): string {
  return text.length > 2 * KEPT ? text.slice(0, KEPT) + text.slice(-KEPT) : text;
}
