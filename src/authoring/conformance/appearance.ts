import type { Frame } from '../../engine/frame.js';
import { type Line, plainText } from '../../engine/line.js';
import type { Presenter } from '../../engine/presenter.js';
import { roomIn, type Scene, SMALLEST_VIEWPORT } from '../../engine/scene.js';
import { quoted } from '../../engine/words.js';
import { GLYPHS } from '../../text/glyphs.js';
import type { Rule } from './rule.js';

// The rules about how a game looks. One that breaks them can still be played.

const ROOM = roomIn(SMALLEST_VIEWPORT);
const LONGEST_ANIMATION = 3000;
const SHORTEST_REASON = 10;
const TOO_TALL = `The picture has more than ${ROOM.height} lines`;

function tooWide(lines: readonly Line[], width: number): string | undefined {
  const line = lines.map(plainText).find(({ length }) => length > width);
  return line && `${quoted(line)} takes ${line.length} columns, and there is room for ${width}`;
}

function overflow({ goal, board, boardWidth, status, picture, stage }: Scene): string | undefined {
  if (boardWidth > ROOM.boardWidth) return `The board is ${boardWidth} columns wide`;
  if (board.length + status.length > ROOM.height) return TOO_TALL;
  if (stage && stage.lines.length > board.length) return 'The stage is taller than the board';
  return (
    tooWide([goal], ROOM.goalWidth) ??
    tooWide([...board, ...(stage?.lines ?? [])], boardWidth) ??
    tooWide(status, boardWidth + 2) ??
    tooWide(picture, SMALLEST_VIEWPORT.columns - 4 - boardWidth)
  );
}

/** Whether a taller window shows lines of the board that the smallest has no room for. */
function isCutShort(presenter: Presenter, frame: Frame): boolean {
  const boardIn = (rows: number) => presenter.scene(frame, { ...SMALLEST_VIEWPORT, rows }).board;
  const tall = boardIn(2 * SMALLEST_VIEWPORT.rows).map(plainText);
  if (tall.slice(ROOM.height).every((line) => line === '')) return false;
  // A board that is drawn anew for the taller window has lost nothing.
  const small = boardIn(SMALLEST_VIEWPORT.rows).map(plainText);
  return small.length === ROOM.height && small.every((line, row) => line === tall[row]);
}

export const FITS: Rule = {
  code: 'fits',
  games: 6,
  isWarning: true,
  advice: 'A small window will cut it short.',
  watch:
    ({ ruleset: { presenter } }) =>
    ({ after, beats, scenes, transcript }) => {
      const milliseconds = beats().reduce((total, beat) => total + beat.milliseconds, 0);
      if (milliseconds > LONGEST_ANIMATION) return `An animation takes ${milliseconds} ms`;
      if (isCutShort(presenter, after)) return TOO_TALL;
      return scenes().map(overflow).find(Boolean) ?? tooWide(transcript(), SMALLEST_VIEWPORT.columns);
    },
};

const beyondAscii = (lines: readonly Line[]) =>
  lines
    .map(plainText)
    .join('')
    .match(/[^ -~]/gu) ?? [];

export const ASCII: Rule = {
  code: 'ascii',
  games: 6,
  isWarning: true,
  advice: "It will do for most players, but some terminals can't show it, even with --ascii.",
  watch:
    ({ ruleset: { presenter } }) =>
    ({ after, scenes, transcript }) => {
      const drawn = scenes().flatMap(({ goal, board, status, picture, facts, stage, panels = [] }) =>
        [
          [goal],
          board,
          status,
          picture,
          facts,
          stage?.lines ?? [],
          ...panels.map(({ lines }) => lines),
        ].flat(),
      );
      const written = [
        ...transcript(),
        ...presenter.describe(after),
        ...presenter.rules(after),
        ...after.events.map(({ text }) => text),
        JSON.stringify(after.choices),
      ];
      const glyph = beyondAscii(drawn).find((each) => !GLYPHS[each]) ?? beyondAscii(written)[0];
      return glyph && `${quoted(glyph)} is not ASCII`;
    },
};

export const REASON: Rule = {
  code: 'reason',
  games: 6,
  isWarning: true,
  advice: 'It is what teaches the player.',
  watch:
    () =>
    ({ after, hint }) => {
      if (after.status !== 'playing') return undefined;
      const { reason } = hint();
      const isPlain = reason.length >= SHORTEST_REASON && beyondAscii([reason]).length === 0;
      return isPlain ? undefined : `The hint's reason, ${quoted(reason)}, should be a sentence in ASCII`;
    },
};
