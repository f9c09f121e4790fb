import { createPrompt, useEffect } from '@inquirer/core';
import type { History } from '../../app/history.js';
import { findChoice } from '../../engine/choices.js';
import type { Frame } from '../../engine/frame.js';
import { type Line, plainText, toned } from '../../engine/line.js';
import type { Ruleset } from '../../engine/ruleset.js';
import type { Settings } from '../../engine/settings.js';
import { wrapped } from '../../text/wrap.js';
import { directionOf, isConfirm, type Key } from '../terminal/keys.js';
import { useKey } from '../terminal/prompt.js';
import type { Terminal } from '../terminal/terminal.js';
import { GameView } from './game-view.js';
import { headingFor } from './heading.js';
import type { KeyHelp } from './key-help.js';
import { type Reading, read } from './reader.js';

const SPEEDS = [0.25, 0.5, 1, 2, 4, 8, 16];
const JUMP = 20;
/** A small window has no row to spare for it. */
const FEWEST_TIMELINE_COLUMNS = 46;

const KEYS: readonly KeyHelp[] = [
  ['Space', 'play/pause'],
  ['←→', 'step'],
  ['↑↓', 'speed'],
  ['PgUp PgDn', 'jump'],
  ['m', 'messages'],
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
    'Nothing that you press changes the game.',
  ],
};

/** Answered by any key, or with none once `milliseconds` have passed. */
const keyPrompt = createPrompt<Key | undefined, { milliseconds: number | undefined }>(
  ({ milliseconds }, done) => {
    useKey(done);
    useEffect(() => {
      const timer = milliseconds === undefined ? undefined : setTimeout(() => done(undefined), milliseconds);
      return () => clearTimeout(timer);
    }, []);
    return '';
  },
);

/** Plays recorded Frames on the game's own screen. It never asks the rules for anything. */
export class ReplayViewer {
  private readonly frames: readonly Frame[];
  private view: GameView;
  private position = 0;
  private speed = 1;
  private paused = false;

  constructor(
    private readonly terminal: Terminal,
    private readonly ruleset: Ruleset,
    private readonly settings: Settings,
    private readonly history: History,
    private readonly presenter = ruleset.presenter,
  ) {
    this.frames = [history.opening, ...history.steps.map(({ after }) => after)];
    this.view = this.viewAt(0);
  }

  async watch(): Promise<void> {
    for (;;) {
      const playing = !this.paused && this.position < this.last;
      this.view.show((width) => [...wrapped(this.progress(), width), ...this.timeline(width)], KEYS);
      const milliseconds = playing ? this.readingTime() / this.speed : undefined;
      const key = await this.terminal.ask(keyPrompt, { milliseconds });
      if (key?.name === 'q' || key?.name === 'escape') return;
      await (key ? this.obey(key) : this.stepForward());
    }
  }

  private get last(): number {
    return this.frames.length - 1;
  }

  private async obey(key: Key): Promise<void> {
    const name = directionOf(key) ?? key.name;
    const jumps: Record<string, number> = {
      left: -1,
      pageup: -JUMP,
      pagedown: JUMP,
      home: -Infinity,
      end: Infinity,
    };
    const speedSteps: Record<string, number> = { up: 1, '+': 1, '=': 1, down: -1, '-': -1 };
    const [jump, speedStep] = [jumps[name], speedSteps[name]];
    if (isConfirm(key)) this.paused = !this.paused;
    if (jump || name === 'right') this.paused = true;
    if (name === 'right') await this.stepForward();
    if (jump) this.jumpTo(Math.max(0, Math.min(this.last, this.position + jump)));
    if (speedStep) this.speed = SPEEDS[SPEEDS.indexOf(this.speed) + speedStep] ?? this.speed;
    if (name === '?') await read(this.terminal, HELP);
    if (name === 'm') await read(this.terminal, this.view.log.page());
  }

  private async stepForward(): Promise<void> {
    const next = this.frames[this.position + 1];
    if (!next) return;
    this.position++;
    await this.view.advance(next, false);
  }

  private jumpTo(position: number): void {
    this.position = position;
    this.view = this.viewAt(position);
  }

  private viewAt(position: number): GameView {
    const frame = this.frames[position] ?? this.history.opening;
    return new GameView(
      this.terminal,
      { presenter: this.presenter },
      headingFor(this.ruleset, this.settings, 'replay'),
      this.frames.slice(0, position),
      frame,
    );
  }

  /** A plain step goes by quickly, and a speech stays long enough to skim. */
  private readingTime(): number {
    const told = this.view.frame.events.map((event) => plainText(this.presenter.narrate(event) ?? ''));
    return Math.min(4000, 200 + 15 * told.join('').length);
  }

  private timeline(width: number): Line[] {
    if (width < FEWEST_TIMELINE_COLUMNS) return [];
    const behind = Math.round(((width - 1) * this.position) / Math.max(1, this.last));
    return [[toned('player', `${'═'.repeat(behind)}●`), toned('faint', '─'.repeat(width - 1 - behind))]];
  }

  private progress(): Line[] {
    const step = this.history.steps[this.position];
    const { status } = this.view.frame;
    const state = this.paused ? 'Paused' : 'Playing';
    const next = step && `Next: ${findChoice(step.before, step.choice)?.label ?? step.choice}`;
    return [
      [toned('strong', next ?? `The end: ${status === 'playing' ? 'unfinished' : status}.`)],
      `${step ? state : 'Stopped'} at ${this.position} of ${this.last}, speed x${this.speed}`,
    ];
  }
}
