import { Writable } from 'node:stream';
import type { Prose } from '../bots/briefing.js';
import type { Frame } from '../engine/frame.js';
import type { Ruleset } from '../engine/ruleset.js';
import { Palette } from '../text/palette.js';
import { interpret } from '../ui/lines/command.js';
import { commandIn } from '../ui/lines/line-reader.js';
import { nameWithHash } from '../ui/lines/literal.js';
import { Output } from '../ui/lines/output.js';
import { TextReporter } from '../ui/lines/text-reporter.js';

const STYLE = { palette: new Palette(0), width: Infinity, shortcuts: false, screenReader: true, echo: false };

export function proseIf(isWanted: boolean | undefined, ruleset: Ruleset): Prose | undefined {
  return isWanted ? new BotProse(ruleset) : undefined;
}

/** What `--text` gives a bot: each turn as a screen reader hears it, and answers read as typed lines are. */
class BotProse implements Prose {
  private readonly output = new Output(new Writable());
  private readonly reporter: TextReporter;

  constructor(private readonly ruleset: Ruleset) {
    this.reporter = new TextReporter(ruleset, '', this.output, STYLE);
    // The heading is only there to name the seed.
    this.output.take();
  }

  textOf(frame: Frame): string {
    this.reporter.turn(frame);
    return this.output.take().trimEnd();
  }

  choiceIn(answer: string, frame: Frame): string {
    const line = nameWithHash(answer, frame.choices) ?? commandIn(answer);
    const command = interpret(line, frame, this.ruleset.presenter);
    return command.kind === 'choice' ? command.id : answer;
  }
}
