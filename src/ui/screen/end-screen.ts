import type { Choice } from '../../core/frame.js';
import type { Review } from '../../core/review.js';
import { type Line, toned } from '../../core/text.js';
import { capitalised, counted } from '../../core/words.js';
import { type AnotherTry, anotherTry, historyOf } from '../../play/history.js';
import type { Session } from '../../play/session.js';
import { around, type Score, scoreTable } from '../score-table.js';
import { describeMarks, reviewLines } from '../summaries.js';
import { askMenu } from '../terminal/asker.js';
import type { Canvas } from '../terminal/canvas.js';
import type { Terminal } from '../terminal/terminal.js';
import { clipped } from '../width.js';
import { drawHeading, drawKeys, inTone, wrapped } from './chrome.js';
import { messageRows } from './game-layout.js';
import { MenuKeys } from './menu-keys.js';
import { menuLines } from './menu-layout.js';
import { drawPanel } from './panel.js';
import { read } from './reader.js';
import type { Stage } from './stage.js';

const MENU_WIDTH = 26;
const MENU_ROWS = 5;
const SCORE_ROWS = 3;

export type Sequel = 'same-seed' | 'new-game' | 'quit' | AnotherTry;

/** How a game went, and what to do next. */
export class EndScreen {
  private readonly review: Review | undefined;
  private readonly retry: AnotherTry | undefined;
  private readonly rows: readonly Choice[];

  constructor(
    private readonly session: Session,
    private readonly stage: Stage,
    private readonly gameId: string | undefined,
    private readonly scores: readonly Score[],
  ) {
    const history = historyOf(session);
    this.review = history && session.mode.review(history.steps);
    this.retry = anotherTry(session);
    // The harmless row comes first, for the Enter that was meant for one more roll.
    this.rows = [
      { id: 'review', hotkey: 'v', label: 'Review this game' },
      ...(this.retry ? [{ id: 'retry', hotkey: 't', label: 'Another try' }] : []),
      { id: 'same-seed', hotkey: 'g', label: 'Same seed again' },
      { id: 'new-game', hotkey: 'n', label: 'New game' },
      { id: 'quit', hotkey: 'q', label: 'Quit' },
    ];
  }

  async ask(terminal: Terminal): Promise<Sequel> {
    const keys = new MenuKeys(terminal);
    const onChange = (cursor: number) => terminal.show((canvas) => this.draw(canvas, cursor));
    for (let start = 0; ; ) {
      const answer = await askMenu({ message: 'What next?', rows: this.rows, start, onChange }, keys.next);
      start = answer.cursor;
      const picked = 'row' in answer ? answer.row.id : answer.key;
      if (picked === 'same-seed' || picked === 'new-game' || picked === 'quit') return picked;
      if (picked === 'retry' && this.retry) return this.retry;
      if (picked === 'review')
        await read(terminal, { title: 'Luck and decisions', hotkey: 'v', lines: this.reviewed() });
      if (picked === 'm')
        await read(terminal, { title: 'Messages', hotkey: 'm', lines: this.stage.log.all, fromEnd: true });
    }
  }

  private reviewed(): string[] {
    return this.review ? reviewLines(this.review) : ['This game was too long to review.'];
  }

  private draw(canvas: Canvas, cursor: number): void {
    const { mode, game, frame } = this.session;
    const width = canvas.width - 2;
    const won = frame.status === 'won';
    const tone = won ? 'good' : 'bad';
    const result = wrapped(this.result(), width - 2).map((line) => [
      ' ',
      ...(typeof line === 'string' ? [line] : line),
    ]);
    const scores = this.scoreLines();
    const menuTop = canvas.height - 1 - MENU_ROWS;
    const scoresTop = menuTop - scores.length - 1;
    const resultTop = scoresTop - result.length - 2;
    const { older, fresh } = this.stage.log.recent();
    const lastWords = { older, fresh: this.stage.warning ? [...fresh, this.stage.warning] : fresh };
    const said = messageRows(lastWords, width, resultTop - 1);
    drawHeading(canvas, { title: mode.title, player: game.settings.name, frame }, tone);
    canvas.writeLines(1, resultTop - said.length, said);
    drawPanel(canvas, 0, resultTop, { title: won ? 'YOU WON' : 'YOU LOST', tone, width, lines: result });
    canvas.writeLines(1, scoresTop, scores);
    canvas.writeLines(0, menuTop, menuLines(this.rows, cursor, MENU_WIDTH, MENU_ROWS));
    canvas.writeLines(MENU_WIDTH, menuTop, this.aside(cursor, canvas.width - MENU_WIDTH));
    drawKeys(canvas, [
      ['↑↓ Enter', 'choose'],
      ['m', 'messages'],
      ['q', 'quit, and print a line to share'],
    ]);
  }

  private result(): Line[] {
    const { frame, game, marks } = this.session;
    const { cause = '', scoreParts = [] } = frame.outcome ?? {};
    const sum = scoreParts.map(({ label, points }, index) => {
      const sign = points < 0 ? '- ' : index > 0 ? '+ ' : '';
      return `${sign}${Math.abs(points)} ${label}`;
    });
    const marked = marks.length > 0 ? ` Ranked apart: ${describeMarks(marks)}.` : '';
    return [
      `${capitalised(cause)}, in ${counted(frame.turn, 'turn')}. Seed ${clipped(game.settings.seed, 40)}.${marked}`,
      [toned('treasure', `Score ${frame.view.score}`), sum.length > 0 ? ` = ${sum.join(' ')}` : ''],
    ];
  }

  private scoreLines(): Line[] {
    const scores = around(this.gameId, this.scores, SCORE_ROWS);
    if (scores.length === 0) return [];
    const [heading = '', ...rows] = scoreTable(scores, false);
    const isOwn = (index: number) => scores[index]?.gameId === this.gameId;
    return [
      inTone('faint', `  ${heading}`),
      ...rows.map((row, index) => (isOwn(index) ? inTone('treasure', `★ ${row}`) : `  ${row}`)),
    ];
  }

  /** Beside the menu: where another try would begin, or else the gist of the review. */
  private aside(cursor: number, width: number): Line[] {
    const { retry, review } = this;
    const offer =
      retry && `Go back to ${retry.moment} (turn ${retry.turn}), as a new game. This loss stands.`;
    const text = offer && this.rows[cursor]?.id === 'retry' ? offer : (review?.summary.join(' ') ?? '');
    const lines = wrapped([text], width);
    return lines.length <= MENU_ROWS
      ? lines
      : [...lines.slice(0, MENU_ROWS - 1), inTone('faint', '... press v for the rest')];
  }
}
