import { entrantFrom, fieldsFrom, rulesetFrom } from '../../app/library/arguments.js';
import type { GameDefinition } from '../../engine/definition.js';
import { InputError, messageOf, RejectedChoice } from '../../engine/errors.js';
import type { Frame } from '../../engine/frame.js';
import type { TurnBasedGame } from '../../engine/game.js';
import type { Ruleset } from '../../engine/ruleset.js';
import { frameLine, jsonLine } from '../../ui/lines/json-reporter.js';
import { findGame } from '../find-game.js';
import { RefusedRequest, requestIn, type ServeRequest } from './request.js';

interface Table {
  readonly ruleset: Ruleset;
  readonly game: TurnBasedGame;
}

/** Answers each line of JSON with one, over game after game. Whatever is wrong with a line, it changes nothing. */
export class Server {
  private table: Table | undefined;
  /** A user's module would be run again each time that it was looked for. */
  private latest: { readonly key: string; readonly definition: GameDefinition } | undefined;

  /** Gives a promise only to start a game, whose rules may have to be loaded. */
  answer(line: string): string | Promise<string> {
    try {
      const request = requestIn(line);
      if (request.start !== undefined) return this.start(request.start, request);
      if (!this.table) throw new RefusedRequest('no-game', 'No game has been started.');
      if (request.play === undefined) return hinted(this.table);
      this.table.game.play(request.play);
      return shown(this.table, request);
    } catch (error) {
      return this.refuse(error);
    }
  }

  private async start(mode: string, request: ServeRequest): Promise<string> {
    try {
      const { seed, name, ...options } = fieldsFrom(request.options ?? {}, '"options" must be an object.');
      const definition = await this.definitionOf(mode, options.rules);
      const ruleset = rulesetFrom([definition], options);
      this.table = { ruleset, game: ruleset.start(entrantFrom(seed, name)) };
      return shown(this.table, request);
    } catch (error) {
      return this.refuse(error);
    }
  }

  private async definitionOf(mode: string, asked: unknown): Promise<GameDefinition> {
    const rules = typeof asked === 'string' ? asked : undefined;
    const key = JSON.stringify([mode, rules]);
    if (this.latest?.key !== key) this.latest = { key, definition: await findGame(mode, rules) };
    return this.latest.definition;
  }

  /** As in JSON mode, an error comes with the game as it stands. */
  private refuse(cause: unknown): string {
    const error = { code: codeOf(cause), message: messageOf(cause) };
    const game = this.table?.game;
    if (!game || error.code === 'failure') return jsonLine({ format: 1, error });
    return frameLine(game.frame(), game.settings.seed, { events: [], error });
  }
}

function shown({ ruleset, game }: Table, { hint }: ServeRequest): string {
  const frame = game.frame();
  return frameLine(frame, game.settings.seed, hint ? hintFor(frame, ruleset) : undefined);
}

function hinted({ ruleset, game }: Table): string {
  const frame = game.frame();
  if (frame.status !== 'playing') throw new RejectedChoice('game-over', 'The game is over.');
  return frameLine(frame, game.settings.seed, { events: [], ...hintFor(frame, ruleset) });
}

function hintFor(frame: Frame, { advisor }: Ruleset): object {
  return frame.status === 'playing' ? { hint: advisor.hint(frame) } : {};
}

function codeOf(error: unknown): string {
  if (error instanceof RefusedRequest || error instanceof RejectedChoice) return error.code;
  return error instanceof InputError ? 'bad-start' : 'failure';
}
