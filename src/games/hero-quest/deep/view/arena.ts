import { type Line, type Tone, toned } from '../../../../engine/line.js';
import { capitalised } from '../../../../engine/words.js';
import { healthBar } from '../../../../ui/text/gauge.js';
import { clipped } from '../../../../ui/text/width.js';
import { LAND } from '../../content/terms.js';
import type { Melee } from '../rules/battle/melee.js';
import type { Opponent } from '../rules/battle/opponent.js';
import { conditionOf, headlineOf, notesOn } from './next-move.js';

/** How the target's portrait is drawn. */
export interface Pose {
  readonly indent: number;
  readonly tone?: Tone;
}

export const AT_REST: Pose = { indent: 4 };

/** In battle the foes take the map's place. Portraits get whatever rows the facts leave. */
export function arena(melee: Melee, width: number, pose: Pose): Line[] {
  const { standing, target, hero } = melee;
  const shown = standing.length > 0 ? standing : [target];
  const cards = shown.map((opponent) => cardOf(melee, opponent, width));
  let spare = LAND.height - cards.flat().length - (shown.length - 1);
  const lines = shown.flatMap((opponent, index) => {
    const { id, rank } = opponent.foe.breed.kind;
    const { indent, tone = rank > 0 ? 'fire' : 'earth' } = opponent === target ? pose : AT_REST;
    const portrait = hero.rulebook.tale.portraits[id] ?? [];
    const rows = spare >= 3 ? portrait.slice(0, spare) : [];
    spare -= rows.length;
    return [
      ...(index > 0 ? [''] : []),
      ...rows.map((row) => [toned(tone, clipped(' '.repeat(indent) + row, width))]),
      ...(cards[index] ?? []),
    ];
  });
  const above = Math.max(0, Math.floor(spare / 2));
  return Array.from({ length: LAND.height }, (_, row) => lines[row - above] ?? '');
}

function cardOf(melee: Melee, opponent: Opponent, width: number): Line[] {
  const { foe, blows } = opponent;
  const mark = melee.otherTarget && opponent === melee.target ? '►' : ' ';
  const figures = ` ${foe.health}/${foe.maxHealth}`;
  const name = `${clipped(capitalised(melee.called(opponent).name), 16)} `;
  const bar = healthBar(
    foe.health,
    foe.maxHealth,
    Math.max(2, Math.min(12, width - 2 - name.length - figures.length)),
  );
  const tone = blows > 0 ? 'bad' : 'good';
  const heading = [toned('player', mark), toned('strong', name), ...bar, figures];
  if (!opponent.isStanding) return [heading];
  return [
    heading,
    ...packed(conditionOf(opponent), width).map((row) => [toned('metal', row)]),
    [toned(tone, clipped(` Next: ${headlineOf(opponent)}`, width))],
    ...packed(notesOn(melee.hero.rulebook, opponent), width).map((row) => [toned('warning', row)]),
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
