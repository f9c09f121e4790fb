import { inTone, type Line, type Span, toned } from '../../engine/line.js';
import { READABLE_WIDTH } from '../../engine/scene.js';
import { widestOf, wrapped } from '../../text/wrap.js';
import type { Canvas } from '../terminal/canvas.js';
import type { Controls } from './controls.js';
import { drawKeys, type KeyHelp } from './key-help.js';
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
/** The blank row over the banner, and the motto and the blank row under it. */
const BANNER_MARGINS = 3;
/** A dialog is centred as if its box and its keys took this many rows. */
const USUAL_ROWS = 18;
const NOTICE_ROWS = 4;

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
  const top = banner.length + BANNER_MARGINS;
  const y = Math.max(0, whole.height - top - USUAL_ROWS) >> 1;
  const page = whole.part({ x: 0, y, width: whole.width, height: whole.height - y });
  page.centred(widestOf(banner), page.height).writeLines(0, 1, banner);
  page.centred(MOTTO.length, page.height).write(0, banner.length + 1, inTone('faint', MOTTO));
  const canvas = page.centred(READABLE_WIDTH, page.height);
  const said = notice ? wrapped([inTone('warning', notice)], canvas.width - 2).slice(0, NOTICE_ROWS) : [];
  const lines = content(canvas.width - MARGINS, canvas.height - top - said.length - 3);
  const bottom = top + lines.length + 2;
  drawPanel(canvas, 0, top, { title, tone: 'metal', width: canvas.width - 2, lines });
  canvas.writeLines(1, bottom, said);
  // In a tall window the bottom row is too far from a short menu.
  drawKeys(canvas, keys, y > 0 ? bottom + said.length : undefined);
}

function bannerFor({ width, height }: Canvas): readonly Line[] {
  const fitsTwice =
    width >= 2 * widestOf(BANNER) && height >= 2 * BANNER.length + BANNER_MARGINS + USUAL_ROWS;
  return fitsTwice ? BANNER.flatMap((row) => [doubled(row, '▀'), doubled(row, '▄')]) : BANNER;
}

/** The upper or the lower half of a row of blocks, at twice the size. */
function doubled(row: readonly Span[], half: string): Line {
  const block = (glyph: string) => (glyph === '█' || glyph === half ? '██' : '  ');
  return row.map(({ tone, text }) => toned(tone, text.replace(/./g, block)));
}
