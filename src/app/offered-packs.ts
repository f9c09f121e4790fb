import type { GameDefinition } from '../engine/definition.js';

/** A pack that the title menu can start. */
export interface OfferedPack {
  readonly name: string;
  readonly summary: string;
  /** Made of the pack's content. */
  readonly game: GameDefinition;
}

export interface OfferedPacks {
  /** The one that `--pack` named. */
  readonly given?: OfferedPack | undefined;
  /** Those that come with the games. They are read only when the player asks to see them. */
  shipped(): Promise<readonly OfferedPack[]>;
}
