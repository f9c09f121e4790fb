import { describeStreak } from '../../app/daily.js';
import { type FinishedGame, SEQUELS, type Sequel } from '../../app/finished-game.js';
import type { ScoreEntry } from '../../app/store.js';
import type { Choice } from '../../engine/frame.js';
import { type Line, toned } from '../../engine/line.js';
import type { Review } from '../../engine/review.js';
import { REPEAT_NOTICE, reviewLines } from '../summaries.js';
import type { Terminal } from '../terminal/terminal.js';
import { askMenu, type MenuView } from './ask-menu.js';
import { drawEnd } from './end-layout.js';
import type { GameView } from './game-view.js';
import { endHelpPage } from './help-pages.js';
import { read } from './reader.js';
import { ReplayViewer } from './replay-viewer.js';

/** More events of one kind than this are a battle told blow by blow, which is left to the log. */
const MOST_ALIKE = 3;

/** How a game went, and what to do next. */
export class EndScreen {
  private readonly review: Review | undefined;
  private savedScores: readonly ScoreEntry[] | undefined;

  constructor(
    private readonly terminal: Terminal,
    private readonly finished: FinishedGame,
    private readonly view: GameView,
  ) {
    this.review = finished.review();
  }

  async ask(): Promise<Sequel> {
    const { terminal, finished } = this;
    const { session } = finished;
    const rows = this.rows();
    const picture = {
      session,
      gameId: session.files?.gameId,
      grade: this.review?.grade,
      rows,
      keyboard: terminal.keyboard,
      messages: this.view.log.recent(),
      review: this.review ? reviewLines(this.review) : [],
    };
    const show = (menu: MenuView) =>
      terminal.show((canvas) =>
        drawEnd(canvas, {
          ...picture,
          scores: this.scores(),
          lastWords: this.lastWords(),
          menu,
          aside: this.aside(rows[menu.cursor]),
        }),
      );
    // Keys meant for the game's last moments must not carry the player past its end.
    terminal.keepOnlyQuitKeys();
    for (let start = 0; ; ) {
      const answer = await askMenu(terminal, { rows, start, show });
      start = answer.cursor;
      const picked = 'row' in answer ? answer.row.id : answer.key;
      const sequel = SEQUELS.find((way) => way === picked);
      if (sequel) return sequel;
      await this.openPage(picked);
    }
  }

  /** The harmless row comes first, for the Enter that was meant for one more roll. */
  private rows(): Choice[] {
    return [
      { id: 'review', hotkey: 'v', label: 'Review this game' },
      ...(this.finished.retry ? [{ id: 'retry', hotkey: 't', label: 'Another try' }] : []),
      ...(this.finished.invitation ? [{ id: 'deep', hotkey: 'e', label: 'Try the deep rules' }] : []),
      { id: 'same-seed', hotkey: 'g', label: 'Same seed again' },
      { id: 'new-game', hotkey: 'n', label: 'New game' },
      { id: 'title', hotkey: 'b', label: 'Back to the title' },
      { id: 'quit', hotkey: 'q', label: 'Quit' },
    ];
  }

  private async openPage(picked: string): Promise<void> {
    const { terminal, review } = this;
    const { session, history } = this.finished;
    if (picked === 'm') await read(terminal, this.view.log.page());
    if (picked === '?') {
      const game = { isGraded: review?.grade !== undefined, isRace: session.rivalry !== undefined };
      await read(terminal, endHelpPage(game, terminal.isAscii));
    }
    if (picked === 'p' && history)
      await new ReplayViewer(
        terminal,
        session.ruleset,
        session.game.settings,
        history,
        session.presenter,
      ).watch();
    if (picked !== 'review') return;
    const lines = review ? reviewLines(review) : ['This game was too long to review.'];
    await read(terminal, { title: 'Luck and decisions', hotkey: 'v', lines });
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

  private aside(row: Choice | undefined): string {
    const { review } = this;
    const { retry, invitation, streak } = this.finished;
    const offer = retry && `Another try goes back to ${retry.moment} (turn ${retry.turn}).`;
    if (row?.id === 'retry')
      return `${offer} It is a new game, for practice, and this loss stands. The dice are the same, so choose differently.`;
    if (row?.id === 'deep') return `${invitation?.title}. ${invitation?.summary}.`;
    if (row?.id === 'same-seed') return `The same world and the same dice, from the start. ${REPEAT_NOTICE}`;
    if (row?.id === 'new-game') return `${this.finished.session.ruleset.title} again, with a new seed.`;
    const invite = invitation && `Now try ${invitation.title}: press ${this.terminal.keyboard.keyFor('e')}.`;
    return [this.finished.news, streak && describeStreak(streak), offer, invite, review?.summary.join(' ')]
      .filter(Boolean)
      .join('\n');
  }
}
