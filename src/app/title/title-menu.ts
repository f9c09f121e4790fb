import { checkedName } from '../../engine/settings.js';
import { counted } from '../../engine/words.js';
import type { GameRequest } from '../launcher.js';
import type { Session } from '../session.js';
import type { ScoreEntry, SlotSummary } from '../store.js';
import type { TitleContext } from './context.js';
import { continueEntries } from './continue.js';
import { dailyEntry } from './daily-menu.js';
import { browse, type EntryMenu } from './entry-menu.js';
import { gameEntries } from './game-menu.js';
import { aboutTheGames } from './help.js';
import { historyEntry } from './history-menu.js';
import { settingsEntry } from './settings-menu.js';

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
  pickGame(): Promise<Session | undefined> {
    return browse(this.context.dialogs, () => this.menu());
  }

  private menu(): EntryMenu {
    const { context } = this;
    const slots = context.store.slots();
    return {
      title: 'Monster Quest',
      rows: [
        ...continueEntries(context, slots),
        ...gameEntries(context),
        dailyEntry(context, slots, this.scores()),
        historyEntry(context),
        settingsEntry(context),
        QUIT,
      ],
      start: context.givenPack?.game.id,
      notice: damageNotice(slots),
    };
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
