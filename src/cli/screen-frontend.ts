import { freshSeed } from '../app/fresh-seed.js';
import { play } from '../app/loop.js';
import { PatientSaver } from '../app/patient-saver.js';
import { Session } from '../app/session.js';
import { EndScreen, type Sequel } from '../ui/screen/end-screen.js';
import { ScreenDialogs } from '../ui/screen/screen-dialogs.js';
import { ScreenPlayer } from '../ui/screen/screen-player.js';
import { resultLine } from '../ui/summaries.js';
import type { Terminal } from '../ui/terminal/terminal.js';
import { farewell, reportUnsaved } from './farewell.js';
import type { GameFlags } from './flags.js';
import type { Frontend } from './frontend.js';
import { keep, openArchive, type Sitting } from './launcher.js';
import { openTerminal } from './open-terminal.js';
import { printLines } from './print.js';

/** Play on the full screen, from one game through its end screen to the next. */
export class ScreenFrontend implements Frontend {
  readonly dialogs: ScreenDialogs;
  private readonly terminal: Terminal;
  private latest: { readonly sitting: Sitting; readonly saver: PatientSaver } | undefined;

  constructor(private readonly flags: GameFlags) {
    this.terminal = openTerminal(flags);
    this.dialogs = new ScreenDialogs(this.terminal, flags.ascii === true);
  }

  async play(first: Sitting): Promise<'title' | 'quit'> {
    for (let sitting = first; ; ) {
      const { session, keeping } = sitting;
      const saver = new PatientSaver(session);
      const player = new ScreenPlayer(this.terminal, session, saver, this.flags.animation !== false);
      this.latest = { sitting, saver };
      await play(session, player);
      if (!session.isOver) return 'quit';
      const { entries } = (await openArchive()).scores(session.ruleset.id);
      const sequel = await new EndScreen(this.terminal, session, player.stage).ask(keeping?.gameId, entries);
      if (sequel === 'title' || sequel === 'quit') return sequel;
      sitting = await this.begin(sequel, sitting);
    }
  }

  async close(): Promise<void> {
    this.terminal.close();
    if (!this.latest) return;
    const { sitting, saver } = this.latest;
    const { frame, game } = sitting.session;
    if (saver.failure) reportUnsaved(saver.failure);
    const lines = [...(saver.failure ? [] : farewell(sitting)), resultLine(frame, game.settings.seed)];
    // After a hang-up there is nobody to tell, and that must not hide why the game stopped.
    await printLines(lines).catch(() => {});
  }

  /** A sequel takes over a named slot, but not the `--record` file, which holds the first game. */
  private begin(sequel: Exclude<Sequel, 'title' | 'quit'>, { session, keeping }: Sitting): Promise<Sitting> {
    const save = keeping?.namedSlot;
    if (typeof sequel === 'object') return keep(sequel.start(), { save });
    const { seed, name } = session.game.settings;
    const player = { seed: sequel === 'same-seed' ? seed : freshSeed(), name };
    return keep(Session.start(session.ruleset, player, session.reveals ? ['test'] : []), { save });
  }
}
