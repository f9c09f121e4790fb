import { type Line, piecesOf, toned } from '../../../../engine/line.js';
import { capitalised } from '../../../../engine/words.js';
import { healthBar } from '../../../../text/gauge.js';
import { clipped } from '../../../../text/width.js';
import { isBoss } from '../../shared/rules/rulebook.js';
import { type BoardLayout, withBackdrop } from '../../shared/view/layout.js';
import { FoePortrait, POSES, type Pose } from '../../shared/view/portrait.js';
import type { DeepQuestBattle } from '../rules/battle/battle.js';
import type { DeepFoe } from '../rules/battle/foes.js';
import { headlineOf, notesOn, statusOf } from './foe-facts.js';

/** Cards any wider are hard to read. */
const WIDEST_CARD = 48;
/** Enough for a face. */
const FEWEST_PORTRAIT_ROWS = 3;

/**
 * In battle the foes take the map's place. A boss's portrait is always whole, and the others get whatever
 * rows the cards leave. So on a small board there may be more lines than fit.
 */
export function arena(
  battle: DeepQuestBattle,
  layout: BoardLayout,
  pose: Pose,
): { board: Line[]; overflow: Line[] } {
  const { standing, target, hero } = battle;
  const shown = standing.length > 0 ? standing : [target];
  const width = Math.min(layout.width, WIDEST_CARD);
  const margin = ' '.repeat((layout.width - width) >> 1);
  const cards = shown.map((foe) => cardOf(battle, foe, width).map((line) => [margin, ...piecesOf(line)]));
  let spare = layout.height - cards.flat().length - (shown.length - 1);
  const blocks = shown.map((foe, index) => {
    const room = {
      width: layout.width,
      height: isBoss(foe.breed.kind) ? spare : spare / (shown.length - index),
    };
    const portrait = new FoePortrait(hero.rulebook, foe.breed.kind, layout.scale > 1 ? room : undefined);
    const rows = isBoss(foe.breed.kind) ? portrait.height : spare >= FEWEST_PORTRAIT_ROWS ? spare : 0;
    const lines = portrait.lines(foe === target ? pose : POSES.rest, layout.width).slice(0, rows);
    spare -= lines.length;
    return [...lines, ...(cards[index] ?? [])];
  });
  const lines = blocks.flatMap((block, index) => (index > 0 && spare >= 0 ? ['', ...block] : block));
  return {
    board: withBackdrop(hero.rulebook.tale, layout, lines.slice(0, layout.height)),
    overflow: lines.slice(layout.height),
  };
}

function cardOf(battle: DeepQuestBattle, foe: DeepFoe, width: number): Line[] {
  const { blows } = foe.moves.stats;
  const mark = battle.otherTarget && foe === battle.target ? '►' : ' ';
  const figures = ` ${foe.health}/${foe.maxHealth}`;
  const name = `${clipped(capitalised(battle.namesOf(foe).name), 16)} `;
  const bar = healthBar(
    foe.health,
    foe.maxHealth,
    Math.max(2, Math.min(width / 2, width - 2 - name.length - figures.length)),
  );
  const tone = blows > 0 ? 'bad' : 'good';
  const heading = [toned('player', mark), toned('strong', name), ...bar, figures];
  if (foe.isDefeated) return [heading];
  return [
    heading,
    ...packed(statusOf(foe), width).map((row) => [toned('metal', row)]),
    [toned(tone, clipped(` Next: ${headlineOf(battle, foe)}`, width))],
    ...packed(notesOn(battle, foe), width).map((row) => [toned('warning', row)]),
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
