import { isRecord } from '../../engine/plain-data.js';
import { grouped, quoted } from '../../engine/words.js';

/** Room for the largest pack, however it is spaced and escaped. */
export const LONGEST_REQUEST = 2_000_000;

const KEYS = ['start', 'options', 'play', 'hint'];
const FORMS = 'Send {"start":"dungeon","options":{"seed":"7"}}, {"play":"up"} or {"hint":true}.';

export interface ServeRequest {
  readonly start?: string;
  readonly options?: unknown;
  readonly play?: string;
  readonly hint?: boolean;
}

/** A request that could be met at some other time, or that isn't one at all. */
export class RefusedRequest extends Error {
  constructor(
    readonly code: 'bad-request' | 'no-game',
    problem: string,
  ) {
    super(`${problem} ${FORMS}`);
  }
}

/** Throws a RefusedRequest unless the line is a request to `serve`. */
export function requestIn(line: string): ServeRequest {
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
  if (!isRecord(request)) return 'A request is an object.';
  for (const key in request) if (!KEYS.includes(key)) return `There is no request ${quoted(key)}.`;
  const { start, options, play, hint } = request;
  if (hint !== undefined && typeof hint !== 'boolean') return '"hint" is true or false.';
  if (start !== undefined && play !== undefined) return '"start" and "play" go on lines of their own.';
  if (start !== undefined) return typeof start === 'string' ? undefined : '"start" takes the id of a game.';
  if (options !== undefined) return '"options" goes with "start".';
  if (play !== undefined) return typeof play === 'string' ? undefined : '"play" takes the id of a choice.';
  return hint ? undefined : 'The request asks for nothing.';
}
