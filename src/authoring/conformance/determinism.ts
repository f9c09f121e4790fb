import { isDeepStrictEqual } from 'node:util';
import { isAvailable } from '../../engine/choices.js';
import { RejectedChoice } from '../../engine/errors.js';
import type { TurnBasedGame } from '../../engine/game.js';
import { Rng } from '../../engine/rng.js';
import { validated } from '../../engine/schema.js';
import { quoted } from '../../engine/words.js';
import type { Rule } from './rule.js';
import { JsonCopy } from './rule.js';

// The rules about what must leave a game just as it was.

const saying = (fault: string, found: string | undefined) => found && `${fault}: ${found}`;

export const SAME_GAME: Rule = {
  code: 'same-game',
  missesNoTurn: true,
  games: Infinity,
  advice:
    "Replays depend on this. Keep whatever changes inside the game, never in a variable outside its class. Change things only in an action's take(), never in actions(), draw(), view() or save(). Roll only with this.luck.",
  watch({ ruleset }) {
    let twin: TurnBasedGame;
    return ({ game, choice, shown, revealed, saved }, isWorthALook) => {
      if (choice) twin.play(choice);
      else twin = ruleset.start(game.settings);
      if (choice && !isWorthALook) return undefined;
      // Only one of the two is looked at, in case looking changes it.
      revealed();
      const { rng } = saved().live;
      if (!choice && rng.join() === ruleset.start({ seed: 'another' }).snapshot().rng.join())
        return 'Two seeds have the same dice';
      return saying('The same seed and choices gave another game', shown.differenceFrom(twin.frame()));
    };
  },
};

export const RESTORED: Rule = {
  code: 'restored',
  missesNoTurn: true,
  games: 12,
  closeGames: 2,
  compares: true,
  advice:
    'A value that changes during play is not being saved, or not being restored. Keep it in this.state. Or have save() return it, and read it back from this.state when the game is made.',
  watch({ ruleset }) {
    let restored: TurnBasedGame | undefined;
    return ({ choice, shown, saved }, isWorthALook) => {
      if (choice) restored?.play(choice);
      if (choice && !isWorthALook) return undefined;
      restored = ruleset.restore((restored ? new JsonCopy(restored.snapshot()) : saved()).copy());
      const found = shown.differenceFrom(restored.frame()) ?? saved().differenceFrom(restored.snapshot());
      return saying('Saving and resuming changed the game. In the resumed game', found);
    };
  },
};

export const REJECTED: Rule = {
  code: 'rejected',
  games: 6,
  compares: true,
  advice: 'Building the menu must change nothing.',
  watch:
    () =>
    ({ game, after, saved }) => {
      const before = saved();
      const refused = after.choices.filter((choice) => !isAvailable(choice)).map(({ id }) => id);
      const taken = ['no such choice', ...refused].find((id) => !rejects(game, id));
      if (taken) return `${quoted(taken)} was not refused`;
      return saying('A refused choice changed the game', before.differenceFrom(game.snapshot()));
    },
};

function rejects(game: TurnBasedGame, id: string): boolean {
  try {
    game.play(id);
    return false;
  } catch (error) {
    if (error instanceof RejectedChoice) return true;
    throw error;
  }
}

export const PLAIN_DATA: Rule = {
  code: 'plain-data',
  games: 6,
  advice: 'A Frame and a save must be copies, made only of what JSON can hold.',
  watch({ ruleset }) {
    let earlier: JsonCopy<unknown>[] = [];
    return ({ after, shown, saved }) => {
      const changed = earlier.map((sample) => sample.differenceFrom(sample.live)).find(Boolean);
      earlier = [shown, saved()];
      if (changed) return `Play changed an earlier Frame or save: ${changed}`;
      const copy = shown.copy();
      if (!isDeepStrictEqual(after, copy)) return 'A Frame is not plain data';
      const read = validated(ruleset.frameSchema, copy, 'A Frame');
      return saying('A Frame is not the same once read from a file', shown.differenceFrom(read));
    };
  },
};

export const REVEALED: Rule = {
  code: 'revealed',
  games: 9,
  compares: true,
  advice: 'Only draw(reveal) and view(reveal) may differ under --test, and they must change nothing.',
  watch:
    () =>
    ({ after, shown, revealed }) => {
      const view = { ...after.view, score: revealed().view.score };
      return saying('Revealing changed more than the view', shown.differenceFrom({ ...revealed(), view }));
    },
};

export const SECRETS: Rule = {
  code: 'secrets',
  games: 9,
  compares: true,
  advice: 'What the player is shown must not depend on the seed, the dice to come, or anything hidden.',
  watch({ ruleset, secrets }) {
    const rng = Rng.fromSeed('another', 'future').save();
    return ({ game, shown, revealed, saved }) => {
      if (shown.json.includes(game.settings.seed)) return 'A Frame holds the seed';
      const hidden = secrets === 'none' ? shown.differenceFrom(revealed()) : undefined;
      if (hidden) return `It was said to hide nothing, but once revealed ${hidden}`;
      const snapshot = { ...saved().copy(), rng };
      const other = ruleset.restore(typeof secrets === 'function' ? secrets(snapshot) : snapshot);
      return saying('A Frame reveals hidden information', shown.differenceFrom(other.frame()));
    };
  },
};
