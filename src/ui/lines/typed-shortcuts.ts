import { RoutineRun } from '../../app/routine-run.js';
import type { Frame } from '../../engine/frame.js';
import type { Presenter } from '../../engine/presenter.js';
import { canonical } from '../../engine/words.js';
import type { TextReporter } from './text-reporter.js';

/**
 * The screen's shortcuts, for a person who types lines: `explore`, or `travel` for a list and then
 * `travel 2`. Scripts don't get them, so that a script is always its choices and nothing more.
 */
export class TypedShortcuts {
  private run: RoutineRun | undefined;

  constructor(
    private readonly presenter: Presenter,
    private readonly reporter: TextReporter,
  ) {}

  /** Starts the shortcut that `line` names, or lists its routines. False if it names none. */
  obey(line: string, frame: Frame): boolean {
    const [, name, number] = /^(.*?)-?(\d*)$/.exec(canonical(line)) ?? [];
    const shortcut = this.presenter
      .shortcuts(frame)
      .find(({ hotkey, label }) => name === hotkey || name === canonical(label));
    if (!shortcut) return false;
    this.reporter.heard(line);
    const routine = 'routine' in shortcut ? shortcut.routine : shortcut.menu[Number(number) - 1];
    if (routine) this.run = new RoutineRun(routine);
    else if ('menu' in shortcut) {
      const rows = shortcut.menu.map(({ label, detail }, index) =>
        [`${shortcut.hotkey} ${index + 1}: ${label}`, detail].filter(Boolean).join(', '),
      );
      this.reporter.tell(frame, rows);
    }
    return true;
  }

  /** The next choice of the run under way, if there is one. Only its news is told, not each step. */
  continueRun(frame: Frame): string | undefined {
    const { run } = this;
    if (!run) return undefined;
    const { hasBegun } = run;
    const choice = run.next(frame);
    if (choice !== undefined && hasBegun) this.reporter.passing(frame);
    if (choice === undefined && !hasBegun) this.reporter.tell(frame, [run.excuse]);
    if (choice === undefined) this.run = undefined;
    return choice;
  }
}
