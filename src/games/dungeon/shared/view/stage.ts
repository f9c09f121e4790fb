import { type Line, type Tone, toned } from '../../../../engine/line.js';
import type { Panel } from '../../../../engine/scene.js';
import { healthBar } from '../../../../text/gauge.js';
import { clipped, padded } from '../../../../text/width.js';
import { type Enlargement, enlarged, PORTRAIT_WIDTH, type Portrait } from './portraits.js';

/** One side of the last battle. */
export interface Duellist {
  readonly name: string;
  readonly portrait: Portrait;
  readonly health: number;
  readonly maxHealth: number;
  /** Whether a blow has just landed on it. */
  readonly isStruck?: boolean;
}

/** The board that the stage stands in for. */
export interface Setting {
  readonly stone: Tone;
  readonly enlargements: readonly Enlargement[];
  readonly width: number;
  readonly height: number;
}

type Row = Exclude<Line, string>;

/** The lintel above the boss; and the floor, the names and the gauges below. */
const TRIM_ROWS = 4;
/** The thickest doorposts, and the gap inside each. */
const DOOR_COLUMNS = 6;
/** All that a stage needs. */
export const FEWEST_STAGE_ROWS = 5 + TRIM_ROWS;

/** The boss in the doorway, as large as the board allows, and whoever faces it. */
export function bossStage(ours: Duellist, boss: Duellist, setting: Setting): Panel {
  const { stone, enlargements, ...size } = setting;
  const room = { width: size.width - PORTRAIT_WIDTH - DOOR_COLUMNS - 1, height: size.height - TRIM_ROWS };
  const figure = enlarged(boss.portrait, enlargements, room);
  const post = toned(stone, figure === boss.portrait ? '▓' : '▓▓');
  const doorWidth = (figure[0]?.text.length ?? 0) + 2 * (post.text.length + 1);
  const gap = ' '.repeat(Math.max(1, Math.floor((size.width - PORTRAIT_WIDTH - doorWidth) / 3)));
  const nobody = ' '.repeat(PORTRAIT_WIDTH);
  const doorway = posed(boss, figure).map((row, y): Row => {
    const facing = posed(ours, ours.portrait)[y - figure.length + ours.portrait.length] ?? nobody;
    return [facing, gap, post, ' ', row, ' ', post];
  });
  const sides = (draw: (side: Duellist, width: number) => Row) => [
    ...draw(ours, PORTRAIT_WIDTH),
    gap,
    ...draw(boss, doorWidth),
  ];
  return {
    title: boss.name,
    tone: figure[0]?.tone ?? stone,
    lines: [
      [nobody, gap, toned(stone, `▄${'▓'.repeat(doorWidth - 2)}▄`)],
      ...doorway,
      [toned('faint', '▀'.repeat(PORTRAIT_WIDTH + gap.length + doorWidth))],
      sides(({ name }, width) => [toned('strong', padded(clipped(name, width), width))]),
      sides(gauge),
    ],
  };
}

function posed({ isStruck }: Duellist, portrait: Portrait): Portrait {
  return isStruck ? portrait.map(({ text }) => toned('strong', text)) : portrait;
}

function gauge({ health, maxHealth }: Duellist, width: number): Row {
  const figures = ` ${health}/${maxHealth}`.padEnd(2 * `${maxHealth}`.length + 2);
  return [...healthBar(health, maxHealth, Math.max(1, width - figures.length)), figures];
}
