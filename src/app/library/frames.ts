import type { DungeonFrame } from '../../games/dungeon/classic/schema.js';
import type { DeepDungeonFrame } from '../../games/dungeon/deep/schema.js';
import type { QuestFrame } from '../../games/hero-quest/classic/schema.js';
import type { DeepQuestFrame } from '../../games/hero-quest/deep/schema.js';
import type { RaceFrame } from '../../games/monster-run/classic/schema.js';
import type { DeepRaceFrame } from '../../games/monster-run/deep/schema.js';

/** The Frame of each game. The build writes this type out in full, so that users need none of our packages. */
export type Frames = {
  'monster-run': Narrowed<RaceFrame, { treats: 0 | 1 | 2 }>;
  dungeon: Narrowed<
    DungeonFrame,
    { friendly: 'bugbear' | 'platypie' | 'emoo'; foes: 'octopod' | 'skeletor' }
  >;
  'hero-quest': Narrowed<
    QuestFrame,
    {
      tales: 'fantasy' | 'space' | 'zombie';
      potions: QuestPotion;
      supplies: QuestSupply;
      gear: QuestGear;
      weapons: 'dagger' | QuestWeapon;
      wares: QuestSupply | QuestGear | QuestWeapon;
      bosses: QuestBoss;
      foes: 'prowler' | 'darter' | 'brute' | 'shell' | 'stinger' | QuestBoss;
      moves: 'strike' | 'jab' | 'sweep' | 'slam' | 'lunge' | 'reel' | 'soar' | 'dive' | 'sprawl' | 'doom';
      decisions:
        | 'free-companion'
        | 'sell-companion'
        | 'pledge-share'
        | 'keep-share'
        | 'light-beacons'
        | 'lay-bait';
    }
  >;
};

/** The same under the deep rules, where an id is any text. */
export type DeepFrames = {
  'monster-run': Narrowed<DeepRaceFrame, { treats: number }>;
  'hero-quest': Narrowed<DeepQuestFrame, Record<string, string>>;
  dungeon: DeepDungeonFrame;
};

type QuestPotion = 'potion' | 'super-potion';
type QuestSupply = 'bomb' | QuestPotion | 'phoenix-down';
type QuestGear = 'satchel' | 'sandals' | 'breastplate';
type QuestWeapon = 'short-sword' | 'long-sword' | 'battle-axe';
type QuestBoss = 'giant' | 'duellist' | 'flier' | 'sleeper';

/** A schema's `Id` may be any row's. The released types list the built-in rows of each table, and must go on doing so. */
type Narrowed<T, Ids> = T extends string | number
  ? 'table' extends keyof T
    ? Ids[NonNullable<T['table']> & keyof Ids]
    : T
  : T extends readonly unknown[]
    ? { readonly [K in keyof T]: Narrowed<T[K], Ids> }
    : T extends object
      ? { readonly [K in keyof T as Narrowed<K, Ids> & PropertyKey]: Narrowed<T[K], Ids> }
      : T;
