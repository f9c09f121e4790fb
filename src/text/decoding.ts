import { TextDecoder } from 'node:util';
import { getBOMEncoding } from '@exodus/bytes/encoding-lite.js';
import { ANY_LINE_END } from './line-splitter.js';

export const ENCODING_ADVICE = 'Save it as UTF-8, or as UTF-16 with a byte order mark.';

const FIRST_BYTE_BEYOND_ASCII = 0x80;

/** All text is UTF-8, unless it starts with the byte order mark of UTF-16. The decoder drops any mark. */
function decoderFor(start: Uint8Array, fatal = false): TextDecoder {
  return new TextDecoder(getBOMEncoding(start) ?? 'utf-8', { fatal });
}

/** Bytes that are not valid become U+FFFD, the replacement character. */
export function decode(bytes: Uint8Array): string {
  return decoderFor(bytes).decode(bytes);
}

/** The number of the first line with bytes that are not valid, if there is one. */
export function firstInvalidLine(bytes: Uint8Array): number | undefined {
  try {
    decoderFor(bytes, true).decode(bytes);
    return undefined;
  } catch {
    const [before = ''] = decode(bytes).split('\ufffd', 1);
    return before.split(ANY_LINE_END).length;
  }
}

/** As `decode`, for bytes that come in chunks. */
export class StreamDecoder {
  private decoder: TextDecoder | undefined;
  private start: Uint8Array = new Uint8Array();

  decode(chunk: Uint8Array): string {
    if (this.decoder) return this.decoder.decode(chunk, { stream: true });
    this.start = Buffer.concat([this.start, chunk]);
    // One such byte may be half of a mark. It is never a whole line, so nobody is kept waiting.
    if (this.start.length < 2 && this.start.every((byte) => byte >= FIRST_BYTE_BEYOND_ASCII)) return '';
    this.decoder = decoderFor(this.start);
    return this.decode(this.start);
  }

  /** Whatever was held back in case more bytes would follow. */
  end(): string {
    return this.decoder?.decode() ?? decode(this.start);
  }
}
