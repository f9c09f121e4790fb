import { placeOf } from '../../authoring/modules/place.js';
import { isScript, realFile, shortPath } from '../../authoring/modules/sources.js';
import { shortened } from '../../engine/words.js';
import type { BotFault } from '../fault.js';

const KEPT_CHARACTERS = 8000;

const ERROR_WORDS = /error|exception|panic|fatal|not found|denied/i;
/** Python names the innermost call last. Most other languages name it first, as `file:line`. */
const PYTHON_PLACE = /^\s*File "(.+)", line (\d+)/gm;
const OTHER_PLACE = /([^\s:("']+):(\d+)/g;
const LIBRARY = /[/\\](node_modules|site-packages|dist-packages|lib[/\\]python[\d.]+|Lib)[/\\]/;

/** The end of what a process has logged, which is all that there is to say why it died. */
export class LogTail {
  private text = '';

  add(text: string): void {
    this.text = (this.text + text).slice(-KEPT_CHARACTERS);
  }

  exitFault(status: number | null, signal: NodeJS.Signals | null): BotFault {
    if (status === 0)
      return { kind: 'exit', deed: 'exited', advice: 'It must go on reading Frames until its input ends.' };
    const deed = signal ? `was killed by ${signal}` : `exited with status ${status}`;
    return { kind: 'crash', deed, detail: this.reason, place: this.place };
  }

  /** The last line that looks like an error, or else the last of all. */
  private get reason(): string | undefined {
    const lines = this.text.split(/\r?\n/).filter((line) => line.trim());
    const line = lines.findLast((each) => /^\S/.test(each) && ERROR_WORDS.test(each)) ?? lines.at(-1);
    return line && shortened(line.trim(), 300);
  }

  /** The innermost line of a traceback that is in the bot's own files, such as `ada.py:12`. */
  get place(): string | undefined {
    const places = [...[...this.text.matchAll(PYTHON_PLACE)].reverse(), ...this.text.matchAll(OTHER_PLACE)];
    for (const [, path = '', line] of places) {
      const file = realFile(path);
      if (file && !isScript(file) && !LIBRARY.test(file)) return `${shortPath(file)}:${line}`;
    }
    return placeOf({ stack: this.text });
  }
}
