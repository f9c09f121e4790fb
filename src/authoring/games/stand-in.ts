import { defineFromBlueprint, type GameDefinition } from '../../engine/definition.js';
import { InputError } from '../../engine/errors.js';
import { type Ending, type SavedGame, TurnBasedGame } from '../../engine/game.js';
import type { Ruleset } from '../../engine/ruleset.js';
import { isUserMode, titleOf } from './mode.js';
import { UserPresenter } from './presenter.js';
import { type UserFrame, type UserState, type UserView, userSchemas } from './schema.js';

/** A saved game that says how it stands, and offers nothing. */
class FrozenGame extends TurnBasedGame<UserFrame> {
  protected readonly phases = {};
  private readonly state: UserState;

  constructor(saved: SavedGame<UserState>) {
    super(saved, saved.state.ending ? 'over' : 'still');
    this.state = saved.state;
  }

  protected view(): UserView {
    return { score: this.state.score, goal: '', lines: [] };
  }

  protected ending(): Ending {
    if (!this.state.ending) throw new RangeError('The game is not over.');
    return this.state.ending;
  }

  protected save(): UserState {
    return this.state;
  }
}

/** A user's game without its code. Its saves and scores can be listed and its replays watched, but it can't be played. */
export function standInFor(mode: string): GameDefinition {
  const title = titleOf(mode);
  return defineFromBlueprint<UserFrame, undefined, UserState>({
    id: mode,
    title,
    summary: 'A game made with the kit',
    content: undefined,
    assemble: () => ({
      setUp() {
        throw codeNeeded(title);
      },
      createGame: (saved) => new FrozenGame(saved),
      schemas: userSchemas,
      presenter: new UserPresenter(),
    }),
  });
}

export function isStandIn({ id, source }: Ruleset): boolean {
  return isUserMode(id) && source === undefined;
}

/** Throws an InputError unless `game`, from a file, is the one that a save or a replay is of. */
export function refuseOtherGame(game: GameDefinition, recorded: Ruleset): void {
  if (game.id === recorded.id) return;
  throw new InputError(
    `${game.source} is the game ${game.title}, but this is a game of ${recorded.title}. Give its file with --game, or put its title back.`,
  );
}

export function codeNeeded(title: string): InputError {
  return new InputError(
    `${title} is a game in a file of its own, and a save or a replay can't choose what code is run. If you have that file and trust it, add --game FILE.`,
  );
}
