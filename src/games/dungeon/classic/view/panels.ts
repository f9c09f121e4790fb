import { type Point, samePoint, walkingDistance } from '../../../../engine/grid.js';
import { type Line, toned } from '../../../../engine/line.js';
import type { Panel } from '../../../../engine/scene.js';
import { explained } from '../../../../text/tiles.js';
import { steadyList } from '../../shared/view/lists.js';
import { strongestFirst } from '../advice/plan.js';
import { type DungeonRulebook, ofKind } from '../rules/rulebook.js';
import { statsText } from '../rules/wording.js';
import { type DungeonView, exitSquare } from '../schema.js';
import { toneOf } from './portraits.js';

export function panelsOf(rulebook: DungeonRulebook, view: DungeonView, isMapShown: boolean): Panel[] {
  const caught = { title: 'Caught: skill/health', lines: party(rulebook, view) };
  if (!isMapShown) return [caught];
  return [
    caught,
    { title: 'Found', lines: steadyList(discoveries(rulebook, view), 'Nobody is waiting yet.') },
    { title: 'Legend', lines: legend(rulebook) },
  ];
}

function party(rulebook: DungeonRulebook, { collection }: DungeonView): Line[] {
  return rulebook.presentKinds.flatMap((kind) => {
    const row = rulebook.friendlyRow(kind);
    const caught = ofKind(kind, collection).map(({ skill, health }) => `${skill}/${health}`);
    return [
      [toned(toneOf(row), `${row.name}s`), toned('faint', ` evolve with +${row.modifier}`)],
      caught.length > 0 ? `  ${caught.join('  ')}` : [toned('faint', '  none caught')],
    ];
  });
}

function discoveries(rulebook: DungeonRulebook, { exitRow, player, waiting }: DungeonView): Line[] {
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

function legend(rulebook: DungeonRulebook): Line[] {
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
