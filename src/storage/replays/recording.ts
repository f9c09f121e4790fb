import { historyOf } from '../../app/history.js';
import type { Session } from '../../app/session.js';
import { REPLAY_LIMITS } from '../../engine/replay-limits.js';
import { counted, grouped } from '../../engine/words.js';
import { withChecksum } from '../disk/documents.js';
import { ifPossible } from '../disk/faults.js';
import { changesBetween } from './changes.js';
import { HEADER_BYTES, headerLine, type RecordedTurn } from './format.js';
import { ReplayScanner } from './scanner.js';

/** A replay in memory. It stops short of every limit, so it can always be read back. */
export class Recording {
  /** Those after the header. */
  readonly lines: string[] = [];
  /** Why it takes no more turns, as a clause. */
  stoppedBecause: string | undefined;
  private frame: unknown;
  private bytes = HEADER_BYTES;
  private frameCharacters = 0;
  private chain: string;
  private readonly pack: unknown;

  private constructor(
    private readonly gameId: string,
    { ruleset: { options } }: Session,
  ) {
    this.chain = gameId;
    this.pack = options.pack && JSON.parse(options.pack);
  }

  /**
   * The game so far. What `path` has recorded comes first, since the rules may have changed since;
   * where a kill has left it short, the choices are played again.
   */
  static of(gameId: string, session: Session, path?: string): Recording {
    const recorded = new Recording(gameId, session);
    if (path !== undefined) ifPossible(() => recorded.copy(new ReplayScanner(path), session));
    if (recorded.stoppedBecause || recorded.turns === session.frame.turn) return recorded;
    const history = session.frame.turn === 0 ? { opening: session.frame, steps: [] } : historyOf(session);
    if (!history) {
      recorded.stoppedBecause = "the game's earlier turns can't be recovered";
      return recorded;
    }
    const rebuilt = new Recording(gameId, session);
    rebuilt.add({ choice: undefined, frame: history.opening });
    for (const { choice, after } of history.steps) rebuilt.add({ choice, frame: after });
    return rebuilt;
  }

  /** Without even an opening Frame, it would make no valid file. */
  get isEmpty(): boolean {
    return this.lines.length === 0;
  }

  get turns(): number {
    return this.lines.length - 1;
  }

  header({ ruleset, game, marks, retriedAt }: Session): string {
    const { gameId, turns } = this;
    return headerLine({ gameId, mode: ruleset.id, settings: game.settings, marks, retriedAt, turns });
  }

  text(session: Session): string {
    return this.header(session) + this.lines.join('');
  }

  add(turn: RecordedTurn): void {
    if (this.stoppedBecause) return;
    const { text, checksum } = this.lineFor(turn);
    this.bytes += Buffer.byteLength(text) + 1;
    this.frameCharacters += JSON.stringify(turn.frame).length;
    this.stoppedBecause = this.limitPassedBy(text);
    if (this.stoppedBecause) return;
    this.lines.push(`${text}\n`);
    this.frame = turn.frame;
    this.chain = checksum;
  }

  private lineFor({ choice, frame }: RecordedTurn): { text: string; checksum: string } {
    if (this.isEmpty) return withChecksum({ pack: this.pack, frame }, this.chain);
    const line = withChecksum({ choice, changes: changesBetween(this.frame, frame) }, this.chain);
    // The changes to a long list can take more space than the list itself.
    return line.text.length > REPLAY_LIMITS.lineCharacters
      ? withChecksum({ choice, frame }, this.chain)
      : line;
  }

  private limitPassedBy(line: string): string | undefined {
    const { turns, lineCharacters, bytes, frameCharacters } = REPLAY_LIMITS;
    if (line.length > lineCharacters)
      return `a Frame is over the limit of ${grouped(lineCharacters)} characters`;
    if (this.turns === turns) return `a replay holds at most ${grouped(turns)} turns`;
    if (this.bytes > bytes || this.frameCharacters > frameCharacters)
      return 'the replay is at its size limit';
    return undefined;
  }

  /** Copies for as long as the file agrees with the session's choices. */
  private copy(scanner: ReplayScanner, { choices }: Session): void {
    for (const moment of scanner.moments()) {
      if (this.turns === choices.length || moment.choice !== choices[this.turns]) return;
      this.add(moment);
    }
  }
}

/** Undefined if the recording holds the whole game. */
export function stoppedMessage(
  path: string,
  { stoppedBecause, isEmpty, turns }: Recording,
): string | undefined {
  if (!stoppedBecause) return undefined;
  return isEmpty
    ? `The replay ${path} was not written, because ${stoppedBecause}.`
    : `The replay ${path} stops after ${counted(turns, 'turn')}, because ${stoppedBecause}.`;
}
