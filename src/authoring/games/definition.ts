import { type Advice, Advisor } from '../../engine/advisor.js';
import { canChoose } from '../../engine/choices.js';
import { defineFromBlueprint, type GameDefinition } from '../../engine/definition.js';
import { copyOf } from '../../engine/plain-data.js';
import { quoted } from '../../engine/words.js';
import { shortPath } from '../modules/sources.js';
import { type Design, designSchema, hintSchema } from './answers.js';
import { checkedLuck } from './kit-checks.js';
import { modeOf } from './mode.js';
import { UserGame } from './play.js';
import { UserPresenter } from './presenter.js';
import { type UserFrame, type UserState, userSchemas } from './schema.js';
import { UserCode } from './user-code.js';

/** A user's game has the `source` that it was loaded from, and one in the registry has an `id`. */
interface Origin {
  readonly source?: string;
  readonly id?: string;
}

/** Makes what a user's module exports into a game like any other, or throws an InputError that says what it lacks. */
export function definitionOf(exported: unknown, { source, id }: Origin = {}): GameDefinition {
  const code = new UserCode(source ? shortPath(source) : (id ?? 'The game'));
  if (typeof exported !== 'object' || exported === null || !('game' in exported || 'title' in exported)) {
    throw code.fault(
      'It exports no game. End it with export default defineGame({ ... }), as the file that "monster-quest new game" writes does.',
    );
  }
  const design = code.ask('defineGame({ ... })', designSchema, () => exported);
  const rules = design.rules.filter(Boolean);
  const events = [{ type: 'goal', text: design.goal }, ...rules.map((text) => ({ type: 'said', text }))];
  return defineFromBlueprint<UserFrame, undefined, UserState>({
    id: id ?? modeOf(design.title),
    title: design.title,
    summary: design.goal,
    source,
    content: undefined,
    assemble: () => ({
      setUp: (_, world) => ({
        state: { saved: code.askForData('setUp()', () => design.setUp(checkedLuck(() => world))), score: 0 },
        events,
      }),
      createGame: (saved, luck) => new UserGame(design, code, saved, luck),
      schemas: userSchemas,
      presenter: new UserPresenter(rules),
      advisor: new UserAdvisor(design, code),
    }),
  });
}

/** Gives a user's `hint`, if the game has one. */
class UserAdvisor extends Advisor<UserFrame> {
  constructor(
    private readonly design: Design,
    private readonly code: UserCode,
  ) {
    super();
  }

  override advise(frame: UserFrame): Advice {
    const { hint } = this.design;
    if (!hint) return super.advise(frame);
    const { choice, reason } = this.code.ask('hint()', hintSchema, () => hint(copyOf(frame)));
    if (canChoose(frame, choice)) return { choice, reason: () => reason };
    throw this.code.fault(
      `hint() chose ${quoted(choice)}, which is not the id of an action that can be taken now.`,
    );
  }
}
