import type { GameDefinition } from '../../engine/definition.js';
import { capitalised } from '../../engine/words.js';
import type { GameRequest } from '../launcher.js';
import type { Session } from '../session.js';
import type { Entries, Entry, TitleContext } from './context.js';

export function gameEntries(context: TitleContext): Entry[] {
  return context.games
    .filter(({ rules }) => rules === 'classic')
    .map(({ id, title, summary }, index) => ({
      id,
      hotkey: String(index + 1),
      label: title,
      detail: summary,
      async open() {
        const game = await pickRules(context, id);
        return game && begin(context, game);
      },
    }));
}

export const givenPackEntry: Entries = (context) => {
  const { given } = context.packs;
  if (!given) return [];
  return {
    id: 'given',
    hotkey: 'g',
    label: given.name,
    detail: given.summary,
    open: () => begin(context, given.game),
  };
};

export const packsEntry: Entries = (context) => ({
  id: 'packs',
  hotkey: 'p',
  label: 'Packs',
  detail: 'New monsters, places and stories',
  async open() {
    const packs = context.packs.shipped();
    const rows = packs.map(({ name, summary }) => ({ id: name, label: name, detail: summary }));
    const picked = await context.dialogs.pick({ title: 'Choose a pack', rows });
    const pack = packs.find(({ name }) => name === picked);
    return pack && begin(context, pack.game);
  },
});

export async function pickRules(
  { dialogs, games }: TitleContext,
  mode: string,
): Promise<GameDefinition | undefined> {
  const ruleSets = games.filter(({ id }) => id === mode);
  if (ruleSets.length < 2) return ruleSets[0];
  const rows = ruleSets.map(({ rules, summary }) => ({
    id: rules,
    label: capitalised(rules),
    detail: summary,
  }));
  const picked = await dialogs.pick({ title: `${ruleSets[0]?.title}: choose the rules`, rows });
  return ruleSets.find(({ rules }) => rules === picked);
}

/** Asks for each of the game's options that has a few values, and starts it. */
export async function begin(
  { dialogs, launcher, request }: TitleContext,
  game: GameDefinition,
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
    const value = await dialogs.pick({ title: `${game.title}: choose the ${name}`, rows });
    if (value === undefined) return undefined;
    // Naming the default would take the game out of the usual table of scores.
    if (!ranksApart || value !== values[0]?.id) options[name] = value;
  }
  return launcher.start(game.configure(options), asked);
}
