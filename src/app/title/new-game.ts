import type { GameDefinition } from '../../engine/definition.js';
import type { Choice } from '../../engine/frame.js';
import { capitalised } from '../../engine/words.js';
import type { Adventure } from '../adventures.js';
import type { GameRequest } from '../launcher.js';
import type { Session } from '../session.js';
import type { TitleContext } from './context.js';

export function ruleSetRow({ rules, summary }: GameDefinition): Choice {
  return { id: rules, label: capitalised(rules), detail: summary };
}

/** Asks for each of the game's options that has a few values, and starts it. */
export async function begin(
  { dialogs, launcher, request }: TitleContext,
  { title, game }: Pick<Adventure, 'title' | 'game'>,
  overrides: GameRequest = {},
): Promise<Session | undefined> {
  const asked = { ...request, ...overrides };
  const options: Record<string, string> = {};
  for (const { name, valueName, values, ranksApart } of game.options) {
    if (!values || values.length < 2) continue;
    // A daily is the same game for everyone. A setting changes only its words.
    if (asked.daily && (ranksApart || name === 'difficulty')) continue;
    const rows = values.map(({ id, summary }) => ({
      id,
      label: capitalised(/^\d/.test(id) ? `${valueName} ${id}` : id),
      detail: summary,
    }));
    const value = await dialogs.pick({ title: `${title}: choose the ${name}`, rows });
    if (value === undefined) return undefined;
    // Naming the default would take the game out of the usual table of scores.
    if (!ranksApart || value !== values[0]?.id) options[name] = value;
  }
  return launcher.start(game.configure(options), asked);
}
