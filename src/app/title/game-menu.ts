import type { GameDefinition } from '../../engine/definition.js';
import { capitalised } from '../../engine/words.js';
import type { OfferedPack, TitleContext } from './context.js';
import { browse, type Entry, type EntryMenu } from './entry-menu.js';
import { begin } from './new-game.js';
import { raceEntry } from './race-menu.js';

const GIVEN_PACK = 'given';

/** A row of the title menu for each game. It opens that game's own menu. */
export function gameEntries(context: TitleContext): Entry[] {
  const { given } = context.packs;
  return context.games
    .filter(({ rules }) => rules === 'classic')
    .map((game, index) => ({
      id: game.id,
      hotkey: String(index + 1),
      label: game.title,
      detail: given?.game.id === game.id ? `With your pack: ${given.name}` : game.summary,
      open: () => browse(context.dialogs, () => menuOf(context, game)),
    }));
}

/** The game's rule sets, its packs, and its rivals. */
function menuOf(context: TitleContext, classic: GameDefinition): EntryMenu {
  const { games, packs } = context;
  const isOfThisGame = ({ game }: OfferedPack) => game.id === classic.id;
  const entry = (id: string, label: string, detail: string, game: GameDefinition): Entry => ({
    id,
    label,
    detail,
    open: () => begin(context, game),
  });
  const packEntry = (id: string, { name, summary, game }: OfferedPack) =>
    entry(id, name, capitalised(summary ?? `a pack for the ${game.rules} rules`), game);
  const ruleSets = games.filter(({ id }) => id === classic.id);
  return {
    title: `${classic.title}: choose the rules, or a pack`,
    rows: [
      ...ruleSets.map((game) => entry(game.rules, capitalised(game.rules), game.summary, game)),
      ...(packs.given && isOfThisGame(packs.given) ? [packEntry(GIVEN_PACK, packs.given)] : []),
      ...packs
        .shipped()
        .filter(isOfThisGame)
        .map((pack) => packEntry(pack.name, pack)),
      ...(classic.takesRivals ? [raceEntry(context, classic)] : []),
    ],
    start: GIVEN_PACK,
  };
}
