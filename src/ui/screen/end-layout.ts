import { around, scoreTable } from '../../app/score-table.js';
import type { Session } from '../../app/session.js';
import type { ScoreEntry } from '../../app/store.js';
import type { Choice, Frame } from '../../engine/frame.js';
import { type Line, toned } from '../../engine/line.js';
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
import { messageRows } from './message-log.js';
import { drawPanel } from './panel.js';

const MENU_WIDTH = 26;
const SCORE_ROWS = 3;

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
  readonly scores: readonly ScoreEntry[];
  readonly rows: readonly Choice[];
  readonly menu: MenuView;
  readonly keyboard: Keyboard;
  /** Shown beside the menu. Each line of it is a paragraph. */
  readonly aside: string;
}

/** Stacked from the bottom: the menu, the high scores, the result, and the last words in what is left. */
export function drawEnd(canvas: Canvas, picture: EndPicture): void {
  const { session, rows, menu } = picture;
  const width = canvas.width - 2;
  const won = session.frame.status === 'won';
  const tone = won ? 'good' : 'bad';
  const result = [...wrapped([verdict(session)], width - 2), ...packed(scoreItems(session.frame), width - 2)];
  const scores = scoreLines(picture);
  const menuTop = canvas.height - 1 - rows.length;
  const scoresTop = menuTop - scores.length - 1;
  const resultTop = scoresTop - result.length - 2;
  drawHeading(canvas, headingFor(session.ruleset, session.game.settings), session.frame, tone);
  drawLastWords(canvas, picture, resultTop - 1);
  drawPanel(canvas, 0, resultTop, { title: won ? 'YOU WON' : 'YOU LOST', tone, width, lines: result });
  canvas.writeLines(1, scoresTop, scores);
  canvas.writeLines(0, menuTop, menu.lines(MENU_WIDTH, rows.length));
  canvas.writeLines(MENU_WIDTH, menuTop, asideLines(picture, canvas.width - MENU_WIDTH));
  drawKeys(canvas, asPressed(picture.keyboard, KEYS));
}

/** The game's last picture stands beside the words, unless they need its room. */
function drawLastWords(canvas: Canvas, { session, lastWords }: EndPicture, height: number): void {
  const { picture, boardWidth } = session.ruleset.presenter.scene(session.frame, canvas.viewport);
  const beside = wrapped(lastWords, boardWidth);
  if (picture.length > 0 && Math.max(picture.length, beside.length) < height) {
    canvas.writeLines(1, 2, beside);
    canvas.writeLines(boardWidth + 4, 2, picture);
    return;
  }
  const said = messageRows({ older: [], fresh: lastWords }, canvas.width - 2, height);
  canvas.writeLines(1, said.length < height ? 2 : 1, said);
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

function scoreLines({ gameId, scores }: EndPicture): Line[] {
  const shown = around(gameId, scores, SCORE_ROWS);
  if (shown.length === 0) return [];
  const [heading = '', ...rows] = scoreTable(shown, false);
  return [
    inTone('faint', `  ${heading}`),
    ...rows.map((row, index) =>
      shown[index]?.gameId === gameId ? inTone('treasure', `★ ${row}`) : `  ${row}`,
    ),
  ];
}

function asideLines({ aside, rows }: EndPicture, width: number): Line[] {
  const lines = wrapped(aside.split('\n'), width);
  if (lines.length <= rows.length) return lines;
  return [...lines.slice(0, rows.length - 1), inTone('faint', '... press v for the rest')];
}
