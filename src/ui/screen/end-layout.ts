import { around, scoreTable } from '../../app/score-table.js';
import type { Session } from '../../app/session.js';
import type { ScoreEntry } from '../../app/store.js';
import type { Choice, Frame } from '../../engine/frame.js';
import { type Line, toned } from '../../engine/line.js';
import { SMALLEST_VIEWPORT } from '../../engine/presenter.js';
import { capitalised, counted, unmistakable } from '../../engine/words.js';
import { describeMarks } from '../summaries.js';
import type { Canvas } from '../terminal/canvas.js';
import type { Keyboard } from '../terminal/keyboard.js';
import { clipped } from '../text/width.js';
import type { MenuView } from './ask-menu.js';
import {
  asPressed,
  drawHeading,
  drawKeys,
  headingFor,
  inTone,
  type KeyHelp,
  packed,
  wrapped,
} from './chrome.js';
import { lastScene } from './last-scene.js';
import { drawBorder, drawPanel, MARGINS } from './panel.js';

const MENU_WIDTH = 26;
const SCORE_ROWS = { fewest: 3, most: 10 };
const COLUMNS = SMALLEST_VIEWPORT.columns;
/** Lines any longer are hard to read. */
const WIDEST = 96;
const REVIEW_COLUMNS = { fewest: 39, most: 72 };

const KEYS: readonly KeyHelp[] = [
  ['↑↓ Enter', 'choose'],
  ['m', 'messages'],
  ['p', 'replay'],
  ['q', 'quit, with a line to share'],
];

export interface EndPicture {
  readonly session: Session;
  readonly lastWords: readonly Line[];
  readonly gameId: string | undefined;
  readonly grade?: string | undefined;
  readonly scores: readonly ScoreEntry[];
  readonly rows: readonly Choice[];
  readonly menu: MenuView;
  readonly keyboard: Keyboard;
  /** Shown beside the menu. Each line of it is a paragraph. */
  readonly aside: string;
  /** Shown beside the rest, in a window that is wide enough. */
  readonly review: readonly Line[];
}

/** Stacked from the bottom: the menu, the high scores, the result, and the last scene in what is left. */
export function drawEnd(whole: Canvas, picture: EndPicture): void {
  const { session, rows, menu, review } = picture;
  const won = session.frame.status === 'won';
  const tone = won ? 'good' : 'bad';
  const reviewWidth = Math.min(REVIEW_COLUMNS.most, whole.width - COLUMNS - 1);
  const hasReview = review.length > 0 && reviewWidth >= REVIEW_COLUMNS.fewest;
  const width = hasReview ? COLUMNS : Math.min(whole.width, WIDEST);
  const result = [
    ...wrapped([verdict(session)], width - MARGINS),
    ...packed(scoreItems(session.frame), width - MARGINS),
  ];
  // The heading, the result's border, a gap above the menu, and the keys.
  const room = whole.height - rows.length - result.length - 5;
  const last = lastScene(
    session,
    picture.lastWords,
    width,
    room - scoreLines(picture, SCORE_ROWS.fewest).length,
  );
  const scores = scoreLines(
    picture,
    Math.max(SCORE_ROWS.fewest, Math.min(SCORE_ROWS.most, room - last.height - 2)),
  );
  const height = Math.max(SMALLEST_VIEWPORT.rows, whole.height - room + last.height + scores.length + 1);
  const canvas = whole.centred(hasReview ? width + 1 + reviewWidth : width, height);
  const menuTop = canvas.height - 1 - rows.length;
  const scoresTop = menuTop - scores.length - 1;
  const resultTop = scoresTop - result.length - 2;
  drawHeading(canvas, headingFor(session.ruleset, session.game.settings), session.frame, tone);
  last.draw(canvas.part({ x: 0, y: last.height < resultTop - 1 ? 2 : 1, width, height: last.height }));
  drawPanel(canvas, 0, resultTop, {
    title: won ? `YOU WON${picture.grade ? `, with grade ${picture.grade}` : ''}` : 'YOU LOST',
    tone,
    width: width - 2,
    lines: result,
  });
  canvas.writeLines(1, scoresTop, scores, width - 1);
  canvas.writeLines(0, menuTop, menu.lines(MENU_WIDTH, rows.length));
  canvas.writeLines(
    MENU_WIDTH,
    menuTop,
    cutShort(picture.aside.split('\n'), width - MENU_WIDTH, rows.length),
  );
  if (hasReview)
    drawReview(canvas.part({ x: width + 1, y: 2, width: reviewWidth, height: canvas.height - 3 }), review);
  drawKeys(canvas, asPressed(picture.keyboard, KEYS));
}

function drawReview(canvas: Canvas, review: readonly Line[]): void {
  const { width, height } = canvas;
  const inside = drawBorder(canvas, { x: 0, y: 0, width, height }, 'Luck and decisions', 'metal');
  inside.writeLines(0, 0, cutShort(review, inside.width, inside.height));
}

function verdict({ frame, game, marks }: Session): string {
  const how = `${capitalised(frame.outcome?.cause ?? '')}, in ${counted(frame.turn, 'turn')}.`;
  const marked = marks.length > 0 ? ` It ranks apart (${describeMarks(marks)}).` : '';
  return `${how} Seed ${clipped(unmistakable(game.settings.seed), 40)}.${marked}`;
}

function scoreItems({ view, outcome }: Frame): Line[] {
  const parts = (outcome?.scoreParts ?? []).map(
    ({ label, points }): Line => [`${label} `, toned('strong', `${points < 0 ? '' : '+'}${points}`)],
  );
  return [[toned('treasure', `Score ${view.score}:`)], ...parts];
}

function scoreLines({ gameId, scores }: EndPicture, count: number): Line[] {
  const shown = around(gameId, scores, count);
  if (shown.length === 0) return [];
  const [heading = '', ...rows] = scoreTable(shown, false);
  return [
    inTone('faint', `  ${heading}`),
    ...rows.map((row, index) =>
      shown[index]?.gameId === gameId ? inTone('treasure', `★ ${row}`) : `  ${row}`,
    ),
  ];
}

function cutShort(review: readonly Line[], width: number, height: number): Line[] {
  const lines = wrapped(review, width);
  if (lines.length <= height) return lines;
  return [...lines.slice(0, height - 1), inTone('faint', '... press v for the rest')];
}
