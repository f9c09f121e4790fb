import type { GameDefinition } from '../../engine/definition.js';
import type { Choice } from '../../engine/frame.js';
import type { Dialogs } from '../dialogs.js';
import type { PastGame } from '../history.js';
import type { GameRequest, Launcher } from '../launcher.js';
import type { OfferedPacks } from '../offered-packs.js';
import type { Session } from '../session.js';
import type { ScoreEntry, SlotSummary, Store } from '../store.js';

/** What the title menu's entries have to work with. */
export interface Lobby {
  readonly dialogs: Dialogs;
  readonly launcher: Launcher;
  readonly store: Store;
  readonly games: readonly GameDefinition[];
  readonly packs: OfferedPacks;
  /** Throws an InputError unless the file is a sound replay. */
  readonly loadReplay: (path: string) => Promise<PastGame>;
  /** What the command line asks of the next game, with the player's name as it now stands. */
  request: GameRequest & { readonly name: string };
}

/** A row of the title menu, and what picking it does. */
export interface Entry extends Choice {
  /** Gives a game to play, or nothing to come back to the menu. An InputError is shown there. */
  open(): Promise<Session | undefined>;
}

/** Gives the rows that apply now, which may be none. It is asked each time that the menu is shown. */
export type Entries = (
  lobby: Lobby,
  slots: readonly SlotSummary[],
  scores: readonly ScoreEntry[],
) => Entry | readonly Entry[];
