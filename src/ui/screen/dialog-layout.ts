import { type Line, type Span, toned } from '../../engine/line.js';
import { SMALLEST_VIEWPORT } from '../../engine/presenter.js';
import type { Canvas } from '../terminal/canvas.js';
import { drawKeys, inTone, type KeyHelp, widestOf, wrapped } from './chrome.js';
import type { Controls } from './controls.js';
import { drawPanel, MARGINS } from './panel.js';

const BANNER: readonly (readonly Span[])[] = [
  [toned('fire', '█▄ ▄█ █▀▀█ █▄  █ █▀▀▀ ▀▀█▀▀ █▀▀▀ █▀▀█'), toned('magic', '    █▀▀█  █  █ █▀▀▀ █▀▀▀ ▀▀█▀▀')],
  [toned('fire', '█ ▀ █ █  █ █ ▀▄█ ▀▀▀█   █   █▀▀  █▀█▀'), toned('magic', '    █ ▄█  █  █ █▀▀  ▀▀▀█   █')],
  [toned('fire', '▀   ▀ ▀▀▀▀ ▀   ▀ ▀▀▀▀   ▀   ▀▀▀▀ ▀ ▀▀'), toned('magic', '    ▀▀▀▀▀ ▀▀▀▀ ▀▀▀▀ ▀▀▀▀   ▀')],
];

/** Half blocks have no ASCII likeness that still spells anything. */
const ASCII_BANNER: readonly Line[] = [
  '',
  [toned('fire', 'M O N S T E R'), toned('magic', '         Q U E S T')],
  '',
];

const MOTTO = 'Games of dice and monsters, with the odds on the table.';
/** Lines any longer are hard to read. */
const WIDEST = 96;
const MOST_MENU_ROWS = 18;
const NOTICE_ROWS = 4;
/** The blank row at the top, the motto and the one under it, the border, the notice and the keys. */
const OTHER_ROWS = 6 + NOTICE_ROWS;

export interface DialogPicture {
  readonly title: string;
  /** A menu or a text field, in the room that there is. */
  readonly content: Controls;
  readonly notice?: string | undefined;
  readonly keys: readonly KeyHelp[];
  readonly isAscii: boolean;
}

/** The banner over a box. Both stay where they are from one dialog to the next, however long its menu. */
export function drawDialog(whole: Canvas, { title, content, notice, keys, isAscii }: DialogPicture): void {
  const banner = isAscii ? ASCII_BANNER : bannerFor(whole);
  const page = whole.centred(whole.width, banner.length + MOST_MENU_ROWS + OTHER_ROWS);
  const isLarge = page.height > SMALLEST_VIEWPORT.rows;
  page.centred(widestOf(banner), page.height).writeLines(0, 1, banner);
  page.centred(MOTTO.length, page.height).write(0, banner.length + 1, inTone('faint', MOTTO));
  const canvas = page.centred(WIDEST, page.height);
  const top = banner.length + 3;
  const lines = content(canvas.width - MARGINS, page.height - banner.length - OTHER_ROWS);
  drawPanel(canvas, 0, top, { title, tone: 'metal', width: canvas.width - 2, lines });
  const said = notice ? wrapped([inTone('warning', notice)], canvas.width - 2).slice(0, NOTICE_ROWS) : [];
  const bottom = top + lines.length + 2;
  canvas.writeLines(1, bottom, said);
  // In a tall window the bottom row is too far from a short menu.
  drawKeys(
    isLarge ? canvas.part({ x: 0, y: bottom + said.length, width: canvas.width, height: 1 }) : canvas,
    keys,
  );
}

function bannerFor({ width, height }: Canvas): readonly Line[] {
  const fitsTwice =
    width >= 2 * widestOf(BANNER) && height >= 2 * BANNER.length + MOST_MENU_ROWS + OTHER_ROWS;
  return fitsTwice ? BANNER.flatMap((row) => [doubled(row, '▀'), doubled(row, '▄')]) : BANNER;
}

/** The upper or the lower half of a row of blocks, at twice the size. */
function doubled(row: readonly Span[], half: string): Line {
  const block = (glyph: string) => (glyph === '█' || glyph === half ? '██' : '  ');
  return row.map(({ tone, text }) => toned(tone, text.replace(/./g, block)));
}
