import type { CursorReport } from './input/sequences.js';

/** One of each family that pictures use. None holds a byte that begins an 8-bit control string. */
const SAMPLE = '·─█○▲→♣';
/** A report from the first row would look like F3 with a modifier. */
const ROW = 2;
const ANSWER_MILLISECONDS = 500;

/**
 * Finds out whether the terminal draws our glyphs one column wide, by where they leave its cursor.
 * They take two where ambiguous characters are wide, and up to three where UTF-8 is unknown.
 */
export class GlyphProbe {
  private askedAt: number | undefined;
  private isAnswered = false;

  /** Goes out once, ahead of a paint that clears it away. Nothing waits for the answer. */
  question(): string {
    if (this.askedAt !== undefined) return '';
    this.askedAt = performance.now();
    return `\x1b[${ROW};1H${SAMPLE}\x1b[6n`;
  }

  /** Whether this is the answer, and shows that the glyphs don't fit. */
  showsWrongWidth({ row, column }: CursorReport): boolean {
    if (this.askedAt === undefined || this.isAnswered || row !== ROW) return false;
    this.isAnswered = true;
    return column !== SAMPLE.length + 1;
  }

  /** An answer that came after the game had ended would be typed into the shell. */
  async settled(): Promise<void> {
    const deadline = (this.askedAt ?? -Infinity) + ANSWER_MILLISECONDS;
    while (!this.isAnswered && performance.now() < deadline)
      await new Promise((resolve) => setTimeout(resolve, 10));
  }
}
