import { historyOf } from '../../app/history.js';
import { MOST_RECORDED_TURNS, type Session } from '../../app/session.js';
import { ifPossible } from '../disk/faults.js';
import { seal } from '../disk/seal.js';
import { changesBetween } from './changes.js';
import {
  FRAME_CHARACTERS,
  HEADER_BYTES,
  LINE_CHARACTERS,
  REPLAY_BYTES,
  type RecordedTurn,
} from './format.js';
import { ReplayScanner } from './scanner.js';

/** The lines of a replay after its header. It stops short of every limit, so it can always be read back. */
export class Tape {
  readonly lines: string[] = [];
  private frame: unknown;
  private bytes = HEADER_BYTES;
  private characters = 0;
  private stopped = false;
  private chain: string;
  private readonly pack: unknown;

  private constructor(gameId: string, { ruleset: { options } }: Session) {
    this.chain = gameId;
    this.pack = options.pack && JSON.parse(options.pack);
  }

  /**
   * The game so far. What `path` has recorded comes first, since the rules may have changed since;
   * where a kill has left it short, the choices are played again. Undefined if neither gives anything.
   */
  static of(gameId: string, session: Session, path?: string): Tape | undefined {
    const recorded = new Tape(gameId, session);
    if (path !== undefined) ifPossible(() => recorded.copy(new ReplayScanner(path), session));
    if (recorded.stopped || recorded.turns === session.frame.turn) return recorded;
    const history = session.frame.turn === 0 ? { opening: session.frame, steps: [] } : historyOf(session);
    if (!history) {
      recorded.stopped = true;
      return recorded.lines.length > 0 ? recorded : undefined;
    }
    const rebuilt = new Tape(gameId, session);
    rebuilt.add({ choice: undefined, frame: history.opening });
    for (const { choice, after } of history.steps) rebuilt.add({ choice, frame: after });
    return rebuilt;
  }

  get turns(): number {
    return this.lines.length - 1;
  }

  add({ choice, frame }: RecordedTurn): void {
    if (this.stopped) return;
    const fields =
      this.lines.length === 0
        ? { pack: this.pack, frame }
        : { choice, changes: changesBetween(this.frame, frame) };
    const { text, checksum } = seal(fields, this.chain);
    this.bytes += Buffer.byteLength(text) + 1;
    this.characters += JSON.stringify(frame).length;
    this.stopped =
      this.turns === MOST_RECORDED_TURNS ||
      text.length > LINE_CHARACTERS ||
      this.bytes > REPLAY_BYTES ||
      this.characters > FRAME_CHARACTERS;
    if (this.stopped) return;
    this.lines.push(`${text}\n`);
    this.frame = frame;
    this.chain = checksum;
  }

  /** Copies for as long as the recording agrees with the session's choices. */
  private copy(scanner: ReplayScanner, { choices }: Session): void {
    for (const moment of scanner.moments()) {
      if (this.turns === choices.length || moment.choice !== choices[this.turns]) return;
      this.add(moment);
    }
  }
}
