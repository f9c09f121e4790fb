import type { GameDefinition } from '../engine/definition.js';
import { InputError } from '../engine/errors.js';
import type { Choice } from '../engine/frame.js';
import { checkedName } from '../engine/settings.js';
import { capitalised, counted, printable } from '../engine/words.js';
import type { Archive } from '../storage/archive.js';
import type { ReadableSlot, SlotSummary } from '../storage/saves/slot.js';
import type { Dialogs } from '../ui/menu.js';
import { isDailySeed } from '../ui/summaries.js';
import { clipped } from '../ui/text/width.js';
import { dailySeed } from './daily.js';
import { findMode } from './find-mode.js';
import type { GameFlags } from './flags.js';
import { launch, resume, type Sitting } from './launcher.js';
import { scoreLines, scoreTables } from './scores.js';

/** Gets from the player a game to play: a new one, or one to go on with. */
export class TitleMenu {
  private name: string;

  constructor(
    private readonly dialogs: Dialogs,
    private readonly archive: Archive,
    private readonly games: readonly GameDefinition[],
    private readonly flags: GameFlags,
  ) {
    this.name = checkedName(flags.name ?? archive.playerName.recall() ?? '');
  }

  /** Undefined if the player leaves without playing. */
  async pickGame(): Promise<Sitting | undefined> {
    let slots = this.archive.slots();
    for (let notice = damageNotice(slots); ; slots = this.archive.slots()) {
      const picked = await this.dialogs.pick({ title: 'Monster Quest', rows: this.rows(slots), notice });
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

  private rows(slots: readonly SlotSummary[]): Choice[] {
    const [latest, ...others] = this.unfinished(slots);
    const more = others.length > 0 ? `, or ${others.length} more` : '';
    return [
      ...(latest
        ? [{ id: 'continue', hotkey: 'c', label: 'Continue', detail: `${latest.detail}${more}` }]
        : []),
      ...this.games.map(gameRow),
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
        const rows = this.unfinished(this.archive.slots());
        const slot = rows.length === 1 ? rows[0]?.id : await this.dialogs.pick({ title: 'Continue', rows });
        return slot === undefined ? undefined : resume(slot);
      }
      case 'daily':
        return this.daily();
      case 'scores':
        await this.dialogs.read('High scores', scoreLines(scoreTables(this.archive, this.games), false));
        return undefined;
      case 'name':
        this.name = checkedName((await this.dialogs.askText('Type your name')) || this.name);
        this.archive.playerName.remember(this.name);
        return undefined;
      default:
        return this.begin(await findMode(picked), {});
    }
  }

  /** Today's game is taken up where it was left, rather than begun twice. */
  private async daily(): Promise<Sitting | undefined> {
    const id = await this.dialogs.pick({
      title: `Daily game, ${dailySeed()}`,
      rows: this.games.map(gameRow),
    });
    if (id === undefined) return undefined;
    const begun = this.resumable(this.archive.slots()).find(
      ({ mode, seed }) => mode === id && seed === dailySeed(),
    );
    return begun ? resume(begun.name) : this.begin(await findMode(id), { daily: true, seed: undefined });
  }

  private async begin(mode: GameDefinition, overrides: GameFlags): Promise<Sitting | undefined> {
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

  /** Flags that describe a new game would be lost on an old one, so with them there is none to offer. */
  private resumable(slots: readonly SlotSummary[]): ReadableSlot[] {
    const { seed, daily, test, save, record } = this.flags;
    if ([seed, daily, test, save, record].some((flag) => flag !== undefined)) return [];
    return slots.flatMap((slot) =>
      'problem' in slot || slot.status !== 'playing' || slot.inUse ? [] : slot,
    );
  }

  private unfinished(slots: readonly SlotSummary[]): Choice[] {
    return this.resumable(slots).map(({ name, mode, seed, turn, player }) => ({
      id: name,
      label: clipped(printable(name), 24),
      detail: `${this.games.find(({ id }) => id === mode)?.title}${isDailySeed(seed) ? ' daily' : ''}, turn ${turn}, ${clipped(player, 16)}`,
    }));
  }
}

function damageNotice(slots: readonly SlotSummary[]): string | undefined {
  const damaged = slots.filter((slot) => 'problem' in slot).length;
  return damaged > 0
    ? `${counted(damaged, 'save')} can't be read. Run monster-quest saves to see why.`
    : undefined;
}

function gameRow({ id, title, summary }: GameDefinition, index: number): Choice {
  return { id, hotkey: String(index + 1), label: title, detail: summary };
}
