import type { Examination } from '../../../content/examiner.js';
import { PackFormat } from '../../../content/pack.js';
import type { Place } from '../../../content/place.js';
import {
  column,
  inTheCaseOf,
  refuseRepeats,
  refuseStrangeSquares,
  requireSquares,
} from '../../../content/shapes/common.js';
import { squaresWith } from '../../../engine/map.js';
import { FLOOR, START } from '../shared/content/looks.js';
import type { Content, KindRow, ScatteredRow } from './content/shape.js';
import { contentShape } from './content/shape.js';
import game from './index.js';
import { DungeonRulebook } from './rules/rulebook.js';

/** A drawn room says how large it is, and how many there are of each kind. */
function settle(content: Content): Content {
  const { map, friendly, hostile, boss } = content;
  if (!map) return content;
  const symbols = [...Object.values(friendly), ...Object.values(hostile), boss].map(({ symbol }) => symbol);
  const drawn = inTheCaseOf(symbols, map);
  const counted = <Row extends ScatteredRow>(rows: Readonly<Record<string, Row>>) =>
    Object.fromEntries(
      Object.entries(rows).map(([id, row]) => [id, { ...row, count: squaresWith(drawn, row.symbol).length }]),
    );
  const room = { width: drawn[0]?.length ?? 0, height: drawn.length };
  return { ...content, map: drawn, room, friendly: counted(friendly), hostile: counted(hostile) };
}

function checkContent({ map, room, friendly, hostile, boss }: Content, place: Place): void {
  const tables = Object.entries<Readonly<Record<string, ScatteredRow>>>({ friendly, hostile });
  const symbols = tables.flatMap(([key, rows]) => column(rows, 'symbol', place.at(key)));
  refuseRepeats([[place.at('boss', 'symbol'), boss.symbol], ...symbols]);
  const ids = tables.flatMap(([key, rows]) =>
    Object.keys(rows).map((id) => [place.at(key, id), id] as const),
  );
  refuseRepeats([[place.at('boss', 'id'), boss.id], ...ids]);
  const rows = tables.flatMap(([, table]) => Object.values(table));
  const monsters = rows.reduce((total, { count }) => total + count, 0);
  const free = room.width * room.height - 2;
  if (map) checkMap(map, rows, boss, place.at('map'));
  else if (monsters > free) {
    const complaint = `has ${free} free squares, but the counts add up to ${monsters} monsters.`;
    place.at('room').fault(complaint, { cause: ['friendly'] });
  }
}

function checkMap(map: readonly string[], kinds: readonly KindRow[], boss: KindRow, place: Place): void {
  if (map.length === 0) return;
  refuseStrangeSquares(map, [START, FLOOR, ...[...kinds, boss].map(({ symbol }) => symbol)], place);
  requireSquares(map, START, 1, 'the start', place);
  requireSquares(map, boss.symbol, 1, boss.name, place);
  for (const { x, y: row } of squaresWith(map, boss.symbol).slice(0, 1)) {
    if (x + 1 !== map[row]?.length)
      place.add(`must have ${boss.symbol} on the right wall, at the end of a row.`, { row });
  }
}

/** Tries the strongest team that could be caught of each kind. */
function examine(content: Content): Examination {
  const rulebook = new DungeonRulebook(content);
  const { catchesToEvolve: size, catchDie, battleDie, boss } = content;
  const catchable = Object.values(content.friendly).filter(
    ({ count, skill }) => count >= size && skill[0] <= catchDie[1],
  );
  if (catchable.length === 0) {
    const message =
      `no friendly kind has ${size} that can be caught, so none can evolve. ` +
      `${content.map ? `Draw ${size} of one kind` : `Give one kind a count of ${size}`}, with a skill that catchDie can roll, or lower catchesToEvolve`;
    return { obstacle: { message, paths: [['map'], ['friendly'], ['catchDie']] } };
  }
  const power = Math.max(
    ...catchable.map(({ skill, modifier }) => size * Math.min(skill[1], catchDie[1]) + modifier),
  );
  const [best, least] = [power + rulebook.battleDie.high, boss.skill + boss.modifier + battleDie[0]];
  if (best > least) return {};
  const message = `the best total of any evolved monster is ${best}, and ${boss.name}'s worst is ${least}`;
  return { obstacle: { message, paths: [['boss', 'skill'], ['boss'], ['friendly'], ['map']] } };
}

export default new PackFormat(game, { shape: contentShape.where(checkContent), settle, examine });
