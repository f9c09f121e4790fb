import { codeNeeded, isStandIn, refuseOtherGame } from '../../authoring/games/stand-in.js';
import { InputError } from '../../engine/errors.js';
import type { Step } from '../../engine/review.js';
import { quoted } from '../../engine/words.js';
import { gameRecordedIn } from '../../storage/replays/format.js';
import type { Replay } from '../../storage/replays/reader.js';
import { commandIn } from '../../ui/lines/line-reader.js';
import { literally } from '../../ui/lines/literal.js';
import { openArchive } from '../assemble.js';
import { findOwnGame } from '../find-game.js';

/** The path that was typed to start the game of this replay, if that was on this machine. */
async function sourceOfReplay(path: string): Promise<string | undefined> {
  const gameId = gameRecordedIn(path);
  const archive = await openArchive().catch(() => undefined);
  return gameId && archive?.sources.recall(gameId);
}

/** The replay with rules that can be played, which for a user's game means its code. `typed` is `--game`. */
export async function withRules(replay: Replay, path: string, typed: string | undefined): Promise<Replay> {
  if (typed === undefined && !isStandIn(replay.ruleset)) return replay;
  const source = typed ?? (await sourceOfReplay(path));
  if (source === undefined) throw codeNeeded(replay.ruleset.title);
  const game = await findOwnGame(source);
  refuseOtherGame(game, replay.ruleset);
  return { ...replay, ruleset: game.configure() };
}

/** The MODE that starts the replay's game again. */
export async function modeToType({ ruleset }: Replay, path: string): Promise<string> {
  if (!isStandIn(ruleset)) return ruleset.source ?? ruleset.id;
  return (await sourceOfReplay(path)) ?? './GAME.ts';
}

/** The replay's choices, as lines that take them again. */
export function scriptLines({ steps }: Replay): string[] {
  return steps.map(lineFor);
}

/** The choice's id. A user's game may have an id that a script would misread, and then its row or another name is used. */
function lineFor({ before: { choices, turn }, choice: id }: Step): string {
  const row = choices.findIndex((choice) => choice.id === id);
  const choice = choices[row];
  if (!choice) return id;
  const names = [id, `${row + 1}`, choice.hotkey ?? id, choice.label, ...(choice.aliases ?? [])];
  const line = names.find((name) => commandIn(name) === name && literally(name, choices) === choice);
  if (line) return line;
  throw new InputError(
    `No line of a script can take ${quoted(id)} on turn ${turn + 1}. Run check on the game to see why.`,
  );
}
