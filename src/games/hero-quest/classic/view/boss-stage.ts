import { type Line, toned } from '../../../../engine/line.js';
import { Memo } from '../../../../engine/memo.js';
import type { Panel } from '../../../../engine/scene.js';
import { capitalised } from '../../../../engine/words.js';
import { healthBar } from '../../../../text/gauge.js';
import { clipped, widthOf } from '../../../../text/width.js';
import { wrap } from '../../../../text/wrap.js';
import { weaknessOf } from '../rules/battle/foes.js';
import type { FoeKind, Rulebook } from '../rules/rulebook.js';
import type { FoeView } from '../schema.js';
import { againstNight } from './backdrop.js';
import { type Easel, filled } from './easel.js';
import { Portrait, type Pose } from './portrait.js';

/** Kept clear of a doubled portrait, for what is said beneath it. */
const CAPTION_ROWS = 12;

/** Wrapping is slow, and the words are the same at every blow. */
const wrappings = new Memo<Line[]>(20);

/** "Sir Aldous, at the bridge". */
export function billingOf({ tale }: Rulebook, { id, part }: FoeKind, width: number): string {
  const name = capitalised(part.name);
  const landmark = tale.landmarks[id];
  const full = landmark ? `${name}, at ${landmark.name}` : name;
  return widthOf(full) <= width - 2 ? full : name;
}

/** A boss by itself: its portrait, its health, and what is known of how to beat it. */
export function bossStage(rulebook: Rulebook, foe: FoeView, pose: Pose, easel: Easel): Panel {
  const kind = rulebook.foes.get(foe.kind);
  const { width, height, scale } = easel;
  const portrait = new Portrait(rulebook, kind, { width, height: height - CAPTION_ROWS });
  const inner = width - 2 * scale * scale;
  const figures = `${foe.health}/${foe.maxHealth}`;
  const weakness = weaknessOf(kind);
  const advice = wrappings.get(`${inner} ${weakness}`, () =>
    wrap([toned('faint', weakness)], inner, widthOf),
  );
  const caption: Line[] = [
    [toned('faint', '─'.repeat(inner))],
    healthBar(foe.health, foe.maxHealth, inner),
    [toned('strong', `${clipped(capitalised(foe.name), inner - figures.length - 1)} `), figures],
    '',
    ...advice,
  ];
  const lines = [...portrait.lines(pose, width), ...caption.map((line) => filled(line, width, 0.5))];
  return {
    title: billingOf(rulebook, kind, width),
    tone: 'fire',
    lines: againstNight(rulebook.tale, easel, lines.slice(0, height)),
  };
}
