import { RoutineRun } from '../../app/routine-run.js';
import type { Frame } from '../../engine/frame.js';
import type { Shortcut } from '../../engine/presenter.js';
import { canonical } from '../../engine/words.js';
import { spelling } from '../../text/spelling.js';
import { undecorated } from './literal.js';
import type { Reporter } from './reporter.js';

/** The screen's runs of choices, as lines: `explore`, or `travel` for a list and then `travel 2`. */
export class ShortcutRunner {
  private run: RoutineRun | undefined;

  /** A script must spell a shortcut out, so that no stray letter in one makes many moves. */
  constructor(
    private readonly reporter: Reporter,
    private readonly takesHotkeys: boolean,
  ) {}

  /** Whether the line names a shortcut. If so, its routine is started or its routines are listed. */
  obeys(line: string, frame: Frame): boolean {
    const [, name = '', number] = /^(.*?)-?(\d*)$/.exec(spelling(undecorated(line))) ?? [];
    const shortcut = this.reporter
      .shortcuts(frame)
      .find(({ hotkey, label }) => name === canonical(label) || (this.takesHotkeys && name === hotkey));
    if (!shortcut) return false;
    this.reporter.heard(line);
    const routine = 'routine' in shortcut ? shortcut.routine : shortcut.menu[Number(number) - 1];
    if (routine) this.run = new RoutineRun(routine);
    else this.reporter.tell(frame, this.listing(shortcut));
    return true;
  }

  /** The next choice of the run under way, if there is one. Only its news is told, not each step. */
  next(frame: Frame): string | undefined {
    const { run, reporter } = this;
    if (!run) return undefined;
    const { hasBegun } = run;
    const choice = run.next(frame);
    if (choice !== undefined && hasBegun) reporter.passing(frame);
    if (choice === undefined && !hasBegun) reporter.tell(frame, [run.excuse]);
    if (choice === undefined) this.run = undefined;
    return choice;
  }

  private listing(shortcut: Shortcut): string[] {
    const name = this.takesHotkeys ? shortcut.hotkey : shortcut.label.toLowerCase();
    return ('menu' in shortcut ? shortcut.menu : []).map(({ label, detail }, index) =>
      [`${name} ${index + 1}: ${label}`, detail].filter(Boolean).join(', '),
    );
  }
}
