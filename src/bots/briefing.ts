import { findChoice } from '../engine/choices.js';
import type { BotOptions, Frame } from '../engine/frame.js';
import type { Ruleset } from '../engine/ruleset.js';

/** Line mode's way of talking, for a bot that reads and writes words. The layer above supplies it. */
export interface Prose {
  textOf(frame: Frame): string;
  /** The id of the choice that an answer means, or else the answer as it came. */
  choiceIn(answer: string, frame: Frame): string;
}

/** What a user's bot is told beyond the Frame itself, and how its answers are read. */
export class Briefing {
  constructor(
    private readonly ruleset: Ruleset,
    private readonly prose?: Prose,
  ) {}

  /** The Frame as the bot is shown it. */
  show(frame: Frame): Frame {
    if (frame.turn > 0 && !this.prose) return frame;
    return { ...frame, ...(frame.turn === 0 && { options: this.options() }), ...this.wordsFor(frame) };
  }

  /** The fields that `--text` adds. */
  wordsFor(frame: Frame): Pick<Frame, 'text' | 'help'> {
    const { prose, ruleset } = this;
    if (!prose) return {};
    return { text: prose.textOf(frame), ...(frame.turn === 0 && { help: ruleset.presenter.rules(frame) }) };
  }

  /** The id that an answer stands for. It may be that of no choice. */
  choiceIn(answer: string, frame: Frame): string {
    return !this.prose || findChoice(frame, answer) ? answer : this.prose.choiceIn(answer, frame);
  }

  /** As the library takes them. */
  private options(): BotOptions {
    const { options, variant } = this.ruleset;
    return {
      ...options,
      rules: variant.rules,
      ...(options.difficulty && { difficulty: variant.difficulty }),
      ...(options.pack && { pack: JSON.parse(options.pack) }),
    };
  }
}
