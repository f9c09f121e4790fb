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
  headingOf,
  inTone,
  type KeyHelp,
  packed,
  wrapped,
} from './chrome.js';
import { headlineOf } from './headline.js';
import { type Block, lastScene } from './last-scene.js';
import type { Messages } from './message-log.js';
import { type Box, drawBorder, drawPanel, MARGINS } from './panel.js';
import { drawLog, FEWEST_LOG_ROWS } from './side-layout.js';

const MENU_WIDTH = 26;
const SCORE_ROWS = { fewest: 3, most: 10 };
const COLUMNS = SMALLEST_VIEWPORT.columns;
/** Between the heading and the keys. */
const FEWEST_ROWS = SMALLEST_VIEWPORT.rows - 2;
/** Lines any longer are hard to read. */
const WIDEST = 96;
const REVIEW_COLUMNS = { fewest: 39, most: 65 };

const KEYS: readonly KeyHelp[] = [
  ['↑↓ Enter', 'choose'],
  ['m', 'messages'],
  ['p', 'replay'],
  ['?', 'help'],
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
  readonly review: readonly string[];
  readonly messages: Messages;
}

/** The outcome and, in a wide window, the review beside it. */
export function drawEnd(whole: Canvas, picture: EndPicture): void {
  const { session, review } = picture;
  const reviewWidth = Math.min(REVIEW_COLUMNS.most, whole.width - COLUMNS - 1);
  const hasReview = review.length > 0 && reviewWidth >= REVIEW_COLUMNS.fewest;
  const width = hasReview ? COLUMNS : Math.min(whole.width, WIDEST);
  // Nothing is said twice.
  const aside = picture.aside.split('\n').filter((text) => !(hasReview && review.join(' ').includes(text)));
  const main = outcome(picture, aside, width, whole.height - 2);
  const canvas = whole.centred(hasReview ? width + 1 + reviewWidth : width, main.height + 2);
  drawHeading(canvas, headingOf(session), session.frame, headlineOf(session, picture.grade).tone);
  main.draw(canvas.part({ x: 0, y: 1, width, height: main.height }));
  if (hasReview)
    drawLookBack(canvas.part({ x: width + 1, y: 2, width: reviewWidth, height: main.height - 1 }), picture);
  drawKeys(canvas, asPressed(picture.keyboard, KEYS));
}

/** Stacked from the bottom: the menu, the high scores, the result, and the last scene in what is left. */
function outcome(picture: EndPicture, aside: readonly Line[], width: number, mostRows: number): Block {
  const { session, rows, menu, lastWords } = picture;
  const result = resultBox(picture, width);
  // The result has a border, and the menu a gap above it.
  const fixedRows = result.lines.length + 2 + 1 + rows.length;
  const room = mostRows - fixedRows;
  const last = lastScene(session, lastWords, width, room - scoreLines(picture, 0).length);
  const scores = scoreLines(picture, room - last.height - 2);
  const height = Math.min(mostRows, Math.max(FEWEST_ROWS, 1 + last.height + scores.length + fixedRows));
  const menuTop = height - rows.length;
  const scoresTop = menuTop - scores.length - 1;
  const resultTop = scoresTop - result.lines.length - 2;
  const draw = (canvas: Canvas) => {
    last.draw(canvas.part({ x: 0, y: last.height < resultTop ? 1 : 0, width, height: last.height }));
    drawPanel(canvas, 0, resultTop, result);
    canvas.writeLines(1, scoresTop, scores);
    canvas.writeLines(0, menuTop, menu.lines(MENU_WIDTH, rows.length));
    canvas.writeLines(MENU_WIDTH, menuTop, cutShort(aside, width - MENU_WIDTH, rows.length));
  };
  return { height, draw };
}

/** The review, and the last of the messages in the rows that it leaves. */
function drawLookBack(canvas: Canvas, { review, messages }: EndPicture): void {
  const { width, height } = canvas;
  const lines = cutShort(review, width - MARGINS, height - 2);
  const y = lines.length + 2;
  drawBorder(canvas, { x: 0, y: 0, width, height: y }, 'Luck and decisions', 'metal').writeLines(0, 0, lines);
  if (height - y >= FEWEST_LOG_ROWS) drawLog(canvas.part({ x: 0, y, width, height: height - y }), messages);
}

function resultBox({ session, grade }: EndPicture, width: number): Box {
  const room = width - MARGINS;
  return {
    ...headlineOf(session, grade),
    width: width - 2,
    lines: [...wrapped([verdict(session)], room), ...packed(scoreItems(session.frame), room)],
  };
}

function verdict({ frame, game, scoreMarks: marks }: Session): string {
  const how = `${capitalised(frame.outcome?.cause ?? '')}, in ${counted(frame.turn, 'turn')}.`;
  const marked = marks.length > 0 ? ` A practice score (${describeMarks(marks)}).` : '';
  return `${how} Seed ${clipped(unmistakable(game.settings.seed), 40)}.${marked}`;
}

function scoreItems({ view, outcome }: Frame): Line[] {
  const parts = (outcome?.scoreParts ?? []).map(
    ({ label, points }): Line => [`${label} `, toned('strong', `${points < 0 ? '' : '+'}${points}`)],
  );
  return [[toned('treasure', `Score ${view.score}:`)], ...parts];
}

function scoreLines({ gameId, scores }: EndPicture, room: number): Line[] {
  const count = Math.max(SCORE_ROWS.fewest, Math.min(SCORE_ROWS.most, room));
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
