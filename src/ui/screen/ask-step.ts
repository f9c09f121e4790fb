import { createPrompt } from '@inquirer/core';
import { findChoice } from '../../engine/choices.js';
import type { Choice, Frame } from '../../engine/frame.js';
import { directionOf, isDigit, type Key } from '../terminal/keys.js';
import { useKey } from '../terminal/prompt.js';
import type { Terminal } from '../terminal/terminal.js';

/** A held key repeats faster than this. */
const REPEAT_MILLISECONDS = 150;
/** It begins to repeat sooner than this. That matters for a digit, which picks a row at once. */
const FIRST_REPEAT_MILLISECONDS = 700;

interface StepQuestion {
  readonly frame: Frame;
  readonly walkingFilter: WalkingFilter;
}

/** Answered by one key, with no Enter: ASDW, an arrow, the number pad or a hotkey. */
const stepPrompt = createPrompt<Choice | string, StepQuestion>(({ frame, walkingFilter }, done) => {
  useKey((key) => {
    walkingFilter.remember(key);
    done(choiceWithHotkey(frame, key.name) ?? findChoice(frame, directionOf(key) ?? '') ?? key.name);
  });
  return '';
});

/** Asks a player who is walking. Gives their choice, or the name of a key that is no choice. */
export function askStep(terminal: Terminal, question: StepQuestion): Promise<Choice | string> {
  return terminal.ask(stepPrompt, question);
}

export function choiceWithHotkey({ choices }: Frame, key: string): Choice | undefined {
  return choices.find(({ hotkey }) => hotkey === key);
}

/** Keeps from a menu the keys that were meant for walking when the menu came up. */
export class WalkingFilter {
  private lastStep: Key | undefined;

  /** Hears of each key that is pressed while walking. */
  remember(key: Key): void {
    this.lastStep = directionOf(key) && key;
  }

  /** Hears of each key that is pressed at a menu. The first that it accepts ends the walk. */
  accepts(key: Key): boolean {
    const isForWalking = this.isForWalking(key);
    this.lastStep = isForWalking && this.lastStep ? key : undefined;
    return !isForWalking;
  }

  /** Letters only ever walk. Arrows and digits work a menu too, unless they go on with a walk. */
  private isForWalking(key: Key): boolean {
    const direction = directionOf(key);
    if (!direction) return false;
    if (direction !== key.name && !isDigit(key)) return true;
    const { lastStep } = this;
    if (!lastStep || (isDigit(key) && !isDigit(lastStep))) return false;
    const pause = isDigit(key) ? FIRST_REPEAT_MILLISECONDS : REPEAT_MILLISECONDS;
    return key.isTypedAhead === true || (key.name === lastStep.name && key.at - lastStep.at < pause);
  }
}
