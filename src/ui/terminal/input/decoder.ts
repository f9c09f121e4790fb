import { ESCAPE, type Input, type Keystroke, meaningOf, type Token, tokenAt } from './sequences.js';

/** Esc is also how an arrow key begins, and a slow link can put 200 ms between its bytes. */
const ESCAPE_MILLISECONDS = 250;
/** Nobody is kept waiting by any other beginning, so the rest has longer to come. */
const SEQUENCE_MILLISECONDS = 2000;

/** Of an endless paste or string, only this much of each end is kept. */
const KEPT = 1000;

/** What can only be the rest of a sequence, when it follows an Esc that has been given up on. */
const LATE_REST = /^(?:\[|[OP\]_].)/;

const ALT_KEY = new RegExp(`^${ESCAPE}.$`);
const ESCAPE_KEY: Keystroke = { name: 'escape', text: '' };

/** Turns what a terminal sends into keys, however it is split. Whatever is no key is swallowed whole. */
export class InputDecoder {
  private readonly utf8 = new LenientUtf8();
  private unfinished = '';
  private gaveUpOnEscape = false;
  /** The Esc of the sequence in hand has acted already, so the sequence must not act as well. */
  private isIgnoringSequence = false;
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
    // Alt with [ or a few other keys looks like the start of a sequence, which the next letter must not finish.
    if (isAfterPause && ALT_KEY.test(this.unfinished) && /^[a-z]$/.test(text)) this.unfinished = '';
    if (this.gaveUpOnEscape && LATE_REST.test(text)) {
      this.unfinished = ESCAPE;
      this.isIgnoringSequence = true;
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
    this.isIgnoringSequence = false;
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
      if (token.kind === 'unfinished') this.unfinished = truncated(token.text);
      else inputs.push(...this.inputsOf(token));
    }
    return inputs;
  }

  private inputsOf(token: Token): Input[] {
    const endsLineTwice = this.previous === '\r' && token.text === '\n';
    const meaning = this.isIgnoringSequence || endsLineTwice ? undefined : meaningOf(token);
    const followsEscape = this.holdsEscape;
    this.holdsEscape = token.text === ESCAPE && !this.isEscapeAlone;
    this.previous = token.text;
    this.isIgnoringSequence = false;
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

function truncated(text: string): string {
  return text.length > 2 * KEPT ? text.slice(0, KEPT) + text.slice(-KEPT) : text;
}

/** Alt and its key arrive closer together than this, and two keys that a person presses do not. */
const PAUSE_MILLISECONDS = 30;

/** Gives the decoder its sense of time. */
export class InputReader {
  private readonly decoder = new InputDecoder();
  private timer: NodeJS.Timeout | undefined;
  private lastReadAt = 0;

  constructor(private readonly onInput: (input: Input) => void) {}

  /** Whether an Esc has come, which may yet prove to be the start of another key. */
  get isReadingEscape(): boolean {
    return this.decoder.patience === ESCAPE_MILLISECONDS;
  }

  read(chunk: Buffer): void {
    this.stop();
    const now = performance.now();
    const inputs = this.decoder.read(chunk, now - this.lastReadAt > PAUSE_MILLISECONDS);
    this.lastReadAt = now;
    const { patience } = this.decoder;
    if (patience !== undefined) this.giveUpAfter(patience);
    for (const input of inputs) this.onInput(input);
  }

  stop(): void {
    clearTimeout(this.timer);
    this.timer = undefined;
  }

  private giveUpAfter(milliseconds: number): void {
    const giveUp = () => {
      if (this.timer === timer) for (const input of this.decoder.giveUp()) this.onInput(input);
    };
    // A busy process runs its timers before it reads, so bytes that came in time get their turn first.
    const timer = setTimeout(() => setImmediate(giveUp), milliseconds);
    this.timer = timer;
  }
}

const CHARACTER = /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}/g;
const UNFINISHED = /(?:[\xc2-\xdf]|[\xe0-\xef][\x80-\xbf]?|[\xf0-\xf4][\x80-\xbf]{0,2})$/;

/**
 * Turns bytes into characters, however they are split. A byte that is no part of UTF-8 stands for
 * itself, where Node's decoders would lose it: it may be an 8-bit control, or a mouse's position.
 */
class LenientUtf8 {
  private held = '';

  get isWaiting(): boolean {
    return this.held !== '';
  }

  read(chunk: Buffer): string {
    const bytes = this.held + chunk.toString('latin1');
    this.held = UNFINISHED.exec(bytes.slice(-3))?.[0] ?? '';
    return bytes
      .slice(0, bytes.length - this.held.length)
      .replace(CHARACTER, (character) => Buffer.from(character, 'latin1').toString());
  }

  /** Gives up waiting for the rest of a character. */
  flush(): string {
    const { held } = this;
    this.held = '';
    return held;
  }
}
