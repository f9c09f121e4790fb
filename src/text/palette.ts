import { Chalk, type ChalkInstance, type ColorSupportLevel } from 'chalk';
import { type Line, plainText, type Tone } from '../engine/line.js';

interface Ink {
  /** From the 256 colours: mid-tones, which read on both dark and light backgrounds. */
  readonly rich?: number;
  /** From the 16 colours. Only these reach 3:1 on white, on black and on Solarized Dark. */
  readonly basic?: 'red' | 'magenta' | 'blueBright';
  readonly bold?: true;
}

const INKS: Record<Tone, Ink> = {
  faint: { rich: 244 },
  strong: { bold: true },
  player: { rich: 32, basic: 'blueBright', bold: true },
  good: { rich: 28, bold: true },
  bad: { rich: 196, basic: 'red', bold: true },
  warning: { rich: 166, basic: 'magenta', bold: true },
  treasure: { rich: 136, bold: true },
  magic: { rich: 134, basic: 'magenta' },
  fire: { rich: 166, basic: 'red' },
  water: { rich: 31, basic: 'blueBright' },
  leaf: { rich: 64 },
  earth: { rich: 130 },
  metal: { rich: 67, basic: 'blueBright' },
};

/** Gives each tone its colour, as far as the terminal and the user allow. */
export class Palette {
  private readonly chalk: ChalkInstance;
  private readonly brushes = new Map<Tone, ChalkInstance>();

  constructor(private readonly level: ColorSupportLevel) {
    this.chalk = new Chalk({ level });
  }

  paint(text: string, tone: Tone | undefined): string {
    return tone && this.level > 0 ? this.brush(tone)(text) : text;
  }

  paintLine(line: Line): string {
    if (typeof line === 'string' || this.level === 0) return plainText(line);
    return line
      .map((piece) => (typeof piece === 'string' ? piece : this.paint(piece.text, piece.tone)))
      .join('');
  }

  private brush(tone: Tone): ChalkInstance {
    const known = this.brushes.get(tone);
    if (known) return known;
    const { rich, basic, bold } = INKS[tone];
    const coloured =
      this.level > 1 && rich ? this.chalk.ansi256(rich) : basic ? this.chalk[basic] : this.chalk;
    const brush = bold ? coloured.bold : coloured;
    this.brushes.set(tone, brush);
    return brush;
  }
}

/**
 * chalk ignores NO_COLOR, so the level is settled here. As in Node, FORCE_COLOR outranks NO_COLOR.
 * Off the full screen, only force gives colour.
 */
export function colourLevel(wanted: boolean, onScreen: boolean, env: NodeJS.ProcessEnv): ColorSupportLevel {
  const { FORCE_COLOR: forced, NO_COLOR, TERM = '', COLORTERM } = env;
  if (!wanted || forced === '0' || forced === 'false') return 0;
  if (!forced && (NO_COLOR || !onScreen)) return 0;
  const rich = forced === '2' || forced === '3' || COLORTERM || TERM.includes('256') || env.WT_SESSION;
  return rich ? 2 : 1;
}
