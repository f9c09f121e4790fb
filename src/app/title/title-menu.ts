import { InputError } from '../../engine/errors.js';
import { checkedName } from '../../engine/settings.js';
import { counted } from '../../engine/words.js';
import type { GameRequest } from '../launcher.js';
import type { Session } from '../session.js';
import type { ScoreEntry, SlotSummary } from '../store.js';
import type { Entries, TitleContext } from './context.js';
import { continueEntry } from './continue.js';
import { dailyEntry } from './daily-menu.js';
import { aboutTheGames } from './help.js';
import { gameEntries, givenPackEntry, packsEntry } from './new-game.js';
import { replaysEntry, scoresEntry } from './past-games.js';
import { keysEntry, nameEntry } from './preferences.js';
import { raceEntry } from './race-menu.js';
import { recordsEntry } from './records-menu.js';

/** In the order shown. The pointer starts on the first. */
const ENTRIES: readonly Entries[] = [
  givenPackEntry,
  continueEntry,
  gameEntries,
  packsEntry,
  dailyEntry,
  raceEntry,
  scoresEntry,
  replaysEntry,
  recordsEntry,
  nameEntry,
  keysEntry,
];

const QUIT = { id: 'quit', hotkey: 'q', label: 'Quit' };

/** Gets from the player a game to play: a new one, or one to go on with. */
export class TitleMenu {
  private readonly context: TitleContext;
  private lastRead: { count: number; scores: readonly ScoreEntry[] } | undefined;

  constructor(parts: Omit<TitleContext, 'request'>, request: GameRequest) {
    const name = checkedName(request.name ?? parts.store.playerName.recall() ?? '');
    this.context = { ...parts, request: { ...request, name } };
    parts.dialogs.help = aboutTheGames(parts.games);
  }

  /** Undefined if the player leaves without playing. */
  async pickGame(): Promise<Session | undefined> {
    const { dialogs, store } = this.context;
    let slots = store.slots();
    let picked: string | undefined;
    for (let notice = damageNotice(slots); ; slots = store.slots()) {
      const scores = this.scores();
      const entries = ENTRIES.flatMap((entriesOf) => entriesOf(this.context, slots, scores));
      picked = await dialogs.pick({
        title: 'Monster Quest',
        rows: [...entries, QUIT],
        notice,
        start: picked,
      });
      const entry = entries.find(({ id }) => id === picked);
      if (!entry) return undefined;
      notice = undefined;
      try {
        const session = await entry.open();
        if (session) return session;
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        notice = error.message;
      }
    }
  }

  /** They are read again only once a game has ended in another window. */
  private scores(): readonly ScoreEntry[] {
    const { store } = this.context;
    const count = store.scoreCount();
    if (this.lastRead?.count !== count) this.lastRead = { count, scores: store.allScores() };
    return this.lastRead.scores;
  }
}

function damageNotice(slots: readonly SlotSummary[]): string | undefined {
  const damaged = slots.filter((slot) => 'problem' in slot).length;
  return damaged > 0
    ? `${counted(damaged, 'save')} can't be read. Run monster-quest saves to see why.`
    : undefined;
}
