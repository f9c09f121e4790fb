import { InputError } from '../engine/errors.js';
import type { Mode } from '../engine/ruleset.js';
import { canonical, listed, quoted } from '../engine/words.js';
import { MODES } from '../games/index.js';
import { suggestion } from '../ui/text/suggest.js';

export function findMode(typed: string): Mode {
  const mode = MODES.find(({ id }) => id === canonical(typed));
  if (mode) return mode;
  const ids = MODES.map(({ id }) => id);
  throw new InputError(
    `${quoted(typed)} is not a game.${suggestion(typed, ids) || ` Choose ${listed(ids, 'or')}.`}`,
  );
}
