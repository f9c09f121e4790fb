import type { GameDefinition } from '../engine/definition.js';
import { InputError } from '../engine/errors.js';
import type { Choice } from '../engine/frame.js';
import { checkedName } from '../engine/settings.js';
import { titleWith } from '../engine/variant.js';
import { capitalised, counted, printable } from '../engine/words.js';
import { titleOf } from '../own-games/mode.js';
import { clipped } from '../ui/text/width.js';
import type { Dialogs } from './dialogs.js';
import type { GameRequest, Launcher } from './launcher.js';
import type { OfferedPacks } from './offered-packs.js';
import { scoreLines, scoreTables } from './score-table.js';
import { dailySeed, isDailySeed } from './seeds.js';
import type { Session } from './session.js';
import type { ReadableSlot, SlotSummary, Store } from './store.js';
import { KEY_SETS, WALKING_KEYS, walkingKeysNamed } from './walking-keys.js';

/** Gets from the player a game to play: a new one, or one to go on with. */
export class TitleMenu {
  private name: string;

  constructor(
    private readonly dialogs: Dialogs,
    private readonly launcher: Launcher,
    private readonly store: Store,
    private readonly games: readonly GameDefinition[],
    private readonly packs: OfferedPacks,
    private readonly request: GameRequest,
  ) {
    this.name = checkedName(request.name ?? store.playerName.recall() ?? '');
  }

  /** Undefined if the player leaves without playing. */
  async pickGame(): Promise<Session | undefined> {
    let slots = this.store.slots();
    for (let notice = damageNotice(slots); ; slots = this.store.slots()) {
      const picked = await this.dialogs.pick({ title: 'Monster Quest', rows: this.rows(slots), notice });
      if (picked === undefined || picked === 'quit') return undefined;
      notice = undefined;
      try {
        const session = await this.obey(picked);
        if (session) return session;
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        notice = error.message;
      }
    }
  }

  private rows(slots: readonly SlotSummary[]): Choice[] {
    const [latest, ...others] = this.unfinished(slots);
    const keys = this.dialogs.keyboard?.walkingKeys;
    const more = others.length > 0 ? `, or ${others.length} more` : '';
    const { given } = this.packs;
    return [
      ...(given ? [{ id: 'given', label: given.name, detail: given.summary }] : []),
      ...(latest
        ? [{ id: 'continue', hotkey: 'c', label: 'Continue', detail: `${latest.detail}${more}` }]
        : []),
      ...this.gameRows(),
      { id: 'packs', hotkey: 'p', label: 'Packs', detail: 'New monsters, places and stories' },
      {
        id: 'daily',
        hotkey: 't',
        label: 'Daily game',
        detail: `The same for everyone today, ${dailySeed()}`,
      },
      { id: 'scores', hotkey: 'h', label: 'High scores' },
      { id: 'name', hotkey: 'n', label: 'Name', detail: this.name },
      ...(keys
        ? [{ id: 'keys', hotkey: 'k', label: 'Keys', detail: `Walk with ${KEY_SETS[keys].label}` }]
        : []),
      { id: 'quit', hotkey: 'q', label: 'Quit' },
    ];
  }

  private async obey(picked: string): Promise<Session | undefined> {
    switch (picked) {
      case 'continue': {
        const rows = this.unfinished(this.store.slots());
        const slot = rows.length === 1 ? rows[0]?.id : await this.dialogs.pick({ title: 'Continue', rows });
        return slot === undefined ? undefined : this.launcher.resume(slot);
      }
      case 'given':
        return this.packs.given && this.begin(this.packs.given.game, {});
      case 'packs':
        return this.pickPack();
      case 'daily':
        return this.daily();
      case 'scores':
        await this.dialogs.read(
          'High scores',
          scoreLines(scoreTables(this.store, [...this.games, ...this.store.ownGames()]).tables, false),
        );
        return undefined;
      case 'name':
        this.name = checkedName((await this.dialogs.askText('Type your name')) || this.name);
        this.store.playerName.remember(this.name);
        return undefined;
      case 'keys':
        await this.pickKeys();
        return undefined;
      default: {
        const game = await this.pickRules(picked);
        return game && this.begin(game, {});
      }
    }
  }

  private async pickPack(): Promise<Session | undefined> {
    const packs = await this.packs.shipped();
    const rows = packs.map(({ name, summary }) => ({ id: name, label: name, detail: summary }));
    const picked = await this.dialogs.pick({ title: 'Choose a pack', rows });
    const pack = packs.find(({ name }) => name === picked);
    return pack && this.begin(pack.game, {});
  }

  private async pickKeys(): Promise<void> {
    const rows = WALKING_KEYS.map((id) => ({ id, label: KEY_SETS[id].label, detail: KEY_SETS[id].summary }));
    const keys = walkingKeysNamed(await this.dialogs.pick({ title: 'Choose the keys that walk', rows }));
    if (!keys || !this.dialogs.keyboard) return;
    this.dialogs.keyboard.walkingKeys = keys;
    this.store.walkingKeys.remember(keys);
  }

  /** Today's game is taken up where it was left, rather than begun twice. */
  private async daily(): Promise<Session | undefined> {
    const id = await this.dialogs.pick({
      title: `Daily game, ${dailySeed()}`,
      rows: this.gameRows(),
    });
    const game = id === undefined ? undefined : await this.pickRules(id);
    if (!game) return undefined;
    const begun = this.resumable(this.store.slots()).find(
      ({ mode, rules, pack, seed }) => !pack && mode === id && rules === game.rules && seed === dailySeed(),
    );
    return begun ? this.launcher.resume(begun.name) : this.begin(game, { daily: true, seed: undefined });
  }

  private gameRows(): Choice[] {
    return this.games.filter(({ rules }) => rules === 'classic').map(gameRow);
  }

  private async pickRules(mode: string): Promise<GameDefinition | undefined> {
    const ruleSets = this.games.filter(({ id }) => id === mode);
    if (ruleSets.length < 2) return ruleSets[0];
    const rows = ruleSets.map(({ rules, summary }) => ({
      id: rules,
      label: capitalised(rules),
      detail: summary,
    }));
    const picked = await this.dialogs.pick({ title: `${ruleSets[0]?.title}: choose the rules`, rows });
    return ruleSets.find(({ rules }) => rules === picked);
  }

  private async begin(game: GameDefinition, overrides: GameRequest): Promise<Session | undefined> {
    const options: Record<string, string> = {};
    for (const { name, valueName, values } of game.options) {
      if (!values || values.length < 2) continue;
      const rows = values.map(({ id, summary }) => ({
        id,
        label: capitalised(/^\d/.test(id) ? `${valueName} ${id}` : id),
        detail: summary,
      }));
      const value = await this.dialogs.pick({ title: `${game.title}: choose the ${name}`, rows });
      if (value === undefined) return undefined;
      options[name] = value;
    }
    return this.launcher.start(game.configure(options), { ...this.request, name: this.name, ...overrides });
  }

  /** Flags that describe a new game would be lost on an old one, so with them there is none to offer. */
  private resumable(slots: readonly SlotSummary[]): ReadableSlot[] {
    const { seed, daily, test, save, record } = this.request;
    if ([seed, daily, test, save, record].some((flag) => flag !== undefined)) return [];
    return slots.flatMap((slot) =>
      'problem' in slot || slot.status !== 'playing' || slot.inUse ? [] : slot,
    );
  }

  private unfinished(slots: readonly SlotSummary[]): Choice[] {
    return this.resumable(slots).map((slot) => {
      const { name, mode, rules, seed, turn, player } = slot;
      const { title = titleOf(mode) } =
        this.games.find((game) => game.id === mode && game.rules === rules) ?? {};
      const game = `${titleWith(title, slot)}${isDailySeed(seed) ? ' daily' : ''}`;
      return {
        id: name,
        label: clipped(printable(name), 24),
        detail: `${game}, turn ${turn}, ${clipped(player, 16)}`,
      };
    });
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
