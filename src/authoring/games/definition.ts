import { defineFromBlueprint, type GameDefinition } from '../../engine/definition.js';
import { shortPath } from '../modules/sources.js';
import { OwnAdvisor } from './advisor.js';
import { designSchema } from './answers.js';
import { checkedLuck } from './checked-luck.js';
import { modeOf } from './mode.js';
import { OwnPlay } from './play.js';
import { OwnPresenter } from './presenter.js';
import { type OwnFrame, type OwnState, ownSchemas } from './schema.js';
import { UsersCode } from './users-code.js';

/** A user's game has the `source` that it was loaded from, and one in the registry has an `id`. */
interface Origin {
  readonly source?: string;
  readonly id?: string;
}

/** Makes what a user's module exports into a game like any other, or throws an InputError that says what it lacks. */
export function definitionOf(exported: unknown, { source, id }: Origin = {}): GameDefinition {
  const code = new UsersCode(source ? shortPath(source) : (id ?? 'The game'));
  if (typeof exported !== 'object' || exported === null || !('game' in exported || 'title' in exported)) {
    throw code.fault(
      'It exports no game. End it with export default defineGame({ ... }), as the file that "monster-quest new game" writes does.',
    );
  }
  const design = code.ask('defineGame({ ... })', designSchema, () => exported);
  const rules = design.rules.filter(Boolean);
  const events = [{ type: 'goal', text: design.goal }, ...rules.map((text) => ({ type: 'said', text }))];
  return defineFromBlueprint<OwnFrame, undefined, OwnState>({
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
      createGame: (saved, luck) => new OwnPlay(design, code, saved, luck),
      schemas: ownSchemas,
      presenter: new OwnPresenter(rules),
      advisor: new OwnAdvisor(design, code),
    }),
  });
}
