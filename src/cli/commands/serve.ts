import type { Command } from 'commander';
import { entrantFrom, fieldsFrom, rulesetFrom } from '../../app/library/arguments.js';
import { Briefing } from '../../bots/briefing.js';
import { BlockingLines } from '../../bots/processes/blocking-lines.js';
import type { GameDefinition } from '../../engine/definition.js';
import { InputError, messageOf, RejectedChoice } from '../../engine/errors.js';
import type { Frame } from '../../engine/frame.js';
import type { TurnBasedGame } from '../../engine/game.js';
import { isRecord } from '../../engine/plain-data.js';
import type { Ruleset } from '../../engine/ruleset.js';
import { grouped, quoted } from '../../engine/words.js';
import { findGame } from '../../storage/find-game.js';
import { openShippedPack } from '../../storage/packs/open-pack.js';
import { frameLine, jsonLine } from '../../ui/lines/json-reporter.js';
import { proseIf } from '../bot-prose.js';
import { BOTS_GROUP } from '../flags.js';

export function declare(program: Command): void {
  program
    .commandsGroup(BOTS_GROUP)
    .command('serve')
    .description('let a program play many games, with JSON lines on standard input and output')
    .option('--json', 'changes nothing: the answers are always JSON')
    .option('--text', 'add a text description to each answer, and accept choices in plain words')
    .action(serve);
}

async function serve({ text }: { text?: boolean }): Promise<void> {
  const lines = new BlockingLines(0, 1, LONGEST_REQUEST);
  const server = new Server(text);
  for (let line = lines.read(); line !== undefined; line = lines.read()) {
    // This takes off a byte order mark too.
    const request = line.trim();
    if (request === '') continue;
    const answer = server.answer(request);
    if (!lines.write(typeof answer === 'string' ? answer : await answer)) return;
  }
}

interface Table {
  readonly ruleset: Ruleset;
  readonly game: TurnBasedGame;
  readonly briefing: Briefing;
}

/** Answers each line of JSON with one, over game after game. Whatever is wrong with a line, it changes nothing. */
export class Server {
  private table: Table | undefined;
  /** A user's module would be run again, and a pack read again, each time that it was looked for. */
  private latest: { readonly key: string; readonly definition: GameDefinition } | undefined;

  constructor(private readonly givesText = false) {}

  /** Gives a promise only to start a game, since a user's may have to be loaded. */
  answer(line: string): string | Promise<string> {
    try {
      const request = requestIn(line);
      if (request.start !== undefined) return this.start(request.start, request);
      if (!this.table) throw new RefusedRequest('no-game', 'No game has been started.');
      if (request.play === undefined) return hinted(this.table);
      const { game, briefing } = this.table;
      game.play(this.givesText ? briefing.choiceIn(request.play, game.frame()) : request.play);
      return shown(this.table, request);
    } catch (error) {
      return this.refuse(error);
    }
  }

  private async start(mode: string, request: ServeRequest): Promise<string> {
    try {
      const { seed, name, ...options } = fieldsFrom(request.options ?? {}, '"options" must be an object.');
      const id = typeof options.pack === 'string' ? options.pack : undefined;
      const definition = await this.definitionOf(mode, options.rules, id);
      // A shipped pack has made the definition, and has chosen its rules.
      const rest = id === undefined ? options : { ...options, pack: undefined, rules: definition.rules };
      const ruleset = rulesetFrom([definition], rest);
      const briefing = new Briefing(ruleset, proseIf(this.givesText, ruleset));
      this.table = { ruleset, game: ruleset.start(entrantFrom(seed, name)), briefing };
      return shown(this.table, request);
    } catch (error) {
      return this.refuse(error);
    }
  }

  private async definitionOf(mode: string, asked: unknown, packId?: string): Promise<GameDefinition> {
    const rules = typeof asked === 'string' ? asked : undefined;
    const key = JSON.stringify([mode, rules, packId]);
    if (this.latest?.key === key) return this.latest.definition;
    const game = await findGame(mode, rules);
    const definition = packId === undefined ? game : openShippedPack(packId, { mode: game.id, rules }).game;
    this.latest = { key, definition };
    return definition;
  }

  /** As in JSON mode, an error comes with the game as it stands. */
  private refuse(cause: unknown): string {
    const error = { code: codeOf(cause), message: messageOf(cause) };
    if (!this.table || error.code === 'failure') return jsonLine({ format: 1, error });
    return lineFor(this.table, { ...this.table.game.frame(), events: [] }, { error });
  }
}

function shown(table: Table, { hint }: ServeRequest): string {
  const frame = table.game.frame();
  return lineFor(table, frame, hint ? hintFor(frame, table.ruleset) : {});
}

function hinted(table: Table): string {
  const frame = table.game.frame();
  if (frame.status !== 'playing') throw new RejectedChoice('game-over', 'The game is over.');
  return lineFor(table, { ...frame, events: [] }, hintFor(frame, table.ruleset));
}

function lineFor({ game, briefing }: Table, frame: Frame, extra: object): string {
  return frameLine(frame, game.settings.seed, { ...briefing.wordsFor(frame), ...extra });
}

function hintFor(frame: Frame, { advisor }: Ruleset): object {
  return frame.status === 'playing' ? { hint: advisor.hint(frame) } : {};
}

function codeOf(error: unknown): string {
  if (error instanceof RefusedRequest || error instanceof RejectedChoice) return error.code;
  return error instanceof InputError ? 'bad-start' : 'failure';
}

/** Room for the largest pack, however it is spaced and escaped. */
const LONGEST_REQUEST = 2_000_000;

const KEYS = ['start', 'options', 'play', 'hint'];
const FORMS = 'Send {"start":"dungeon","options":{"seed":"7"}}, {"play":"up"} or {"hint":true}.';

interface ServeRequest {
  readonly start?: string;
  readonly options?: unknown;
  readonly play?: string;
  readonly hint?: boolean;
}

/** A request that could be met at some other time, or that isn't one at all. */
class RefusedRequest extends Error {
  constructor(
    readonly code: 'bad-request' | 'no-game',
    problem: string,
  ) {
    super(`${problem} ${FORMS}`);
  }
}

/** Throws a RefusedRequest unless the line is a request to `serve`. */
function requestIn(line: string): ServeRequest {
  const request = parsed(line);
  const problem = problemWith(request);
  if (problem) throw new RefusedRequest('bad-request', problem);
  return Object(request);
}

function parsed(line: string): unknown {
  if (line.length > LONGEST_REQUEST)
    throw new RefusedRequest(
      'bad-request',
      `The line is longer than ${grouped(LONGEST_REQUEST)} characters.`,
    );
  try {
    return JSON.parse(line);
  } catch {
    throw new RefusedRequest('bad-request', `${quoted(line)} is not JSON.`);
  }
}

function problemWith(request: unknown): string | undefined {
  if (!isRecord(request)) return 'A request must be a JSON object.';
  for (const key in request) if (!KEYS.includes(key)) return `There is no request ${quoted(key)}.`;
  const { start, options, play, hint } = request;
  if (hint !== undefined && typeof hint !== 'boolean') return '"hint" must be true or false.';
  if (start !== undefined && play !== undefined)
    return '"start" and "play" must be sent as separate requests.';
  if (start !== undefined) return typeof start === 'string' ? undefined : '"start" takes the id of a game.';
  if (options !== undefined) return '"options" goes with "start".';
  if (play !== undefined) return typeof play === 'string' ? undefined : '"play" takes the id of a choice.';
  return hint ? undefined : 'The request asks for nothing. Give it "start", "play" or "hint".';
}
