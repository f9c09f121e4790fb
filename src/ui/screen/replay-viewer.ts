import type { PastGame } from '../../app/history.js';
import type { LiveReview } from '../../app/review/live-review.js';
import { findChoice } from '../../engine/choices.js';
import type { Frame } from '../../engine/frame.js';
import { type Line, plainText, toned } from '../../engine/line.js';
import { wrapped } from '../../text/wrap.js';
import { costInWords } from '../review-words.js';
import type { Terminal } from '../terminal/terminal.js';
import { askKey, isWayBack } from './ask-key.js';
import { GameView } from './game-view.js';
import { headingFor } from './heading.js';
import type { KeyHelp } from './key-help.js';
import { type Reading, read } from './reader.js';
import { FEWEST_GRAPH_ROWS, ReviewGraph } from './review-graph.js';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];
const JUMP = 20;
/** A small window has no row to spare for it. */
const FEWEST_TIMELINE_COLUMNS = 46;
const MOST_GRAPH_ROWS = 8;
/** The graph takes at most this share of the room that it could have, so the messages keep the rest. */
const GRAPH_SHARE = 0.6;

const KEYS: readonly KeyHelp[] = [
  ['Space', 'play/pause'],
  ['←→', 'step'],
  ['↑↓', 'speed'],
  ['n', 'mistakes'],
  ['m', 'messages'],
  ['?', 'help'],
  ['q', 'leave'],
];

const HELP: Reading = {
  title: 'Watching a replay',
  hotkey: '?',
  lines: [
    'Space plays and pauses. Left and right go a turn back or on, and up and down change the speed.',
    '',
    `PgUp and PgDn jump ${JUMP} turns, and Home and End go to the start and the end.`,
    '',
    "The graph is from the game's review. On it, ● is the turn in view and ▲ is a mistake. Press n to go to the next mistake.",
    '',
    'Nothing that you press changes the game.',
  ],
};

/** Plays recorded Frames on the game's own screen. It never asks the rules for anything but their review. */
export class ReplayViewer {
  private readonly frames: readonly Frame[];
  private readonly graph: ReviewGraph;
  private view: GameView;
  private position = 0;
  private speed = 1;
  private paused = false;

  constructor(
    private readonly terminal: Terminal,
    private readonly game: PastGame,
    private readonly live: LiveReview,
    private readonly presenter = game.ruleset.presenter,
  ) {
    this.frames = [game.opening, ...game.steps.map(({ after }) => after)];
    this.graph = new ReviewGraph(live, game, terminal.isAscii);
    this.view = this.viewAt(0);
  }

  async watch(): Promise<void> {
    this.live.onChange = () => this.terminal.refresh();
    for (;;) {
      const playing = !this.paused && this.position < this.last;
      this.view.show((width, height) => this.controls(width, height), KEYS);
      const key = await askKey(this.terminal, playing ? this.readingTime() / this.speed : undefined);
      if (isWayBack(key)) return;
      await (key ? this.obey(key) : this.stepForward());
    }
  }

  private get last(): number {
    return this.frames.length - 1;
  }

  private async obey(name: string): Promise<void> {
    const jumps: Record<string, number> = {
      left: -1,
      pageup: -JUMP,
      pagedown: JUMP,
      home: -Infinity,
      end: Infinity,
    };
    const speedSteps: Record<string, number> = { up: 1, '+': 1, '=': 1, down: -1, '-': -1 };
    const [jump, speedStep] = [jumps[name], speedSteps[name]];
    if (name === 'space' || name === 'enter') this.paused = !this.paused;
    if (jump || name === 'right') this.paused = true;
    if (name === 'right') await this.stepForward();
    if (jump) this.jumpTo(Math.max(0, Math.min(this.last, this.position + jump)));
    if (speedStep) this.speed = SPEEDS[SPEEDS.indexOf(this.speed) + speedStep] ?? this.speed;
    if (name === 'n') this.goToNextMistake();
    if (name === '?') await read(this.terminal, HELP);
    if (name === 'm') await read(this.terminal, this.view.log.page());
  }

  private async stepForward(): Promise<void> {
    const next = this.frames[this.position + 1];
    if (!next) return;
    this.position++;
    await this.view.advance(next, false);
  }

  /** To the moment before it was made. After the last comes the first. */
  private goToNextMistake(): void {
    const positions = this.live.review.missteps.map(({ turn }) => turn - 1).sort((a, b) => a - b);
    const next = positions.find((position) => position > this.position) ?? positions[0];
    this.paused = true;
    if (next !== undefined) this.jumpTo(next);
    else this.view.notice = `The review has found no clear mistakes${this.live.isRunning ? ' so far' : ''}.`;
  }

  private jumpTo(position: number): void {
    this.position = position;
    this.view = this.viewAt(position);
  }

  private viewAt(position: number): GameView {
    const frame = this.frames[position] ?? this.game.opening;
    return new GameView(
      this.terminal,
      { presenter: this.presenter },
      headingFor(this.game.ruleset, this.game.settings, 'replay'),
      this.frames.slice(0, position),
      frame,
    );
  }

  /** A plain step goes by quickly, and a speech stays long enough to skim. */
  private readingTime(): number {
    const told = this.view.frame.events.map((event) => plainText(this.presenter.narrate(event) ?? ''));
    return Math.min(4000, 200 + 15 * told.join('').length);
  }

  private controls(width: number, height: number): Line[] {
    const progress = wrapped(this.progress(), width);
    const wanted = Math.max(FEWEST_GRAPH_ROWS, Math.min(MOST_GRAPH_ROWS, Math.floor(height * GRAPH_SHARE)));
    const rows = Math.min(wanted, height - progress.length);
    const hasGraph = this.graph.exists && rows >= FEWEST_GRAPH_ROWS;
    return [...progress, ...(hasGraph ? this.graph.lines(width, rows, this.position) : this.timeline(width))];
  }

  private timeline(width: number): Line[] {
    if (width < FEWEST_TIMELINE_COLUMNS) return [];
    const behind = Math.round(((width - 1) * this.position) / Math.max(1, this.last));
    return [[toned('player', `${'═'.repeat(behind)}●`), toned('faint', '─'.repeat(width - 1 - behind))]];
  }

  private progress(): Line[] {
    const step = this.game.steps[this.position];
    const { status } = this.view.frame;
    const state = this.paused ? 'Paused' : 'Playing';
    const next = step && `Next: ${findChoice(step.before, step.choice)?.label ?? step.choice}`;
    const mistake = this.live.review.missteps.find(({ turn }) => turn === this.position + 1);
    return [
      [toned('strong', next ?? `The end: ${status === 'playing' ? 'unfinished' : status}.`)],
      ...(mistake ? [[toned('bad', `▲ It cost ${costInWords(mistake)}.`)]] : []),
      `${step ? state : 'Stopped'} at ${this.position} of ${this.last}, speed x${this.speed}`,
    ];
  }
}
