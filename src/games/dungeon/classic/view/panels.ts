import { type Point, samePoint, walkingDistance } from '../../../../engine/grid.js';
import { type Line, toned } from '../../../../engine/line.js';
import type { Panel } from '../../../../engine/scene.js';
import { explained } from '../../../../text/tiles.js';
import { strongestFirst } from '../advice/plan.js';
import { ofKind, type Rulebook } from '../rules/rulebook.js';
import { statsText } from '../rules/wording.js';
import { type DungeonView, exitSquare } from '../schema.js';
import { toneOf } from './portraits.js';

/** Of the lists that grow and shrink, so that the panels keep their places. */
const LIST_ROWS = 6;

/** The first `LIST_ROWS` of a list, which says how many more there are, or `nothing` if it is empty. */
export function steadyList(lines: readonly Line[], nothing: string): Line[] {
  const rows = lines.length > 0 ? lines : [[toned('faint', nothing)]];
  const shown =
    rows.length > LIST_ROWS
      ? [...rows.slice(0, LIST_ROWS - 1), [toned('faint', `and ${rows.length - LIST_ROWS + 1} more`)]]
      : rows;
  return Array.from({ length: LIST_ROWS }, (_, row) => shown[row] ?? '');
}

export function panelsOf(rulebook: Rulebook, view: DungeonView, isMapShown: boolean): Panel[] {
  const caught = { title: 'Caught: skill/health', lines: party(rulebook, view) };
  if (!isMapShown) return [caught];
  return [
    caught,
    { title: 'Found', lines: steadyList(found(rulebook, view), 'Nobody is waiting yet.') },
    { title: 'Legend', lines: legend(rulebook) },
  ];
}

function party(rulebook: Rulebook, { collection }: DungeonView): Line[] {
  return rulebook.presentKinds.flatMap((kind) => {
    const row = rulebook.friendlyRow(kind);
    const caught = ofKind(kind, collection).map(({ skill, health }) => `${skill}/${health}`);
    return [
      [toned(toneOf(row), `${row.name}s`), toned('faint', ` evolve with +${row.modifier}`)],
      caught.length > 0 ? `  ${caught.join('  ')}` : [toned('faint', '  none caught')],
    ];
  });
}

function found(rulebook: Rulebook, { exitRow, player, waiting }: DungeonView): Line[] {
  const { boss } = rulebook.content;
  const away = (square: Point) =>
    toned('faint', samePoint(player, square) ? '  here' : `  ${walkingDistance(player, square)} away`);
  const exit = exitRow === null ? [] : [exitSquare(rulebook.content, exitRow)];
  return [
    ...exit.map((square) => [...explained(toneOf(boss), boss.symbol, boss.name), away(square)]),
    ...strongestFirst(waiting).map((monster) => {
      const row = rulebook.row(monster.kind);
      return [...explained(toneOf(row), row.symbol, statsText(monster)), away(monster)];
    }),
  ];
}

function legend(rulebook: Rulebook): Line[] {
  const { hostile, boss } = rulebook.content;
  const friends = rulebook.presentKinds.map((kind) => rulebook.row(kind));
  return [
    [...friends.map((row) => toned(toneOf(row), `${row.symbol} `)), 'friendly'],
    ...Object.values(hostile)
      .filter(({ count }) => count > 0)
      .map((row) => explained(toneOf(row), row.symbol, `${row.name}, which attacks`)),
    explained(toneOf(boss), boss.symbol, `${boss.name}, at the exit`),
    explained('strong', '2/5', 'skill 2, health 5'),
  ];
}
