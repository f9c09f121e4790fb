import { findChoice, isAvailable, isWalking } from '../../engine/choices.js';
import type { Choice, Frame, Hint } from '../../engine/frame.js';
import { isDirection } from '../../engine/grid.js';
import { type Line, plainText, toned } from '../../engine/line.js';
import type { Shortcut } from '../../engine/presenter.js';
import { percent, printable, unmistakable } from '../../engine/words.js';
import { inAscii } from '../../text/glyphs.js';
import type { Palette } from '../../text/palette.js';
import { wrap } from '../../text/wrap.js';
import { resultLine } from '../summaries.js';
import type { Rejection } from './command.js';
import { type Output, PROMPT_END } from './output.js';
import type { Question, Reporter, Subject } from './reporter.js';

const HOW_TO_TYPE =
  'Type one choice a line, by its name, its key, its number or in plain words. These take no turn: help, look (everything you know), hint (the best choice, and why), save and quit.';

export interface TextStyle {
  readonly palette: Palette;
  /** Where to break long lines. */
  readonly width: number;
  /** Whether each prompt names the shortcuts, as it does for a person at a keyboard. */
  readonly shortcuts: boolean;
  /** Prose in place of maps. */
  readonly screenReader: boolean;
  /** Whether commands must be written after their prompt, because no terminal is showing them. */
  readonly echo: boolean;
}

/** A transcript for people to read. */
export class TextReporter implements Reporter {
  private atPrompt = false;

  constructor(
    private readonly subject: Subject,
    private readonly seed: string,
    private readonly output: Output,
    private readonly style: TextStyle,
  ) {
    this.say([toned('strong', subject.title), `, seed ${unmistakable(seed)}. Type help for the rules.`]);
    output.write('\n');
  }

  turn(frame: Frame, question?: Question): void {
    for (const { text } of frame.events) this.say(text);
    this.showState(frame);
    for (const line of question?.lines ?? []) this.say(line);
    if (frame.status === 'playing') this.ask(frame, isWalking(frame) ? isNotable : () => true);
  }

  passing({ events }: Frame): void {
    for (const event of events) if (this.subject.presenter.narrate(event)) this.say(event.text);
  }

  shortcuts(frame: Frame): readonly Shortcut[] {
    return this.subject.presenter.shortcuts(frame);
  }

  tell(frame: Frame, lines: readonly Line[]): void {
    for (const line of lines) this.say(line);
    this.ask(frame, () => false);
  }

  promptAgain(frame: Frame): void {
    if (this.style.echo) this.output.write('\n');
    this.prompt(frame);
  }

  heard(line: string): void {
    this.output.write(this.style.echo ? `${printable(line)}\n\n` : '\n');
    this.atPrompt = false;
  }

  rejected(frame: Frame, { message }: Rejection): void {
    this.say([toned('warning', message)]);
    this.ask(frame, isAvailable);
  }

  help(frame: Frame): void {
    for (const paragraph of [...this.subject.presenter.rules(frame), HOW_TO_TYPE]) {
      this.say(paragraph);
      this.output.write('\n');
    }
    const runs = this.style.shortcuts ? [] : this.shortcuts(frame).map(({ label }) => label.toLowerCase());
    if (runs.length > 0) this.say(`Runs of choices here: ${runs.join(', ')}.`);
    this.ask(frame, () => true);
  }

  look(frame: Frame): void {
    this.showState(frame);
    for (const { title, lines } of this.subject.presenter.pages(frame)) {
      this.say([toned('strong', `${title}:`)]);
      const text = lines.map((line) => inAscii(plainText(line)));
      for (const line of this.style.screenReader ? text.filter(isProse) : text) this.say(line);
    }
    this.ask(frame, () => true);
  }

  hint(frame: Frame, { choice, reason }: Hint): void {
    this.tell(frame, [[toned('magic', `Hint (${findChoice(frame, choice)?.hotkey ?? choice}): `), reason]]);
  }

  quit(): void {}

  score(frame: Frame): void {
    if (frame.outcome) this.leavePrompt();
    const parts = frame.outcome?.scoreParts.map(({ label, points }) => `${label} ${points}`) ?? [];
    if (parts.length > 0) this.say(`Score: ${parts.join('; ')}.`);
  }

  result(frame: Frame, epilogue: readonly string[]): void {
    this.leavePrompt();
    this.output.writeLines([...epilogue, resultLine(frame, this.seed)]);
  }

  private leavePrompt(): void {
    if (this.atPrompt) this.output.write('\n');
    this.atPrompt = false;
  }

  private showState(frame: Frame): void {
    const { presenter } = this.subject;
    const { screenReader, palette } = this.style;
    if (screenReader) for (const line of presenter.describe(frame)) this.say(line);
    else this.output.writeLines(presenter.transcript(frame).map((line) => palette.paintLine(line)));
  }

  private ask(frame: Frame, isListed: (choice: Choice) => boolean): void {
    frame.choices.forEach((choice, index) => {
      if (isListed(choice)) this.say(menuRow(choice, index + 1), '      ');
    });
    const shortcuts = this.style.shortcuts ? this.shortcuts(frame) : [];
    if (shortcuts.length > 0)
      this.say(
        `Shortcuts: ${shortcuts.map(({ hotkey, label }) => `${hotkey} ${label.toLowerCase()}`).join(', ')}.`,
      );
    this.prompt(frame);
  }

  private prompt(frame: Frame): void {
    this.output.write(`${this.subject.presenter.prompt(frame)}${PROMPT_END}`);
    this.atPrompt = true;
  }

  private say(line: Line, indent = ''): void {
    if (plainText(line).length <= this.style.width) {
      this.write(line);
      return;
    }
    wrap(line, this.style.width - indent.length).forEach((row, index) => {
      if (index > 0) this.output.write(indent);
      this.write(row);
    });
  }

  private write(line: Line): void {
    this.output.write(`${this.style.palette.paintLine(line)}\n`);
  }
}

/** On foot the prompt names the moves, and a list of the same choices at every step would bury the story. */
function isNotable(choice: Choice): boolean {
  if (!isAvailable(choice)) return false;
  return isDirection(choice.id)
    ? choice.chance !== undefined || choice.detail !== undefined
    : 'hotkey' in choice;
}

function isProse(line: string): boolean {
  return /[a-z]{3}/i.test(line);
}

function menuRow({ label, chance, detail, unavailable }: Choice, number: number): Line {
  const name = `${String(number).padStart(4)}. ${label}${chance === undefined ? '' : ` (${percent(chance)})`}`;
  const row = detail ? `${name}: ${detail}` : name;
  return unavailable ? [toned('faint', `${row} [${unavailable}]`)] : row;
}
