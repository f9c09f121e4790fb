import { around, scoreTable } from '../../app/score-table.js';
import type { Session } from '../../app/session.js';
import type { ScoreEntry } from '../../app/store.js';
import type { Choice, Frame } from '../../engine/frame.js';
import { inTone, type Line, plainText, toned } from '../../engine/line.js';
import { READABLE_WIDTH, roomIn, SMALLEST_VIEWPORT } from '../../engine/scene.js';
import { capitalised, unmistakable } from '../../engine/words.js';
import { clipped } from '../../text/width.js';
import { packed, widestOf, wrapped } from '../../text/wrap.js';
import { describeMarks, gameLength } from '../summaries.js';
import type { Canvas } from '../terminal/canvas.js';
import type { Keyboard } from '../terminal/keyboard.js';
import type { MenuView } from './ask-menu.js';
import { drawBoard, SIDE_COLUMNS } from './game-layout.js';
import { drawHeading, headingOf } from './heading.js';
import { headlineOf } from './headline.js';
import { asPressed, drawKeys, type KeyHelp } from './key-help.js';
import { type Block, lastScene } from './last-scene.js';
import { type Messages, messageRows } from './message-log.js';
import { type Box, drawBorder, drawPanel, MARGINS } from './panel.js';
import type { ReviewGraph } from './review-graph.js';
import { drawLog, FEWEST_LOG_ROWS } from './side-layout.js';

const MENU_WIDTH = 26;
const SCORE_ROWS = { fewest: 3, most: 10 };
const COLUMNS = SMALLEST_VIEWPORT.columns;
/** Between the heading and the keys. */
const FEWEST_ROWS = SMALLEST_VIEWPORT.rows - 2;
const REVIEW_COLUMNS = { fewest: 39, most: SIDE_COLUMNS.most };
/** With its border. */
const FEWEST_REVIEW_ROWS = 7;
/** The graph beside the menu, with its title and its list of mistakes. A tall window gives it more. */
const GRAPH_ROWS = { usual: 7, tall: 10 };
const TALL_ROWS = 36;
/** Fewer rows than these would hold no whole sentence of a review. */
const FEWEST_TEXT_ROWS = 3;
/** Beside a board that is wide but short, the story still needs these. */
const FEWEST_STORY_ROWS = 24;
/** What wide scores must leave for the menu and its aside. */
const NARROWEST_FOOT = MENU_WIDTH + 26;

const KEYS: readonly KeyHelp[] = [
  ['↑↓ Enter', 'choose'],
  ['m', 'messages'],
  ['p', 'replay'],
  ['?', 'help'],
  ['q', 'quit, with a result to share'],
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
  /** News, a paragraph each. */
  readonly notes: readonly string[];
  /** About the row at the pointer. It takes the place of whatever else is beside the menu. */
  readonly aside: string | undefined;
  readonly graph: ReviewGraph;
  /** Shown under the graph, in a window that is wide enough. */
  readonly review: readonly string[];
  readonly messages: Messages;
}

interface Layout extends Block {
  readonly width: number;
}

export function drawEnd(whole: Canvas, picture: EndPicture): void {
  const { session } = picture;
  const { width, height, draw } = withLargeBoard(whole, picture) ?? withSmallBoard(whole, picture);
  const canvas = whole.centred(width, height + 2);
  drawHeading(canvas, headingOf(session), session.frame, headlineOf(session, picture.grade).tone);
  draw(canvas.part({ x: 0, y: 1, width, height }));
  drawKeys(canvas, asPressed(picture.keyboard, KEYS));
}

/** If they fit: the board at its scale in play with the story beside it, over the menu and the scores. */
function withLargeBoard(whole: Canvas, picture: EndPicture): Layout | undefined {
  const { session, rows } = picture;
  const scene = session.presenter.scene(session.frame, whole.viewport);
  const left = scene.boardWidth + 2;
  const storyWidth = reviewWidthBeside(whole, left);
  const storyRows = Math.max(FEWEST_STORY_ROWS, scene.board.length + 2);
  const room = whole.height - 2 - storyRows;
  const isLarge = scene.boardWidth > roomIn(SMALLEST_VIEWPORT).boardWidth;
  if (!isLarge || reviewWidthBeside(whole, Math.max(COLUMNS, left)) === 0 || room < rows.length)
    return undefined;
  const scores = scoreLines(picture, room - 1);
  const footRows = Math.max(rows.length, scores.length);
  const gap = room > footRows ? 1 : 0;
  const width = left + 1 + storyWidth;
  const scoresLeft = Math.max(NARROWEST_FOOT, Math.min(left + 1, width - widestOf(scores)));
  const draw = (canvas: Canvas) => {
    const y = storyRows + gap;
    drawBoard(canvas, 0, 0, scene);
    drawStory(canvas.part({ x: left + 1, y: 0, width: storyWidth, height: storyRows }), picture);
    drawMenu(canvas.part({ x: 0, y, width: scoresLeft - 1, height: rows.length }), picture);
    canvas.writeLines(scoresLeft, y, scores);
  };
  return { width, height: storyRows + gap + footRows, draw };
}

/** The outcome, with the review beside it in a wide window, and otherwise with its graph beside the menu. */
function withSmallBoard(whole: Canvas, picture: EndPicture): Layout {
  const reviewWidth = reviewWidthBeside(whole, COLUMNS);
  if (reviewWidth === 0) {
    const width = Math.min(whole.width, READABLE_WIDTH);
    return {
      width,
      ...outcome(picture, footWithGraph(picture, width, whole.height), width, whole.height - 2),
    };
  }
  const menuRows = picture.rows.length;
  const foot: Block = {
    height: 1 + menuRows,
    draw: (canvas) => drawMenu(canvas.part({ x: 0, y: 1, width: COLUMNS, height: menuRows }), picture),
  };
  const { height, draw: drawOutcome } = outcome(picture, foot, COLUMNS, whole.height - 2);
  const draw = (canvas: Canvas) => {
    drawOutcome(canvas);
    drawReview(canvas.part({ x: COLUMNS + 1, y: 1, width: reviewWidth, height: height - 1 }), picture);
  };
  return { width: COLUMNS + 1 + reviewWidth, height, draw };
}

/** The notes, or a gap in their place, over the menu and the graph. */
function footWithGraph(picture: EndPicture, width: number, windowRows: number): Block {
  const { rows, menu, notes, aside, graph } = picture;
  const above = notes.length > 0 ? wrapped([inTone('treasure', notes.join(' '))], width - 2) : [''];
  const graphRows = windowRows >= TALL_ROWS ? GRAPH_ROWS.tall : GRAPH_ROWS.usual;
  const height = Math.max(rows.length, graph.exists ? graphRows : 0);
  const room = width - MENU_WIDTH - 1;
  const draw = (canvas: Canvas) => {
    const beside = aside ? cutShort([aside], room, height) : graph.overview(room, height);
    canvas.writeLines(1, 0, above);
    canvas.writeLines(0, above.length, menu.lines(MENU_WIDTH, rows.length));
    canvas.writeLines(MENU_WIDTH, above.length, beside);
  };
  return { height: above.length + height, draw };
}

/** 0 if there is no room for it. */
function reviewWidthBeside(whole: Canvas, taken: number): number {
  const spare = whole.width - taken - 1;
  return spare < REVIEW_COLUMNS.fewest ? 0 : Math.min(REVIEW_COLUMNS.most, spare);
}

/** Stacked from the bottom: the foot with its menu, the high scores, the result, and the last scene in what is left. */
function outcome(picture: EndPicture, foot: Block, width: number, mostRows: number): Block {
  const { session, lastWords } = picture;
  const result = resultBox(picture, width);
  // The result has a border.
  const fixedRows = result.lines.length + 2 + foot.height;
  const room = mostRows - fixedRows;
  const last = lastScene(session, lastWords, width, room - scoreLines(picture, 0).length);
  const scores = scoreLines(picture, room - last.height - 2);
  const height = Math.min(mostRows, Math.max(FEWEST_ROWS, 1 + last.height + scores.length + fixedRows));
  const scoresTop = height - foot.height - scores.length;
  const resultTop = scoresTop - result.lines.length - 2;
  const draw = (canvas: Canvas) => {
    last.draw(canvas.part({ x: 0, y: last.height < resultTop ? 1 : 0, width, height: last.height }));
    drawPanel(canvas, 0, resultTop, result);
    canvas.writeLines(1, scoresTop, scores);
    foot.draw(canvas.part({ x: 0, y: height - foot.height, width, height: foot.height }));
  };
  return { height, draw };
}

/** For a window in which the review has a place of its own. */
function drawMenu(canvas: Canvas, { rows, menu, notes, aside }: EndPicture): void {
  canvas.writeLines(0, 0, menu.lines(MENU_WIDTH, rows.length));
  canvas.writeLines(MENU_WIDTH, 0, cutShort(aside ? [aside] : notes, canvas.width - MENU_WIDTH, rows.length));
}

/** From the top: the last words, the result, and a look back. */
function drawStory(canvas: Canvas, picture: EndPicture): void {
  const { width, height } = canvas;
  const result = resultBox(picture, width);
  const resultRows = result.lines.length + 2;
  const room = height - resultRows - FEWEST_REVIEW_ROWS;
  const words = messageRows({ older: [], fresh: picture.lastWords }, width - 2, room);
  const y = words.length + resultRows;
  canvas.writeLines(1, 0, words);
  drawPanel(canvas, 0, words.length, result);
  drawReview(canvas.part({ x: 0, y, width, height: height - y }), picture);
}

/** The review and, in the rows that it leaves, the messages that led up to the last words. */
function drawReview(canvas: Canvas, picture: EndPicture): void {
  const { messages, lastWords } = picture;
  const { width, height } = canvas;
  const lines = reviewRows(picture, width - MARGINS, height - 2);
  const y = lines.length + 2;
  drawBorder(canvas, { x: 0, y: 0, width, height: y }, 'Luck and decisions', 'metal').writeLines(0, 0, lines);
  if (height - y < FEWEST_LOG_ROWS) return;
  const told = lastWords.map(plainText);
  const fresh = messages.fresh.filter((line) => !told.includes(plainText(line)));
  drawLog(canvas.part({ x: 0, y, width, height: height - y }), { ...messages, fresh });
}

/** The graph comes first, and as much of the text as fits under it. */
function reviewRows({ graph, review }: EndPicture, width: number, height: number): Line[] {
  if (!graph.exists) return cutShort(review, width, height);
  const graphRows = height < 2 * GRAPH_ROWS.tall ? GRAPH_ROWS.usual : GRAPH_ROWS.tall;
  const textRows = height - graphRows - 1;
  if (textRows < FEWEST_TEXT_ROWS) return graph.overview(width, height);
  return [...graph.overview(width, graphRows), '', ...cutShort(review, width, textRows)];
}

function resultBox({ session, grade }: EndPicture, width: number): Box {
  const room = width - MARGINS;
  return {
    ...headlineOf(session, grade),
    width: width - 2,
    lines: [...wrapped([verdict(session)], room), ...packed(scoreItems(session.frame), room)],
  };
}

function verdict({ ruleset, frame, game, scoreMarks: marks }: Session): string {
  const how = `${capitalised(frame.outcome?.cause ?? '')}, in ${gameLength(ruleset.presenter, frame)}.`;
  const marked = marks.length > 0 ? ` A practice score (${describeMarks(marks)}).` : '';
  return `${how} Seed ${clipped(unmistakable(game.settings.seed), 40)}.${marked}`;
}

function scoreItems({ view, outcome }: Frame): Line[] {
  const parts = (outcome?.scoreParts ?? []).map(
    ({ label, points }): Line => [`${label} `, toned('strong', `${points < 0 ? '' : '+'}${points}`)],
  );
  return [[toned('treasure', `Score ${view.score}:`)], ...parts];
}

function scoreLines({ session, grade, gameId, scores }: EndPicture, room: number): Line[] {
  const count = Math.max(SCORE_ROWS.fewest, Math.min(SCORE_ROWS.most, room));
  const shown = around(gameId, scores, count);
  if (shown.length === 0) return [];
  // To get home and lose the race, or with a poor grade, is not called a win.
  const isOnlyHome = session.frame.status === 'won' && headlineOf(session, grade).tone !== 'good';
  const [heading = '', ...rows] = scoreTable(shown, false, isOnlyHome ? 'home' : 'won');
  return [
    inTone('faint', `  ${heading}`),
    ...rows.map((row, index) =>
      shown[index]?.gameId === gameId ? inTone('treasure', `★ ${row}`) : `  ${row}`,
    ),
  ];
}

/** As many whole sentences as fit. */
function cutShort(paragraphs: readonly string[], width: number, height: number): Line[] {
  const lines = wrapped(paragraphs, width);
  if (lines.length <= height) return lines;
  const text = paragraphs.join('\n').slice(0, (width + 1) * height);
  const upTo = (end: number) => wrapped(text.slice(0, end).split('\n'), width);
  const ends = [...text.matchAll(/[.!?](?=\s)/g)].map(({ index }) => index + 1);
  const end = ends.findLast((index) => upTo(index).length < height);
  return [...(end ? upTo(end) : lines.slice(0, height - 1)), inTone('faint', '... press v for the rest')];
}
