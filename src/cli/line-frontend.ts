import { play } from '../app/loop.js';
import { PatientSaver } from '../app/patient-saver.js';
import { LineDialogs } from '../ui/lines/line-dialogs.js';
import { type LineManners, LinePlayer } from '../ui/lines/line-player.js';
import { LineReader } from '../ui/lines/line-reader.js';
import { Output } from '../ui/lines/output.js';
import type { DisplayFlags } from './flags.js';
import type { Frontend } from './frontend.js';
import { byKeyboard, openArchive, type Sitting } from './launcher.js';
import { warn } from './print.js';
import { reportingFor } from './reporter.js';
import { onStopSignal } from './signals.js';

/** Line mode and JSON mode. */
export class LineFrontend implements Frontend {
  private readonly input = new LineReader(process.stdin);
  private readonly output = new Output(process.stdout);
  readonly dialogs = new LineDialogs(this.input, this.output);

  constructor(private readonly flags: DisplayFlags) {
    // The reader hears of this through its own wait for input, if it is waiting.
    process.stdin.on('error', () => {});
    onStopSignal((reason) => process.stdin.destroy(reason));
  }

  async play(sitting: Sitting): Promise<'quit'> {
    const { session } = sitting;
    const typed = byKeyboard();
    const { seed } = session.game.settings;
    const { reporter, shortcuts } = reportingFor(session.ruleset, seed, this.output, this.flags, typed);
    const manners = {
      strict: this.flags.strict === true,
      shortcuts,
      ...(typed ? await typist(sitting) : SCRIPT),
    };
    await play(session, new LinePlayer(this.input, this.output, reporter, manners));
    return 'quit';
  }

  async close(): Promise<void> {
    // An open pipe would keep the process waiting after the game has ended.
    process.stdin.destroy();
  }
}

const SCRIPT: Omit<LineManners, 'strict'> = { save: (session) => session.flush(), epilogue: () => [] };

/** A person may play on while saving fails, and gets in words what the end screen would show. */
async function typist(sitting: Sitting): Promise<Omit<LineManners, 'strict'>> {
  const [{ epilogue, reportUnsaved }, archive] = await Promise.all([import('./farewell.js'), openArchive()]);
  const saver = new PatientSaver(sitting.session);
  return {
    save: () => {
      const known = saver.failure;
      saver.save();
      if (saver.failure && saver.failure !== known) warn(`Not saved! ${saver.failure}`);
    },
    epilogue: () => {
      if (!saver.failure) return epilogue(sitting, archive);
      reportUnsaved(saver.failure);
      return [];
    },
  };
}
