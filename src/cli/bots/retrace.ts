import { type Mark, Session } from '../../app/session.js';
import type { PlayedGame } from '../../bots/match.js';
import type { Ruleset } from '../../engine/ruleset.js';
import type { Entrant } from '../../engine/settings.js';

/** A bot's game, played again from its seed and its choices, to be shown or recorded. */
export function sessionOf(
  ruleset: Ruleset,
  { seed, name, choices = [] }: Entrant & Pick<PlayedGame, 'choices'>,
  marks: readonly Mark[] = [],
): Session {
  return Session.start(ruleset, { seed, name }, marks).retrace(choices);
}
