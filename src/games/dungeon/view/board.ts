import { type Line, type Span, toned } from '../../../engine/line.js';
import { UNSEEN } from '../../../engine/map.js';
import { healthBar } from '../../../ui/text/gauge.js';
import {
  CATCHES_TO_EVOLVE,
  EVOLVED_MODIFIERS,
  FLOOR,
  FRIENDLY_KINDS,
  KINDS,
  nameOf,
  ORDINARY_KINDS,
  PLAYER,
  ROOM,
} from '../content.js';
import { tallyOf } from '../formulas.js';
import type { DungeonView, FriendlyKind, MonsterKind } from '../frame.js';
import { statsText } from '../wording.js';
import { TONES } from './portraits.js';
import { heard } from './prose.js';

/** Two columns a square keep the room in proportion, and one more holds the exit. */
export const BOARD_WIDTH = 2 * ROOM.width + 1;

const FOG = toned('faint', '░░');
const EXIT = toned('treasure', '►');
const YOU = toned('player', '@ ');

function marker(kind: MonsterKind): Span {
  return toned(TONES[kind], `${KINDS[kind].symbol} `);
}

function square(symbol: string): Span {
  if (symbol === UNSEEN) return FOG;
  if (symbol === FLOOR) return toned('faint', '· ');
  const kind = [...ORDINARY_KINDS, 'skeletor' as const].find((kind) => KINDS[kind].symbol === symbol);
  return kind ? marker(kind) : YOU;
}

export function board({ map, exitRow }: DungeonView): Line[] {
  return map.map((row, y) => [...[...row].map(square), y === exitRow ? EXIT : ' ']);
}

/** The rows of the kinds double as the legend of their letters. */
export function status(view: DungeonView): Line[] {
  const { player, evolved } = view;
  const health = `${player.health}/${PLAYER.health}`.padStart(6);
  return [
    [
      ' ',
      YOU,
      'you ',
      FOG,
      ' fog ',
      marker('octopod'),
      'Octopod ',
      marker('skeletor'),
      'Skeletor ',
      EXIT,
      ' exit',
    ],
    [
      ' Health ',
      ...healthBar(player.health, PLAYER.health, PLAYER.health),
      `${health}  Skill ${player.skill}`,
    ],
    [' ', toned(view.nearby > 0 ? 'strong' : 'faint', heard(view))],
    [toned('faint', `${' '.repeat(12)}held skill+bonus health unmet`)],
    ...FRIENDLY_KINDS.map((kind) => progressRow(kind, view)),
    evolved
      ? [
          toned('treasure', ' ★ '),
          toned(TONES[evolved.kind], nameOf(evolved.kind)),
          `: ${statsText(evolved)}`,
        ]
      : [toned('faint', ' ★ No evolved monster yet')],
  ];
}

function pips(kind: FriendlyKind, count: number): Span[] {
  // Full and empty must differ in shape under --ascii too.
  return [toned(TONES[kind], '●'.repeat(count)), toned('faint', '·'.repeat(CATCHES_TO_EVOLVE - count))];
}

function progressRow(kind: FriendlyKind, view: DungeonView): Line {
  const { count, skill, health } = tallyOf(kind, view.collection);
  const sums = `${skill}+${EVOLVED_MODIFIERS[kind]}`.padStart(7) + `${health}`.padStart(11);
  return [
    ' ',
    marker(kind),
    nameOf(kind).padEnd(9),
    ...pips(kind, count),
    sums,
    `${view.unmet[kind]}`.padStart(6),
  ];
}
