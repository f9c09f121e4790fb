import type { Exercise, Judgement } from '../../app/review/exercise.js';
import type { Session } from '../../app/session.js';
import { GameLoop } from '../../engine/agent.js';
import type { Choice, Frame } from '../../engine/frame.js';
import { type Line, toned } from '../../engine/line.js';
import { counted, percent } from '../../engine/words.js';
import { answerTo, questionOf, verdictOn } from '../review-words.js';
import type { Terminal } from '../terminal/terminal.js';
import { askKey, isWayBack } from './ask-key.js';
import { askMenu, type MenuView } from './ask-menu.js';
import { menuControls } from './controls.js';
import { GameView } from './game-view.js';
import { headingFor } from './heading.js';
import { PRACTICE_HELP } from './help-pages.js';
import type { KeyHelp } from './key-help.js';
import { read } from './reader.js';
import { ScreenAgent } from './screen-agent.js';

const KEYS: readonly KeyHelp[] = [
  ['↑↓ Enter', 'choose'],
  ['m', 'messages'],
  ['?', 'help'],
  ['q', 'leave practice'],
];

/** Goes through the exercises, until the last is done or the player leaves. */
export async function practise(
  terminal: Terminal,
  exercises: readonly Exercise[],
  animated: boolean,
): Promise<void> {
  for (const exercise of exercises) {
    const wayOut = await new PracticeScreen(terminal, exercise, animated).run();
    if (wayOut === 'leave') return;
  }
}

/** One mistake, on the game's own screen. The player answers with the keys that they would play with. */
class PracticeScreen {
  private view: GameView;

  constructor(
    private readonly terminal: Terminal,
    private readonly exercise: Exercise,
    private readonly animated: boolean,
  ) {
    this.view = this.viewOf(exercise.frame);
  }

  /** Each activity gives the row that the pointer should start on afterwards. */
  async run(): Promise<'next' | 'leave'> {
    for (let suggested = await this.askQuestion(); ; ) {
      const picked = await this.askWhatNext(suggested);
      if (picked === 'next' || picked === 'leave') return picked;
      if (picked === 'again') suggested = await this.askQuestion();
      if (picked === 'answer') suggested = await this.showAnswer();
      if (picked === 'play') suggested = await this.playOn();
    }
  }

  private async askQuestion(): Promise<string> {
    const { exercise } = this;
    const session = exercise.startSession();
    const agent = this.agentFor(session, questionOf(exercise), 'skip or leave');
    const choice = await agent.choose(session.frame);
    const judgement = choice === undefined ? undefined : await this.judge(choice);
    this.view.notice = choice && judgement ? verdictOn(exercise, choice, judgement) : questionOf(exercise);
    if (!judgement) return 'answer';
    return judgement.verdict === 'good' ? 'next' : 'again';
  }

  /** Looks for a key between playouts. Undefined if the player would not wait. */
  private async judge(choice: string): Promise<Judgement | undefined> {
    const steps = this.exercise.judge(choice);
    for (let step = steps.next(); ; step = steps.next()) {
      if (step.done) return step.value;
      this.view.notice = `Playing out "${this.exercise.nameOf(choice)}": ${percent(step.value)} done`;
      this.view.show(() => [], [['Esc', 'stop']]);
      if (isWayBack(await askKey(this.terminal, 0))) return undefined;
    }
  }

  private async showAnswer(): Promise<string> {
    const { exercise } = this;
    const lines = answerTo(exercise).flatMap((paragraph) => [paragraph, '']);
    await read(this.terminal, { title: 'The better choice', hotkey: 'v', lines });
    this.view = this.viewOf(exercise.frame);
    this.view.notice = exercise.figures.join(' ');
    return 'next';
  }

  private async playOn(): Promise<string> {
    const session = this.exercise.startSession();
    const notice = [toned('magic', 'Play on from here, with fresh dice. Nothing is saved.')];
    const agent = this.agentFor(session, notice, 'stop');
    await new GameLoop({ frame: () => session.frame, play: (choice) => session.play(choice) }, agent).run();
    await agent.catchUp(session.frame);
    if (!session.isOver) this.view = this.viewOf(this.exercise.frame);
    else this.view.notice = [toned('strong', resultOf(session.frame))];
    return 'next';
  }

  private async askWhatNext(suggested: string): Promise<string> {
    const { terminal, view } = this;
    const { number, count } = this.exercise;
    const rows: Choice[] = [
      { id: 'again', hotkey: 't', label: 'Try again' },
      { id: 'answer', hotkey: 'v', label: 'See the answer' },
      { id: 'play', hotkey: 'p', label: 'Play on from the mistake' },
      { id: 'next', hotkey: 'n', label: number < count ? 'Next mistake' : 'Finish' },
    ];
    const show = (menu: MenuView) => view.show(menuControls(menu), KEYS);
    view.quitLabel = undefined;
    // Keys that were meant for the game must not answer this.
    terminal.keepOnlyQuitKeys();
    for (let start = rows.findIndex(({ id }) => id === suggested); ; ) {
      const answer = await askMenu(terminal, { rows, start, show });
      if ('row' in answer) return answer.row.id;
      if (isWayBack(answer.key)) return 'leave';
      if (answer.key === 'm') await read(terminal, view.log.page());
      if (answer.key === '?') await read(terminal, PRACTICE_HELP);
      start = answer.cursor;
    }
  }

  /** Puts the player back at the mistake. */
  private agentFor(session: Session, notice: Line, quitLabel: string): ScreenAgent {
    this.view = this.viewOf(session.frame);
    this.view.notice = notice;
    this.view.quitLabel = quitLabel;
    return new ScreenAgent(this.terminal, session, this.view, this.animated);
  }

  private viewOf(frame: Frame): GameView {
    const { game, number, count, earlierFrames } = this.exercise;
    const heading = headingFor(game.ruleset, game.settings, `practice ${number} of ${count}`);
    return new GameView(
      this.terminal,
      game.ruleset,
      { ...heading, showsNextTurn: true },
      earlierFrames,
      frame,
    );
  }
}

function resultOf({ status, view }: Frame): string {
  return `This time you ${status}, with ${counted(view.score, 'point')}.`;
}
