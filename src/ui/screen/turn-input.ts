import type { Session } from '../../app/session.js';
import { findChoice, isAvailable, isWalking } from '../../engine/choices.js';
import type { Choice } from '../../engine/frame.js';
import { type Line, toned } from '../../engine/line.js';
import type { Routine } from '../../engine/presenter.js';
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
import { RoutineList } from './routine-list.js';

export type Decision = { readonly choice: string } | { readonly routine: Routine } | 'quit';

/** A journey that has been begun and not finished, by its row in the list that it was picked from. */
interface Trip {
  readonly list: RoutineList;
  readonly row: number;
}

/** No comes first, so that one Enter too many loses nothing. */
const CONFIRMATION: readonly Choice[] = [
  { id: 'no', label: 'No, choose again', hotkey: 'n' },
  { id: 'yes', label: 'Yes, and lose', hotkey: 'y' },
];

/** Turns keys into the player's next decision, and serves the hints and pages they ask for on the way. */
export class TurnInput {
  private readonly walkingFilter = new WalkingFilter();
  private cursor = 0;
  /** The choice that was last taken in the phase under way. */
  private lastTaken: { readonly phase: string; readonly id: string } | undefined;
  private trip: Trip | undefined;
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
    if (frame.phase !== this.lastTaken?.phase) this.lastTaken = undefined;
    this.cursor = this.startingRow();
    if (this.trip && isWalking(frame)) this.trip = this.updated(this.trip);
    for (;;) {
      const picked = await (isWalking(frame) ? this.pickStep() : this.pickFromMenu());
      const decision = await this.obey(picked);
      if (decision) return decision;
    }
  }

  /** Asks once more about a choice that is sure to lose when another isn't. Undefined if the player takes it back. */
  async confirm(choice: string): Promise<Decision | undefined> {
    const { frame, ruleset } = this.session;
    const loses = (id: string) => ruleset.presenter.isSureLoss(frame, id);
    if (!loses(choice) || this.rows.filter(isAvailable).every(({ id }) => loses(id))) return { choice };
    const label = findChoice(frame, choice)?.label ?? choice;
    this.view.notice = [toned('bad', `${label} is sure to lose the game. Do it anyway?`)];
    const show = (menu: MenuView) => this.view.show(menuControls(menu), LIST_KEYS);
    const answer = await this.askMenu({ rows: CONFIRMATION, start: 0, show });
    this.view.notice = undefined;
    if ('key' in answer) return isQuitKey(answer.key) ? 'quit' : undefined;
    return answer.row.id === 'yes' ? { choice } : undefined;
  }

  /** The first available row, unless the presenter keeps the pointer where it was. */
  private startingRow(): number {
    const { rows, lastTaken } = this;
    const { frame, ruleset } = this.session;
    const last = rows.find(({ id }) => id === lastTaken?.id);
    const kept = lastTaken && ruleset.presenter.pointerAfter(frame, last);
    return kept ? this.rowOf(kept) : rows.findIndex(isAvailable);
  }

  /** A trip is over once its list no longer offers it. */
  private updated({ list: earlier, row }: Trip): Trip | undefined {
    const { frame, ruleset } = this.session;
    const shortcut = ruleset.presenter.shortcuts(frame).find(({ hotkey }) => hotkey === earlier.hotkey);
    const list = shortcut && 'menu' in shortcut ? new RoutineList(shortcut, earlier) : undefined;
    return list?.routineAt(row) ? { list, row } : undefined;
  }

  private get rows(): Choice[] {
    const { frame, ruleset } = this.session;
    const { presenter } = ruleset;
    return frame.choices.filter(({ id }) => !presenter.isHidden(frame, id) && !presenter.twinOf(frame, id));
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
    if (!this.trip) return [];
    const { list, row } = this.trip;
    const keys = [list.hotkey, list.keyAt(row)].map((key) => this.terminal.keyboard.keyFor(key));
    return [[keys.join(' '), `go on to ${list.routineAt(row)?.label}`]];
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

  private async accept({ id, label, unavailable }: Choice): Promise<Decision | undefined> {
    if (!unavailable) {
      this.lastTaken = { phase: this.session.frame.phase, id };
      return this.confirm(id);
    }
    // A long menu gives the reason itself, under the row that the pointer has just gone to.
    const { rows } = this;
    if (isWalking(this.session.frame) || rows.length <= SHORT_MENU || this.rowOf(id) < 0) {
      // A reason such as "unhurt" is written to stand beside its row, and means nothing alone.
      const isSentence = /[.!?]$/.test(unavailable);
      this.view.notice = [
        toned('warning', isSentence ? unavailable : `Can't choose ${label} (${unavailable}).`),
      ];
    }
    return undefined;
  }

  private async obeyKey(key: string): Promise<Decision | undefined> {
    const { frame, ruleset } = this.session;
    if (isQuitKey(key)) return 'quit';
    const page = this.pageFor(key);
    const shortcut = ruleset.presenter.shortcuts(frame).find(({ hotkey }) => hotkey === key);
    if (key === 'h') this.view.notice = this.knowsHintsCost ? this.hint() : this.costOfHints();
    else if (page) await read(this.terminal, page);
    else if (!shortcut && key.length === 1)
      this.view.notice = [toned('faint', `The ${this.terminal.keyboard.keyFor(key)} key does nothing here.`)];
    if (!shortcut) return undefined;
    if ('routine' in shortcut) return { routine: shortcut.routine };
    return this.pickFromList(this.trip?.list.hotkey === key ? this.trip.list : new RoutineList(shortcut));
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
  private async pickFromList(list: RoutineList): Promise<Decision | undefined> {
    const rows = list.rows();
    if (rows.length === 0) return undefined;
    this.view.notice = [toned('strong', `${list.label}:`)];
    const show = (menu: MenuView) => this.view.show(menuControls(menu), LIST_KEYS);
    let answer = await this.askMenu({ rows, start: rows.findIndex(isAvailable), show });
    // A number that the list lacks is a slip, and must not pick from the menu behind it.
    while ('key' in answer ? isDigit({ name: answer.key }) : !isAvailable(answer.row))
      answer = await this.askMenu({ rows, start: answer.cursor, show });
    this.view.notice = undefined;
    if ('key' in answer)
      return answer.key === list.hotkey
        ? undefined
        : this.obey(choiceWithHotkey(this.session.frame, answer.key) ?? answer.key);
    const routine = list.routineAt(answer.cursor);
    if (routine?.destination) this.trip = { list, row: answer.cursor };
    return routine && { routine };
  }
}

function isQuitKey(key: string): boolean {
  return key === 'q' || key === 'ctrl-d';
}
