import type { DungeonFrame } from '../../games/dungeon/classic/schema.js';
import type { DeepDungeonFrame } from '../../games/dungeon/deep/schema.js';
import type { QuestFrame } from '../../games/hero-quest/classic/schema.js';
import type { DeepQuestFrame } from '../../games/hero-quest/deep/schema.js';
import type { RaceFrame } from '../../games/monster-run/classic/schema.js';
import type { DeepRaceFrame } from '../../games/monster-run/deep/schema.js';

/** The Frame of each game. The build writes this type out in full, so that users need none of our packages. */
export type Frames = { 'monster-run': RaceFrame; dungeon: DungeonFrame; 'hero-quest': QuestFrame };

/** The same under the deep rules. */
export type DeepFrames = {
  'monster-run': DeepRaceFrame;
  'hero-quest': DeepQuestFrame;
  dungeon: DeepDungeonFrame;
};
