import { type Line, toned } from '../../../engine/line.js';
import { healthBar } from '../../../ui/text/gauge.js';
import { type FighterStats, powerOf } from '../rules/battle.js';
import { championInBattle, monsterOf } from '../rules/occupants.js';
import type { Rulebook } from '../rules/rulebook.js';
import { Wording } from '../rules/wording.js';
import type { BattleRound, DungeonView, MonsterStats } from '../schema.js';
import { PORTRAIT_WIDTH, type Portrait, Portraits } from './portraits.js';

/** One side of a battle, as it stood before the first round. */
interface Side {
  readonly name: string;
  readonly portrait: Portrait;
  readonly fighter: FighterStats;
}

const GAP = '  ';
const BAR_WIDTH = 12;

/** Draws a battle. */
export class DuelArtist {
  private readonly words: Wording;
  private readonly portraits: Portraits;

  constructor(private readonly rulebook: Rulebook) {
    this.words = new Wording(rulebook);
    this.portraits = new Portraits(rulebook);
  }

  /** The two sides face to face, before the battle or after one `round` of it. */
  draw(view: DungeonView, foe: MonsterStats, round?: BattleRound): { picture: Line[]; facts: Line[] } {
    const champion = championInBattle(this.rulebook, view);
    const ours: Side = champion
      ? {
          name: this.words.name(champion.kind),
          portrait: this.portraits.evolved(champion.kind),
          fighter: champion,
        }
      : { name: 'You', portrait: this.portraits.player(), fighter: view.player };
    const theirs: Side = {
      name: this.words.name(foe.kind),
      portrait: this.portraits.monster(foe.kind),
      fighter: { ...monsterOf(this.rulebook, foe, view.player).breed.stats, ...foe },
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
}

function heading({ name, fighter }: Side): string {
  return `${name} +${powerOf(fighter)}`.padEnd(PORTRAIT_WIDTH);
}

function gauge({ fighter }: Side, health = fighter.health) {
  return [...healthBar(health, fighter.health, BAR_WIDTH), ` ${health}`.padEnd(PORTRAIT_WIDTH - BAR_WIDTH)];
}

function sums(ours: Side, theirs: Side, { die, total, foeDie, foeTotal }: BattleRound): Line {
  const sum = ({ fighter }: Side, face: number, own: number, other: number) => {
    const text = `[${face}]+${powerOf(fighter)} = ${own}${own > other ? ' hit' : ''}`;
    return toned(own > other ? 'strong' : 'faint', text.padEnd(PORTRAIT_WIDTH));
  };
  return [sum(ours, die, total, foeTotal), GAP, sum(theirs, foeDie, foeTotal, total)];
}
