import type { ScoreMark } from '../app/session.js';
import type { Frame } from '../engine/frame.js';
import type { Presenter } from '../engine/presenter.js';
import { counted, withoutControls } from '../engine/words.js';

const MARK_WORDS: Record<ScoreMark, string> = {
  test: 'map revealed',
  custom: 'custom game',
  hints: 'hints',
  retry: 'another try',
  repeat: 'repeat',
};

export const REPEAT_NOTICE = 'A repeat of a seed is practice: only your first attempt counts.';

export function describeMarks(marks: readonly ScoreMark[]): string {
  return marks.map((mark) => MARK_WORDS[mark]).join(', ');
}

/** Such as "Turn 12", or "Round 4" in a game that counts rounds. */
export function turnLabel(presenter: Presenter, frame: Frame, turn = frame.turn): string {
  const round = presenter.roundOf(frame);
  return round === undefined ? `Turn ${turn}` : `Round ${round}`;
}

/** Such as "12 turns", or "4 rounds". */
export function gameLength(presenter: Presenter, frame: Frame): string {
  const round = presenter.roundOf(frame);
  return round === undefined ? counted(frame.turn, 'turn') : counted(round, 'round');
}

/** The last line of every game played by lines. Scripts rely on its form. */
export function resultLine({ status, view }: Frame, seed: string): string {
  return `Result: ${status === 'playing' ? 'unfinished' : status} score=${view.score} seed=${withoutControls(seed)}`;
}
