import { isDeepStrictEqual } from 'node:util';
import { isAvailable } from '../engine/choices.js';
import { copyOf } from '../engine/copy.js';
import { RejectedChoice } from '../engine/errors.js';
import type { TurnBasedGame } from '../engine/game.js';
import { Rng } from '../engine/rng.js';
import { validated } from '../engine/schema.js';
import { quoted } from '../engine/words.js';
import { difference } from './difference.js';
import type { Rule } from './rule.js';

// The rules about what must leave a game just as it was.

const saying = (fault: string, found: string | undefined) => found && `${fault}: ${found}`;

export const SAME_GAME: Rule = {
  code: 'same-game',
  games: Infinity,
  advice:
    "Replays rest on this. Keep whatever changes inside the game, never in a variable outside its class. Change things only in an action's take(), never in actions(), draw(), view() or save(). Roll only with this.luck.",
  watch({ ruleset }) {
    let twin: TurnBasedGame;
    return ({ game, choice, after }) => {
      if (choice) twin.play(choice);
      else twin = ruleset.start(game.settings);
      // Only one of the two is looked at, in case looking changes it.
      game.frame(true);
      const { rng } = game.snapshot();
      if (!choice && !difference(rng, ruleset.start({ seed: 'another' }).snapshot().rng))
        return 'Two seeds have the same dice';
      return saying('The same seed and choices gave another game', difference(after, twin.frame()));
    };
  },
};

export const RESTORED: Rule = {
  code: 'restored',
  games: 12,
  compares: true,
  advice:
    'Something that play changes is left out of the save. Keep it in this.state, or add it to what save() gives and read it back from this.state when the game is made.',
  watch({ ruleset }) {
    let restored: TurnBasedGame | undefined;
    return ({ game, choice, after }) => {
      if (choice) restored?.play(choice);
      restored = ruleset.restore(copyOf((restored ?? game).snapshot()));
      const found = difference(after, restored.frame()) ?? difference(game.snapshot(), restored.snapshot());
      return saying('A game that was saved and resumed is not the same', found);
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
    ({ game, after }) => {
      const saved = copyOf(game.snapshot());
      const refused = after.choices.filter((choice) => !isAvailable(choice)).map(({ id }) => id);
      const taken = ['no such choice', ...refused].find((id) => !rejects(game, id));
      if (taken) return `${quoted(taken)} was not refused`;
      return saying('A refused choice changed the game', difference(saved, game.snapshot()));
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
    let earlier: { live: unknown; copy: unknown } | undefined;
    return ({ game, after }) => {
      const changed = difference(earlier?.copy, earlier?.live);
      const live = { frame: after, snapshot: game.snapshot() };
      const copy = copyOf(live);
      earlier = { live, copy };
      if (changed) return `Play changed an earlier Frame or save: ${changed}`;
      if (after.turn % 10 === 0 && !isDeepStrictEqual(after, copy.frame)) return 'A Frame is not plain data';
      const read = validated(ruleset.frameSchema, copy.frame, 'A Frame');
      return saying('A Frame is not the same once read from a file', difference(after, read));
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
    ({ game, after }) => {
      const revealed = game.frame(true);
      const found = difference(after, { ...revealed, view: { ...after.view, score: revealed.view.score } });
      return saying('Revealing changed more than the view', found);
    },
};

export const SECRETS: Rule = {
  code: 'secrets',
  games: 9,
  compares: true,
  advice: 'What the player is shown must not depend on the seed, the dice to come, or anything hidden.',
  watch({ ruleset, secrets }) {
    const rng = Rng.fromSeed('another', 'future').save();
    return ({ game, after }) => {
      if (JSON.stringify(after).includes(game.settings.seed)) return 'A Frame holds the seed';
      const hidden = secrets === 'none' ? difference(after, game.frame(true)) : undefined;
      if (hidden) return `It was said to hide nothing, but once revealed ${hidden}`;
      const snapshot = { ...copyOf(game.snapshot()), rng };
      const other = ruleset.restore(typeof secrets === 'function' ? secrets(snapshot) : snapshot);
      return saying('A Frame gives a secret away', difference(after, other.frame()));
    };
  },
};
