import { type Line, toned } from '../../../../engine/line.js';
import { PANEL_WIDTH, type Panel, roomIn, type Viewport } from '../../../../engine/scene.js';
import { counted } from '../../../../engine/words.js';
import { clipped } from '../../../../text/width.js';
import { EMPTY } from '../content/terms.js';
import type { Rulebook } from '../rules/rulebook.js';
import type { RaceView } from '../schema.js';
import type { Tiles } from './tiles.js';

const FEWEST_ROWS = 4;
/** For the border and the count. */
const OTHER_ROWS = 3;

/** The next monsters and treats, by the steps to each, and a count of all that are left. */
export function aheadPanel(rulebook: Rulebook, tiles: Tiles, view: RaceView, viewport: Viewport): Panel {
  const rows = Math.max(FEWEST_ROWS, roomIn(viewport).panelRows - OTHER_ROWS);
  const way = [...view.board.slice(view.position + 1)];
  const nearest: Line[] = [];
  for (const [index, symbol] of way.entries()) {
    if (nearest.length === rows) break;
    if (symbol === EMPTY) continue;
    const steps = `${index + 1}`.padStart(3);
    const name = clipped(tiles.look(symbol).name, PANEL_WIDTH - 8);
    nearest.push([toned('faint', `${steps} `), tiles.badge(symbol), ` ${name}`]);
  }
  const count = (kind: ReadonlyMap<string, unknown>, noun: string) =>
    counted(way.filter((symbol) => kind.has(symbol)).length, noun);
  const left = `${count(rulebook.monsters, 'monster')}, ${count(rulebook.treats, 'treat')}`;
  const lines = Array.from({ length: rows }, (_, row) => nearest[row] ?? '');
  return { title: 'Steps ahead', lines: [...lines, [toned('faint', left)]] };
}
