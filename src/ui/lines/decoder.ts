import { TextDecoder } from 'node:util';

/** Turns bytes into text, working out from the first two whether they are UTF-8 or UTF-16. */
export class Decoder {
  private decoder: TextDecoder | undefined;
  private held: Uint8Array = new Uint8Array();

  /** Given the encoding, it need not wait for a second byte. */
  constructor(encoding?: string) {
    if (encoding) this.decoder = new TextDecoder(encoding);
  }

  decode(chunk: Uint8Array): string {
    if (this.decoder) return this.decoder.decode(chunk, { stream: true });
    this.held = Buffer.concat([this.held, chunk]);
    if (this.held.length < 2) return '';
    this.decoder = new TextDecoder(encodingOf(this.held));
    return this.decoder.decode(this.held, { stream: true });
  }

  /** Whatever was held back in case more bytes would follow. */
  end(): string {
    return this.decoder?.decode() ?? new TextDecoder().decode(this.held);
  }
}

/** Scripts begin with ASCII, so a zero byte gives UTF-16 away even without a byte-order mark. */
function encodingOf([first, second]: Uint8Array): string {
  if ((first === 0xff && second === 0xfe) || (first !== 0 && second === 0)) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || (first === 0 && second !== 0)) return 'utf-16be';
  return 'utf-8';
}
