import { canChoose } from '../../engine/choices.js';
import type { GameDefinition } from '../../engine/definition.js';
import { InputError } from '../../engine/errors.js';
import type { Ruleset } from '../../engine/ruleset.js';
import { counted } from '../../engine/words.js';
import { readReplay } from './reader.js';

const ADVICE = 'Play what you are checking with --record FILE, and win.';

/**
 * Throws an InputError unless the replay at `path` proves that `checked` can be won, and otherwise says how. Anyone
 * can edit a file, so nothing that it says of the result is trusted: its choices are played again.
 */
export function proofOfWin(path: string, checked: Ruleset, games: readonly GameDefinition[]): string {
  const { ruleset, settings, steps } = readReplay(path, games, ADVICE);
  const refusal = (why: string) => new InputError(`${path} does not prove a win, because ${why}. ${ADVICE}`);
  if (ruleset.id !== checked.id) throw refusal(`it is a game of ${ruleset.title}`);
  const [rules, checkedRules] = [ruleset, checked].map(({ options }) => options.rules ?? 'classic');
  if (rules !== checkedRules)
    throw refusal(`it was played by the ${rules} rules, and not the ${checkedRules} ones`);
  if (ruleset.options.pack !== checked.options.pack)
    throw refusal(
      ruleset.options.pack
        ? 'it was played with a different pack, or the pack has changed'
        : 'it was played with no pack',
    );
  if (ruleset.options.board !== undefined) throw refusal('it was played on a --board of its own');
  const game = ruleset.start(settings);
  for (const { choice, after } of steps) {
    if (!canChoose(game.frame(), choice)) throw refusal(`its choice on turn ${after.turn} can't be made now`);
    game.play(choice);
  }
  const { status } = game.frame();
  if (status !== 'won') throw refusal(status === 'lost' ? 'its choices lose' : 'its game is unfinished');
  return `the choices in ${path} win in ${counted(steps.length, 'turn')}`;
}
