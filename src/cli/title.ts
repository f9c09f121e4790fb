import { InputError } from '../core/errors.js';
import type { Choice } from '../core/frame.js';
import type { Mode } from '../core/mode.js';
import { checkedName } from '../core/settings.js';
import { capitalised, counted, listed, printable } from '../core/words.js';
import { MODES } from '../games/index.js';
import type { Archive } from '../storage/archive.js';
import type { Dialogs } from '../ui/menu.js';
import { clipped } from '../ui/width.js';
import { dailySeed } from './daily.js';
import { findMode } from './find-mode.js';
import type { GameFlags } from './flags.js';
import { withFrontend } from './frontend.js';
import { byKeyboard, launch, openArchive, requestedSeed, resume, type Sitting } from './launcher.js';
import { scoreLines } from './scores.js';

export async function titleCommand(flags: GameFlags): Promise<void> {
  if (!byKeyboard() || flags.json) {
    const ids = MODES.map(({ id }) => id);
    throw new InputError(`The title menu needs a keyboard. Name a game to play: ${listed(ids, 'or')}.`);
  }
  // A bad flag is refused now, not after a trip through the menu.
  requestedSeed(flags);
  checkedName(flags.name ?? '');
  const archive = await openArchive();
  await withFrontend(flags, async (frontend) => {
    const sitting = await new TitleMenu(frontend.dialogs, archive, flags).pickGame();
    if (sitting) await frontend.play(sitting);
  });
}

class TitleMenu {
  private name: string;

  constructor(
    private readonly dialogs: Dialogs,
    private readonly archive: Archive,
    private readonly flags: GameFlags,
  ) {
    const [lastPlayer] = archive.slots().flatMap((slot) => ('player' in slot ? [slot.player] : []));
    this.name = checkedName(flags.name ?? lastPlayer ?? '');
  }

  /** Undefined if the player leaves without playing. */
  async pickGame(): Promise<Sitting | undefined> {
    for (let notice = this.damageNotice(); ; ) {
      const picked = await this.dialogs.pick({ title: 'Monster Quest', rows: this.rows(), notice });
      if (picked === undefined || picked === 'quit') return undefined;
      notice = undefined;
      try {
        const sitting = await this.obey(picked);
        if (sitting) return sitting;
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        notice = error.message;
      }
    }
  }

  private rows(): Choice[] {
    const [latest, ...others] = this.unfinished();
    const more = others.length > 0 ? `, or ${others.length} more` : '';
    return [
      ...(latest
        ? [{ id: 'continue', hotkey: 'c', label: 'Continue', detail: `${latest.detail}${more}` }]
        : []),
      ...MODES.map(gameRow),
      {
        id: 'daily',
        hotkey: 't',
        label: 'Daily game',
        detail: `The same for everyone today, ${dailySeed()}`,
      },
      { id: 'scores', hotkey: 'h', label: 'High scores' },
      { id: 'name', hotkey: 'n', label: 'Name', detail: this.name },
      { id: 'quit', hotkey: 'q', label: 'Quit' },
    ];
  }

  private async obey(picked: string): Promise<Sitting | undefined> {
    switch (picked) {
      case 'continue': {
        const rows = this.unfinished();
        const slot = rows.length === 1 ? rows[0]?.id : await this.dialogs.pick({ title: 'Continue', rows });
        return slot === undefined ? undefined : resume(slot);
      }
      case 'daily': {
        const id = await this.dialogs.pick({ title: `Daily game, ${dailySeed()}`, rows: MODES.map(gameRow) });
        return id === undefined ? undefined : this.begin(findMode(id), { daily: true, seed: undefined });
      }
      case 'scores':
        await this.dialogs.read('High scores', scoreLines(this.archive, MODES, false));
        return undefined;
      case 'name':
        this.name = checkedName((await this.dialogs.askText('Your name')) || this.name);
        return undefined;
      default:
        return this.begin(findMode(picked), {});
    }
  }

  private async begin(mode: Mode, overrides: GameFlags): Promise<Sitting | undefined> {
    const options: Record<string, string> = {};
    for (const { name, values } of mode.options) {
      if (!values) continue;
      const rows = values.map(({ id, summary }) => ({ id, label: capitalised(id), detail: summary }));
      const value = await this.dialogs.pick({ title: `${mode.title}: choose the ${name}`, rows });
      if (value === undefined) return undefined;
      options[name] = value;
    }
    return launch(mode, options, { ...this.flags, name: this.name, ...overrides });
  }

  private unfinished(): Choice[] {
    return this.archive.slots().flatMap((slot) => {
      if ('problem' in slot || slot.status !== 'playing' || slot.inUse) return [];
      const detail = `${findMode(slot.mode).title}, turn ${slot.turn}, ${clipped(slot.player, 16)}`;
      return [{ id: slot.name, label: clipped(printable(slot.name), 24), detail }];
    });
  }

  private damageNotice(): string | undefined {
    const damaged = this.archive.slots().filter((slot) => 'problem' in slot).length;
    return damaged > 0
      ? `${counted(damaged, 'save')} can't be read. Run monster-quest saves to see why.`
      : undefined;
  }
}

function gameRow({ id, title, summary }: Mode): Choice {
  return { id, label: title, detail: summary };
}
