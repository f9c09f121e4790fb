import type { Examination } from '../../../content/examiner.js';
import type { Location } from '../../../content/location.js';
import { PackFormat } from '../../../content/pack.js';
import {
  column,
  idsWhere,
  inTheCaseOf,
  refuseRepeats,
  refuseStrangeSquares,
  requireSquares,
  warnIfOverruled,
  warnOfUnused,
  warnOfUnusedChanges,
} from '../../../content/shapes/common.js';
import { squaresWith } from '../../../engine/map.js';
import { FLOOR, START } from '../shared/content/looks.js';
import type { Content, KindRow, ScatteredRow } from './content/shape.js';
import { contentShape } from './content/shape.js';
import game from './index.js';
import { DungeonRulebook } from './rules/rulebook.js';

/** A drawn room says how large it is, and how many there are of each kind. */
function settle(content: Content, builtIn: Content, location: Location): Content {
  const { map, friendly, hostile, boss } = content;
  if (!map) return content;
  const symbols = [...Object.values(friendly), ...Object.values(hostile), boss].map(({ symbol }) => symbol);
  const drawn = inTheCaseOf(symbols, map);
  const counted = <Row extends ScatteredRow>(rows: Readonly<Record<string, Row>>) =>
    Object.fromEntries(
      Object.entries(rows).map(([id, row]) => [id, { ...row, count: squaresWith(drawn, row.symbol).length }]),
    );
  const room = { width: drawn[0]?.length ?? 0, height: drawn.length };
  const settled = { ...content, map: drawn, room, friendly: counted(friendly), hostile: counted(hostile) };
  warnOfUnusedNumbers(content, builtIn, settled, location);
  return settled;
}

function warnOfUnusedNumbers(given: Content, builtIn: Content, drawn: Content, location: Location): void {
  for (const side of ['width', 'height'] as const) {
    const sizes = { given: given.room[side], builtIn: builtIn.room[side], drawn: drawn.room[side] };
    warnIfOverruled('map', sizes, location.at('room', side));
  }
  for (const table of ['friendly', 'hostile'] as const) {
    for (const [id, { count }] of Object.entries(given[table])) {
      const counts = {
        given: count,
        builtIn: builtIn[table][id]?.count,
        drawn: drawn[table][id]?.count ?? 0,
      };
      warnIfOverruled('map', counts, location.at(table, id, 'count'));
    }
  }
}

function checkContent({ map, room, friendly, hostile, boss }: Content, location: Location): void {
  const tables = Object.entries<Readonly<Record<string, ScatteredRow>>>({ friendly, hostile });
  const symbols = tables.flatMap(([key, rows]) => column(rows, 'symbol', location.at(key)));
  refuseRepeats([[location.at('boss', 'symbol'), boss.symbol], ...symbols]);
  const ids = tables.flatMap(([key, rows]) =>
    Object.keys(rows).map((id) => [location.at(key, id), id] as const),
  );
  refuseRepeats([[location.at('boss', 'id'), boss.id], ...ids]);
  const rows = tables.flatMap(([, table]) => Object.values(table));
  const monsters = rows.reduce((total, { count }) => total + count, 0);
  const free = room.width * room.height - 2;
  if (map) checkMap(map, rows, boss, location.at('map'));
  else if (monsters > free) {
    const complaint = `has ${free} free squares, but the counts add up to ${monsters} monsters.`;
    location.at('room').fault(complaint, { cause: ['friendly'] });
  }
}

function warnOfUnusedKinds(content: Content, location: Location): void {
  const advice = content.map ? 'Draw its symbol on the map.' : 'Give it a count above 0.';
  for (const table of ['friendly', 'hostile'] as const) {
    const inRoom = idsWhere<ScatteredRow>(content[table], ({ count }) => count > 0);
    warnOfUnused(content, table, inRoom, advice, location);
    warnOfUnusedChanges(content, table, inRoom, advice, location);
  }
}

function checkMap(
  map: readonly string[],
  kinds: readonly KindRow[],
  boss: KindRow,
  location: Location,
): void {
  if (map.length === 0) return;
  refuseStrangeSquares(map, [START, FLOOR, ...[...kinds, boss].map(({ symbol }) => symbol)], location);
  requireSquares(map, START, 1, 'the start', location);
  requireSquares(map, boss.symbol, 1, boss.name, location);
  for (const { x, y: row } of squaresWith(map, boss.symbol).slice(0, 1)) {
    if (x + 1 !== map[row]?.length)
      location.add(`must have ${boss.symbol} on the right wall, at the end of a row.`, { row });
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

export default new PackFormat(game, {
  shape: contentShape.where(checkContent).where(warnOfUnusedKinds),
  settle,
  examine,
});
