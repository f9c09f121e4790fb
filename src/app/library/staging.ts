import { definitionOf } from '../../authoring/games/definition.js';
import { runGameModule } from '../../authoring/games/load.js';
import { isGamePath } from '../../authoring/games/mode.js';
import { mainExport } from '../../authoring/modules/load-module.js';
import { InputError } from '../../engine/errors.js';
import type { Ruleset } from '../../engine/ruleset.js';
import { quoted } from '../../engine/words.js';
import { definitionsFrom, fieldsFrom, rulesetFrom } from './arguments.js';

/** The Ruleset that a test means by a built-in game's id, the path of a module, or what `defineGame` gave. */
export function rulesetFor(game: unknown, { state, ...options }: Record<string, unknown>): Ruleset {
  if (typeof game === 'string' && !isGamePath(game)) {
    if (state !== undefined)
      throw new InputError('Only a game of your own takes a state. Use a pack to set up a built-in game.');
    return rulesetFrom(definitionsFrom(game), options);
  }
  const { file, exports } =
    typeof game === 'string' ? runGameModule(game) : { file: undefined, exports: game };
  return rulesetFrom([definitionOf(staged(mainExport(exports), state), { source: file })], options);
}

/** The same design, but with `state` laid over whatever it sets up. */
function staged(design: unknown, state: unknown): unknown {
  const { setUp } = Object(design);
  if (state === undefined || typeof setUp !== 'function') return design;
  const changes = fieldsFrom(state, 'The state must be an object, such as { room: 5 }.');
  return { ...Object(design), setUp: (luck: unknown) => withChanges(setUp(luck), changes) };
}

function withChanges(state: object, changes: object): object {
  const fields = Object.keys(state ?? {});
  const stranger = Object.keys(changes).find((field) => !fields.includes(field));
  if (stranger === undefined) return { ...state, ...changes };
  throw new InputError(
    `The option "state" has ${quoted(stranger)}, which setUp does not give. Its fields are: ${fields.join(', ')}.`,
  );
}
