/** The most that each input may hold. All are far above real use. */
export const LIMITS = {
  lineCharacters: 4096,
  nameCharacters: 40,
  seedCharacters: 200,
  slotCharacters: 60,
  boardTiles: 1000,
  rejectedLinesInARow: 1000,
  /** A longer game still plays and saves, but its replay stops here. */
  recordedTurns: 50_000,
  saveBytes: 2 * 1024 * 1024,
  replayBytes: 32 * 1024 * 1024,
  simulatedGames: 10_000_000,
} as const;
