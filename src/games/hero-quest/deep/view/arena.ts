import { type Line, piecesOf, toned } from '../../../../engine/line.js';
import { capitalised } from '../../../../engine/words.js';
import { healthBar } from '../../../../text/gauge.js';
import { clipped } from '../../../../text/width.js';
import { againstNight } from '../../classic/view/backdrop.js';
import type { Easel } from '../../classic/view/easel.js';
import { POSES, Portrait, type Pose } from '../../classic/view/portrait.js';
import type { Melee } from '../rules/battle/melee.js';
import type { Opponent } from '../rules/battle/opponent.js';
import { conditionOf, headlineOf, notesOn } from './next-move.js';

/** Cards any wider are hard to read. */
const WIDEST_CARD = 48;
/** Enough for a face. */
const FEWEST_PORTRAIT_ROWS = 3;

/**
 * In battle the foes take the map's place. A boss's portrait is always whole, and the others get whatever
 * rows the cards leave. So on a small board there may be more lines than fit.
 */
export function arena(melee: Melee, easel: Easel, pose: Pose): { board: Line[]; overflow: Line[] } {
  const { standing, target, hero } = melee;
  const shown = standing.length > 0 ? standing : [target];
  const width = Math.min(easel.width, WIDEST_CARD);
  const margin = ' '.repeat((easel.width - width) >> 1);
  const cards = shown.map((opponent) =>
    cardOf(melee, opponent, width).map((line) => [margin, ...piecesOf(line)]),
  );
  let spare = easel.height - cards.flat().length - (shown.length - 1);
  const blocks = shown.map((opponent, index) => {
    const room = {
      width: easel.width,
      height: opponent.foe.isDecisive ? spare : spare / (shown.length - index),
    };
    const portrait = new Portrait(hero.rulebook, opponent.foe.breed.kind, easel.scale > 1 ? room : undefined);
    const rows = opponent.foe.isDecisive ? portrait.height : spare >= FEWEST_PORTRAIT_ROWS ? spare : 0;
    const lines = portrait.lines(opponent === target ? pose : POSES.rest, easel.width).slice(0, rows);
    spare -= lines.length;
    return [...lines, ...(cards[index] ?? [])];
  });
  const lines = blocks.flatMap((block, index) => (index > 0 && spare >= 0 ? ['', ...block] : block));
  return {
    board: againstNight(hero.rulebook.tale, easel, lines.slice(0, easel.height)),
    overflow: lines.slice(easel.height),
  };
}

function cardOf(melee: Melee, opponent: Opponent, width: number): Line[] {
  const { foe, blows } = opponent;
  const mark = melee.otherTarget && opponent === melee.target ? '►' : ' ';
  const figures = ` ${foe.health}/${foe.maxHealth}`;
  const name = `${clipped(capitalised(melee.called(opponent).name), 16)} `;
  const bar = healthBar(
    foe.health,
    foe.maxHealth,
    Math.max(2, Math.min(width / 2, width - 2 - name.length - figures.length)),
  );
  const tone = blows > 0 ? 'bad' : 'good';
  const heading = [toned('player', mark), toned('strong', name), ...bar, figures];
  if (!opponent.isStanding) return [heading];
  return [
    heading,
    ...packed(conditionOf(opponent), width).map((row) => [toned('metal', row)]),
    [toned(tone, clipped(` Next: ${headlineOf(melee, opponent)}`, width))],
    ...packed(notesOn(melee, opponent), width).map((row) => [toned('warning', row)]),
  ];
}

/** As many notes to a row as fit, and none split. */
function packed(notes: readonly string[], width: number): string[] {
  const rows: string[] = [];
  for (const note of notes) {
    const joined = `${rows.at(-1)}, ${note}`;
    if (rows.length > 0 && joined.length <= width) rows[rows.length - 1] = joined;
    else rows.push(clipped(` ${note}`, width));
  }
  return rows;
}
