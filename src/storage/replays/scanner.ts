import { REPLAY_LIMITS } from '../../engine/replay-limits.js';
import type { Settings } from '../../engine/settings.js';
import { counted } from '../../engine/words.js';
import { ANY_LINE_END, LineSplitter } from '../../text/line-splitter.js';
import { isIntact, parseFields } from '../disk/documents.js';
import { FileFault } from '../disk/faults.js';
import { readText } from '../disk/reading.js';
import { withChanges } from './changes.js';
import { parseHeader, type RecordedTurn, type ReplayHeader, tooMuch } from './format.js';

/** Goes through a replay's lines, checking all that can be checked without knowing the game. */
export class ReplayScanner {
  readonly header: ReplayHeader;
  /** Where the scan has got to, for messages. The header is line 1. */
  line = 1;
  private readonly text: string;

  constructor(path: string) {
    this.text = readText(path, REPLAY_LIMITS.bytes);
    this.header = parseHeader(this.text);
  }

  /** What the game was started with, its pack included. */
  settings(): Settings {
    const { settings, gameId } = this.header;
    if (settings.options.pack === undefined) return settings;
    const [, opening] = linesIn(this.text);
    const fields = parseFields(opening?.text.slice(0, REPLAY_LIMITS.lineCharacters) ?? '');
    if (!fields || !isIntact(fields, gameId)) throw new FileFault('its pack is missing, edited or damaged');
    return { ...settings, options: { ...settings.options, pack: JSON.stringify(fields.pack ?? null) } };
  }

  /** Goes through the whole file and keeps nothing, so a bad one is refused quickly and in little memory. */
  check(): void {
    const moments = this.moments();
    while (!moments.next().done);
  }

  /** The opening, then each turn. Throws a FileFault on reaching a line that is invalid. */
  *moments(): Generator<RecordedTurn> {
    const lines = linesIn(this.text);
    lines.next();
    this.line = 1;
    let chain = this.header.gameId;
    let frame: unknown;
    let characters = 0;
    let turn = 0;
    for (const { text, isUnended } of lines) {
      this.line++;
      if (text.length > REPLAY_LIMITS.lineCharacters)
        throw tooMuch('characters a line', REPLAY_LIMITS.lineCharacters);
      const fields = parseFields(text);
      // Its writer was killed in the middle of a turn that the header never promised.
      if (!fields && isUnended && turn > this.header.turns) return;
      if (!fields) throw new FileFault(isUnended ? 'it is cut short' : 'it is damaged');
      if (!isIntact(fields, chain))
        throw new FileFault('it has been edited or damaged (the checksum is wrong)');
      if (turn++ > REPLAY_LIMITS.turns) throw tooMuch('turns', REPLAY_LIMITS.turns);
      chain = String(fields.checksum);
      frame = fields.frame ?? withChanges(frame, fields.changes);
      characters += JSON.stringify(frame ?? null).length;
      if (characters > REPLAY_LIMITS.frameCharacters)
        throw tooMuch('characters of Frames', REPLAY_LIMITS.frameCharacters);
      yield { choice: typeof fields.choice === 'string' ? fields.choice : undefined, frame };
    }
    if (turn <= this.header.turns) {
      throw new FileFault(`it is cut short here, and should hold ${counted(this.header.turns, 'turn')}`);
    }
  }
}

/** The lines that are not blank. Only the last can lack its line end. */
function* linesIn(whole: string): Generator<{ text: string; isUnended: boolean }> {
  const lines = new LineSplitter(ANY_LINE_END);
  lines.add(whole);
  for (let line = lines.take(); line !== undefined; line = lines.take()) {
    if (line.trim()) yield { text: line.trimStart(), isUnended: false };
  }
  const rest = lines.takeRest()?.trimStart();
  if (rest) yield { text: rest, isUnended: true };
}
