import { type Advice, Advisor } from '../../engine/advisor.js';
import { canChoose } from '../../engine/choices.js';
import { copyOf } from '../../engine/plain-data.js';
import { quoted } from '../../engine/words.js';
import { type Design, hintSchema } from './answers.js';
import type { OwnFrame } from './schema.js';
import type { UsersCode } from './users-code.js';

/** Gives a user's `hint`, if the game has one. */
export class OwnAdvisor extends Advisor<OwnFrame> {
  constructor(
    private readonly design: Design,
    private readonly code: UsersCode,
  ) {
    super();
  }

  override advise(frame: OwnFrame): Advice {
    const { hint } = this.design;
    if (!hint) return super.advise(frame);
    const { choice, reason } = this.code.ask('hint()', hintSchema, () => hint(copyOf(frame)));
    if (canChoose(frame, choice)) return { choice, reason: () => reason };
    throw this.code.fault(
      `hint() chose ${quoted(choice)}, which is not the id of an action that can be taken now.`,
    );
  }
}
