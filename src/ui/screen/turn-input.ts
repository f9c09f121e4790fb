import type { Session } from '../../app/session.js';
import { findChoice, isAvailable, isWalking } from '../../engine/choices.js';
import type { Choice } from '../../engine/frame.js';
import { type Line, toned } from '../../engine/line.js';
import type { Routine, Shortcut } from '../../engine/presenter.js';
import { isDigit } from '../terminal/keys.js';
import type { Terminal } from '../terminal/terminal.js';
import { askMenu, type MenuAnswer, type MenuQuestion, type MenuView } from './ask-menu.js';
import { askStep, choiceWithHotkey, WalkingFilter } from './ask-step.js';
import { menuControls, walkingControls } from './controls.js';
import type { GameView } from './game-view.js';
import { gameHelpPage } from './help-pages.js';
import {
  asPressed,
  extraKeys,
  type KeyHelp,
  LIST_KEYS,
  menuKeyHelp,
  unfinishedNumberHelp,
  walkingKeyHelp,
} from './key-help.js';
import { SHORT_MENU } from './menu-layout.js';
import { type Reading, read } from './reader.js';

type List = Extract<Shortcut, { menu: unknown }>;

export type Decision = { readonly choice: string } | { readonly routine: Routine } | 'quit';

/** A routine, with the key of the list that it is in. */
interface ListedRoutine {
  readonly hotkey: string;
  readonly routine: Routine;
}

/** Turns keys into the player's next decision, and serves the hints and pages they ask for on the way. */
export class TurnInput {
  private readonly walkingFilter = new WalkingFilter();
  private cursor = 0;
  private lastPhase: string | undefined;
  private lastPick: ListedRoutine | undefined;
  private knowsHintsCost: boolean;

  constructor(
    private readonly terminal: Terminal,
    private readonly view: GameView,
    private readonly session: Session,
  ) {
    this.knowsHintsCost = session.marks.includes('hints');
  }

  async decide(): Promise<Decision> {
    const { frame } = this.session;
    this.cursor = this.startingRow();
    this.lastPhase = frame.phase;
    if (this.lastPick && isWalking(frame)) this.lastPick = this.stillOffered(this.lastPick);
    for (;;) {
      const picked = await (isWalking(frame) ? this.pickStep() : this.pickFromMenu());
      const decision = await this.obey(picked);
      if (decision) return decision;
    }
  }

  /** Unless the game says otherwise, a long menu such as a store's keeps its place, and a short one starts afresh. */
  private startingRow(): number {
    const { frame, ruleset } = this.session;
    const usual = ruleset.presenter.usualChoice(frame);
    if (usual) return this.rowOf(usual);
    const keepsPlace = frame.phase === this.lastPhase && this.rows.length > SHORT_MENU;
    return keepsPlace ? Math.min(this.cursor, this.rows.length - 1) : this.rows.findIndex(isAvailable);
  }

  /** A journey is no longer offered once it has been made. */
  private stillOffered({ hotkey, routine: last }: ListedRoutine): ListedRoutine | undefined {
    const { frame, ruleset } = this.session;
    const list = ruleset.presenter.shortcuts(frame).find((shortcut) => shortcut.hotkey === hotkey);
    const routine = list && 'menu' in list && list.menu.find((offered) => isSameRoutine(offered, last));
    return routine ? { hotkey, routine } : undefined;
  }

  private get rows(): Choice[] {
    const { frame, ruleset } = this.session;
    return frame.choices.filter(({ id }) => !ruleset.presenter.twinOf(frame, id));
  }

  private rowOf(choice: string): number {
    const listed = this.session.ruleset.presenter.twinOf(this.session.frame, choice) ?? choice;
    return this.rows.findIndex(({ id }) => id === listed);
  }

  /** A choice, or the name of a key that is none. */
  private pickStep(): Promise<Choice | string> {
    const { frame, ruleset } = this.session;
    const { keyboard } = this.terminal;
    const extras = () => [...asPressed(keyboard, extraKeys(ruleset.presenter, frame)), ...this.resumeKeys()];
    this.view.show(
      (...room) => walkingControls(keyboard.labelled(this.rows), extras())(...room),
      walkingKeyHelp(keyboard.walkingLabel),
    );
    return askStep(this.terminal, { frame, walkingFilter: this.walkingFilter });
  }

  private resumeKeys(): KeyHelp[] {
    if (!this.lastPick?.routine.destination) return [];
    const { hotkey, routine } = this.lastPick;
    return [[`${this.terminal.keyboard.keyFor(hotkey)} Enter`, `go on to ${routine.label}`]];
  }

  private askMenu(question: MenuQuestion): Promise<MenuAnswer> {
    return askMenu(this.terminal, { ...question, walkingFilter: this.walkingFilter });
  }

  private async pickFromMenu(): Promise<Choice | string> {
    const { frame, ruleset } = this.session;
    const extras = asPressed(this.terminal.keyboard, extraKeys(ruleset.presenter, frame));
    const wayOut = findChoice(frame, ruleset.presenter.wayOut(frame) ?? '');
    const show = (menu: MenuView, digits: string) => {
      const keys = digits ? unfinishedNumberHelp(digits, this.rows) : menuKeyHelp(wayOut);
      this.view.show(menuControls(menu, extras), keys);
    };
    const answer = await this.askMenu({ rows: this.rows, start: this.cursor, show });
    this.cursor = answer.cursor;
    if ('row' in answer) return answer.row;
    return choiceWithHotkey(frame, answer.key) ?? ((answer.key === 'escape' && wayOut) || answer.key);
  }

  private async obey(picked: Choice | string): Promise<Decision | undefined> {
    return typeof picked === 'string' ? this.obeyKey(picked) : this.accept(picked);
  }

  private accept({ id, unavailable }: Choice): Decision | undefined {
    if (!unavailable) return { choice: id };
    // A long menu gives the reason itself, under the row that the pointer has just gone to.
    const { frame } = this.session;
    if (isWalking(frame) || this.rows.length <= SHORT_MENU)
      this.view.notice = [toned('warning', unavailable)];
    return undefined;
  }

  private async obeyKey(key: string): Promise<Decision | undefined> {
    const { frame, ruleset } = this.session;
    if (key === 'q' || key === 'ctrl-d') return 'quit';
    const page = this.pageFor(key);
    const shortcut = ruleset.presenter.shortcuts(frame).find(({ hotkey }) => hotkey === key);
    if (key === 'h') this.view.notice = this.knowsHintsCost ? this.hint() : this.costOfHints();
    else if (page) await read(this.terminal, page);
    else if (!shortcut && key.length === 1)
      this.view.notice = [toned('faint', `The ${this.terminal.keyboard.keyFor(key)} key does nothing here.`)];
    if (!shortcut) return undefined;
    return 'routine' in shortcut ? { routine: shortcut.routine } : this.pickFromList(shortcut);
  }

  private pageFor(key: string): Reading | undefined {
    const { frame } = this.session;
    if (key === '?') return gameHelpPage(this.session, this.terminal.keyboard);
    if (key === 'm') return this.view.log.page();
    return this.session.presenter.pages(frame).find(({ hotkey }) => hotkey === key);
  }

  /** A hint can't be taken back, and to a hand that is used to vi its key means left. */
  private costOfHints(): Line {
    this.knowsHintsCost = true;
    const key = this.terminal.keyboard.keyFor('h');
    return [
      toned('warning', `A hint keeps this game off the main score table. Press ${key} again to take one.`),
    ];
  }

  private hint(): Line {
    const { frame } = this.session;
    const caveat = this.session.marks.includes('hints') ? '' : ' This game is now practice.';
    const { choice, reason } = this.session.hint();
    this.cursor = this.rowOf(choice);
    const { hotkey, label = choice } = findChoice(frame, choice) ?? {};
    const name = hotkey ? this.terminal.keyboard.keyFor(hotkey) : label;
    return [toned('magic', `Hint (${name}): `), reason, toned('faint', caveat)];
  }

  /** A key that means nothing to the list closes it, and then does what it would have done. */
  private async pickFromList({ hotkey, label, menu }: List): Promise<Decision | undefined> {
    const rows = menu.map(({ label, detail }, index) => ({ id: String(index), label, detail }));
    if (rows.length === 0) return undefined;
    // A journey that was broken off is taken up again with Enter.
    const safe = menu.filter(({ isRash }) => !isRash);
    const first =
      safe.find((routine) => isSameRoutine(routine, this.lastPick?.routine)) ??
      safe.find(({ isUsual }) => isUsual) ??
      safe[0];
    const start = first ? menu.indexOf(first) : 0;
    this.view.notice = [toned('strong', `${label}:`)];
    const show = (shown: MenuView, digits: string) =>
      this.view.show(menuControls(shown), digits ? unfinishedNumberHelp(digits, rows) : LIST_KEYS);
    let answer = await this.askMenu({ rows, start, show });
    // A number that the list lacks is a slip, and must not pick from the menu behind it.
    while ('key' in answer && isDigit({ name: answer.key }))
      answer = await this.askMenu({ rows, start: answer.cursor, show });
    this.view.notice = undefined;
    if ('key' in answer)
      return answer.key === hotkey
        ? undefined
        : this.obey(choiceWithHotkey(this.session.frame, answer.key) ?? answer.key);
    const routine = menu[answer.cursor];
    this.lastPick = routine && { hotkey, routine };
    return routine && { routine };
  }
}

function isSameRoutine(one: Routine, other: Routine | undefined): boolean {
  return (one.destination ?? one.label) === (other?.destination ?? other?.label);
}
