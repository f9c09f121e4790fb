import { describeStreak } from '../../app/daily.js';
import { type FinishedGame, SEQUELS, type Sequel } from '../../app/finished-game.js';
import { Exercise } from '../../app/review/exercise.js';
import type { LiveReview } from '../../app/review/live-review.js';
import type { ScoreEntry } from '../../app/store.js';
import type { Choice } from '../../engine/frame.js';
import { type Line, toned } from '../../engine/line.js';
import { capitalised } from '../../engine/words.js';
import { linesWithoutAnswers, reviewLines, whyNoPractice } from '../review-words.js';
import { REPEAT_NOTICE } from '../summaries.js';
import type { Terminal } from '../terminal/terminal.js';
import { askKey } from './ask-key.js';
import { askMenu, type MenuView } from './ask-menu.js';
import { drawEnd } from './end-layout.js';
import type { GameView } from './game-view.js';
import { endHelpPage } from './help-pages.js';
import { practise } from './practice-screen.js';
import { read } from './reader.js';
import { ReplayViewer } from './replay-viewer.js';
import { ReviewGraph } from './review-graph.js';

/** More events of one kind than this are a battle told blow by blow, which is left to the log. */
const MOST_ALIKE = 3;

const PAGE_GRAPH_ROWS = 8;
/** How often a wait for the review looks to see whether it is over. */
const POLL_MILLISECONDS = 100;

/** How a game went, and what to do next. Its review fills in while it is up. */
export class EndScreen {
  private readonly graph: ReviewGraph;
  private savedScores: readonly ScoreEntry[] | undefined;
  private isWaitingToPractise = false;

  constructor(
    private readonly terminal: Terminal,
    private readonly finished: FinishedGame,
    private readonly live: LiveReview,
    private readonly view: GameView,
    private readonly animated: boolean,
  ) {
    this.graph = new ReviewGraph(live, finished.pastGame, terminal.isAscii);
  }

  async ask(): Promise<Sequel> {
    const { terminal } = this;
    const rows = this.rows();
    this.live.onChange = () => terminal.refresh();
    // Keys meant for the game's last moments must not carry the player past its end.
    terminal.keepOnlyQuitKeys();
    for (let start = 0; ; ) {
      const answer = await askMenu(terminal, { rows, start, show: (menu) => this.show(rows, menu) });
      start = answer.cursor;
      const picked = 'row' in answer ? answer.row.id : answer.key;
      const sequel = SEQUELS.find((way) => way === picked);
      if (sequel) return sequel;
      await this.openPage(picked);
    }
  }

  private show(rows: readonly Choice[], menu: MenuView): void {
    const { terminal, live, graph } = this;
    const { session } = this.finished;
    terminal.show((canvas) =>
      drawEnd(canvas, {
        session,
        gameId: session.files?.gameId,
        grade: live.review.grade,
        rows,
        keyboard: terminal.keyboard,
        messages: this.view.log.recent(),
        graph,
        review: linesWithoutAnswers(live.review),
        scores: this.scores(),
        lastWords: this.lastWords(),
        menu,
        notes: this.isWaitingToPractise ? [this.aboutWaiting()] : this.notes(),
        aside: this.isWaitingToPractise ? undefined : this.aside(rows[menu.cursor]?.id),
      }),
    );
  }

  /** The harmless row comes first, for the Enter that was meant for one more roll. */
  private rows(): Choice[] {
    const { invitation } = this.finished;
    const invitationLabel = invitation?.pack ? 'Try a pack' : 'Try the deep rules';
    const mayHaveMistakes = this.live.isRunning || this.live.review.missteps.length > 0;
    return [
      { id: 'review', hotkey: 'v', label: 'Review this game' },
      ...(mayHaveMistakes ? [{ id: 'practice', hotkey: 'x', label: 'Practice on mistakes' }] : []),
      ...(this.finished.retry ? [{ id: 'retry', hotkey: 't', label: 'Another try' }] : []),
      ...(invitation ? [{ id: 'invitation', hotkey: 'e', label: invitationLabel }] : []),
      { id: 'same-seed', hotkey: 'g', label: 'Same seed again' },
      { id: 'new-game', hotkey: 'n', label: 'New game' },
      { id: 'title', hotkey: 'b', label: 'Back to the title' },
      { id: 'quit', hotkey: 'q', label: 'Quit' },
    ];
  }

  private async openPage(picked: string): Promise<void> {
    const { terminal, live, graph } = this;
    const { session, pastGame } = this.finished;
    if (picked === 'm') await read(terminal, this.view.log.page());
    if (picked === '?') {
      const review = graph.exists ? live.review : undefined;
      await read(terminal, endHelpPage(review, session.rivalry !== undefined, terminal.isAscii));
    }
    if (picked === 'p' && pastGame)
      await new ReplayViewer(terminal, pastGame, live, session.presenter).watch();
    if (picked === 'practice' && pastGame && (await this.waitForReview()))
      await practise(terminal, Exercise.allIn(pastGame, live.review), this.animated);
    if (picked !== 'review') return;
    const lines = (width: number) => [
      ...(graph.exists ? [...graph.lines(width, PAGE_GRAPH_ROWS), ''] : []),
      ...reviewLines(live.review),
    ];
    await read(terminal, { title: 'Luck and decisions', hotkey: 'v', lines });
  }

  /** Until it is complete, it may find more mistakes. Gives whether the player still wants to practise. */
  private async waitForReview(): Promise<boolean> {
    if (!this.live.isRunning) return true;
    let key: string | undefined;
    this.isWaitingToPractise = true;
    this.terminal.paint();
    while (this.live.isRunning && key === undefined) key = await askKey(this.terminal, POLL_MILLISECONDS);
    this.isWaitingToPractise = false;
    return key === undefined || key === 'enter';
  }

  /** This game's own score may reach the table only when a failed save is tried again. */
  private scores(): readonly ScoreEntry[] {
    const scores = this.savedScores ?? this.finished.scores();
    if (!this.view.warning) this.savedScores = scores;
    return scores;
  }

  private lastWords(): Line[] {
    const { ruleset, frame, raceResult } = this.finished.session;
    const alike = (type: string) => frame.events.filter((event) => event.type === type).length;
    const told = frame.events
      .filter(({ type }) => alike(type) <= MOST_ALIKE)
      .map((event) => ruleset.presenter.narrate(event));
    return [...told, raceResult && [toned('strong', raceResult.text)], this.view.warning].filter(
      (line) => line !== undefined,
    );
  }

  /** What there is to tell besides the result, a paragraph each. */
  private notes(): string[] {
    const { news, invitation, streak } = this.finished;
    const invite =
      invitation &&
      `Now try ${'name' in invitation ? invitation.name : invitation.title}: press ${this.terminal.keyboard.keyFor('e')}.`;
    return [news, streak && describeStreak(streak), invite].flatMap((note) => note || []);
  }

  /** What a row does, if its label doesn't say it all. */
  private aside(row: string | undefined): string | undefined {
    const { retry, invitation, session } = this.finished;
    if (row === 'practice') return this.aboutPractice();
    if (row === 'retry')
      return `Another try goes back to ${retry?.moment} (turn ${retry?.turn}). It is a new game, for practice, and this loss stands. The dice are the same, so choose differently.`;
    if (row === 'invitation' && invitation) return `${invitation.title}. ${capitalised(invitation.summary)}.`;
    if (row === 'same-seed') return `The same world and the same dice, from the start. ${REPEAT_NOTICE}`;
    return row === 'new-game' ? `${session.ruleset.title} again, with a new seed.` : undefined;
  }

  private aboutPractice(): string {
    const { review, isRunning } = this.live;
    if (!isRunning && review.missteps.length === 0) return whyNoPractice(review);
    return 'Go back to each mistake, and look for a better choice before you are shown one. It changes no score, record or save.';
  }

  private aboutWaiting(): string {
    const found = this.live.review.missteps.length;
    const early = found > 0 ? `Enter starts now, with the ${found} found so far.` : 'Esc stops waiting.';
    return `Practice follows the review. ${early}`;
  }
}
