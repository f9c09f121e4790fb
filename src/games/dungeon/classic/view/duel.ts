import { type Line, toned } from '../../../../engine/line.js';
import type { Panel, Scene } from '../../../../engine/scene.js';
import { healthBar } from '../../../../text/gauge.js';
import { LARGE_SKELETOR } from '../../shared/content/looks.js';
import { PORTRAIT_WIDTH, type Portrait } from '../../shared/view/portraits.js';
import { bossStage } from '../../shared/view/stage.js';
import { type FighterStats, powerOf } from '../rules/battle.js';
import { championInBattle, monsterOf } from '../rules/occupants.js';
import type { DungeonRulebook } from '../rules/rulebook.js';
import { DungeonWording } from '../rules/wording.js';
import type { BattleRound, DungeonView, MonsterStats } from '../schema.js';
import type { RoomArtist } from './board.js';
import { Portraits } from './portraits.js';

/** One side of a battle, as it stood before the first round. */
interface Side {
  readonly name: string;
  readonly portrait: Portrait;
  readonly fighter: FighterStats;
}

type Duel = Pick<Scene, 'picture' | 'facts' | 'stage'>;

const GAP = '  ';
const BAR_WIDTH = 12;

/** Draws a battle. */
export class DuelArtist {
  private readonly words: DungeonWording;
  private readonly portraits: Portraits;

  constructor(private readonly rulebook: DungeonRulebook) {
    this.words = new DungeonWording(rulebook);
    this.portraits = new Portraits(rulebook);
  }

  /** The two sides face to face, before the battle or after one `round` of it. A boss takes the `board`. */
  draw(view: DungeonView, foe: MonsterStats, board: RoomArtist, round?: BattleRound): Duel {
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
    const names = [toned('strong', heading(ours) + GAP + heading(theirs))];
    const dice = round ? sums(ours, theirs, round) : [toned('faint', 'The lower total loses 1 health.')];
    if (champion) return { stage: staged(ours, theirs, board, round), picture: [], facts: [names, dice] };
    return {
      picture: ours.portrait.map((row, y) => [row, GAP, theirs.portrait[y] ?? '']),
      facts: [names, [...gauge(ours, round?.health), GAP, ...gauge(theirs, round?.foeHealth)], dice],
    };
  }
}

function staged(ours: Side, boss: Side, { width, height }: RoomArtist, round?: BattleRound): Panel {
  const lead = round ? round.total - round.foeTotal : 0;
  const duellist = ({ name, portrait, fighter }: Side, isStruck: boolean, health = fighter.health) => ({
    name,
    portrait,
    health,
    maxHealth: fighter.health,
    isStruck,
  });
  return bossStage(duellist(ours, lead < 0, round?.health), duellist(boss, lead > 0, round?.foeHealth), {
    width,
    height,
    stone: 'metal',
    enlargements: [LARGE_SKELETOR],
  });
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
