const CHARACTER = /[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}/g;
const UNFINISHED = /(?:[\xc2-\xdf]|[\xe0-\xef][\x80-\xbf]?|[\xf0-\xf4][\x80-\xbf]{0,2})$/;

/**
 * Turns bytes into characters, however they are split. A byte that is no part of UTF-8 stands for
 * itself, where Node's decoders would lose it: it may be an 8-bit control, or a mouse's position.
 */
export class LenientUtf8 {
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
