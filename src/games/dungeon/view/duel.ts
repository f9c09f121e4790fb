import { type Line, toned } from '../../../engine/line.js';
import { healthBar } from '../../../ui/text/gauge.js';
import { type Fighter, nameOf, SKELETOR } from '../content.js';
import { powerOf, wounds } from '../formulas.js';
import type { BattleRound, DungeonMonster, DungeonView } from '../frame.js';
import {
  evolvedPortrait,
  monsterPortrait,
  PORTRAIT_WIDTH,
  type Portrait,
  playerPortrait,
} from './portraits.js';

/** One side of a battle, as it stood before the first round. */
interface Side {
  readonly name: string;
  readonly portrait: Portrait;
  readonly fighter: Fighter;
}

const GAP = '  ';
const BAR_WIDTH = 12;

/** The two sides face to face, before the battle or after one `round` of it. */
export function duel(
  view: DungeonView,
  foe: DungeonMonster,
  round?: BattleRound,
): { picture: Line[]; facts: Line[] } {
  const champion = foe.kind === 'skeletor' ? view.evolved : null;
  const ours: Side = champion
    ? { name: nameOf(champion.kind), portrait: evolvedPortrait(champion.kind), fighter: champion }
    : { name: 'You', portrait: playerPortrait(), fighter: view.player };
  const theirs: Side = {
    name: nameOf(foe.kind),
    portrait: monsterPortrait(foe.kind),
    fighter: champion ? { ...SKELETOR, ...foe } : foe,
  };
  return {
    picture: ours.portrait.map((row, y) => [row, GAP, theirs.portrait[y] ?? '']),
    facts: [
      [toned('strong', heading(ours) + GAP + heading(theirs))],
      [...gauge(ours, round?.health), GAP, ...gauge(theirs, round?.foeHealth)],
      round ? sums(ours, theirs, round) : [toned('faint', 'The lower total loses 1 health.')],
    ],
  };
}

function heading({ name, fighter }: Side): string {
  return `${name} +${powerOf(fighter)}`.padEnd(PORTRAIT_WIDTH);
}

function gauge({ fighter }: Side, health = fighter.health) {
  return [...healthBar(health, fighter.health, BAR_WIDTH), ` ${health}`.padEnd(PORTRAIT_WIDTH - BAR_WIDTH)];
}

function sums(ours: Side, theirs: Side, { die, total, foeDie, foeTotal }: BattleRound): Line {
  const sum = ({ fighter }: Side, face: number, own: number, other: number) => {
    const text = `[${face}]+${powerOf(fighter)} = ${own}${wounds(own, other) ? ' hit' : ''}`;
    return toned(wounds(own, other) ? 'strong' : 'faint', text.padEnd(PORTRAIT_WIDTH));
  };
  return [sum(ours, die, total, foeTotal), GAP, sum(theirs, foeDie, foeTotal, total)];
}
