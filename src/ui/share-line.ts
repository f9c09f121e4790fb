import { historyOf } from '../app/history.js';
import { isDailySeed } from '../app/seeds.js';
import type { Session } from '../app/session.js';
import type { Presenter } from '../engine/presenter.js';
import type { Step } from '../engine/review.js';
import { counted, unmistakable } from '../engine/words.js';
import { describeMarks } from './summaries.js';

const MOST_SYMBOLS = 10;
/** A symbol for each turn would tell a friend how each die falls. */
const FEWEST_TURNS_A_SYMBOL = 3;

const SYMBOLS = {
  gain: { emoji: '🟩', ascii: '+', meaning: 'scored' },
  setback: { emoji: '🟥', ascii: '-', meaning: 'a setback' },
  both: { emoji: '🟨', ascii: '~', meaning: 'both' },
  quiet: { emoji: '⬜', ascii: '.', meaning: 'neither' },
};

const RACES = { you: 'beat', rival: 'lost to', neither: 'drew with' };

/** A finished game in one line that gives nothing of it away. */
export function shareLine(session: Session, isAscii: boolean): string {
  const { ruleset, game, frame, scoreMarks, rival, raceResult } = session;
  const { seed } = game.settings;
  const which = isDailySeed(seed) ? `daily ${seed}` : `seed ${unmistakable(seed)}`;
  const status = raceResult && frame.status === 'won' ? 'home' : frame.status;
  const result = `${status}, ${counted(frame.view.score, 'point')}, ${counted(frame.turn, 'turn')}`;
  const rest = [
    stripOf(historyOf(session)?.steps ?? [], ruleset.presenter, isAscii),
    rival && raceResult && `${RACES[raceResult.winner]} ${rival.name}`,
    scoreMarks.length > 0 && `(${describeMarks(scoreMarks)})`,
  ].filter(Boolean);
  return [`Monster Quest: ${ruleset.title} ${which}: ${result}`, ...rest].join(' ');
}

export function legendOfStrip(isAscii: boolean): string {
  return Object.values(SYMBOLS)
    .map(({ emoji, ascii, meaning }) => `${isAscii ? `[${ascii}]` : emoji} ${meaning}`)
    .join(', ');
}

/** The run in equal stretches, each of which says only how it went, and never where or against what. */
function stripOf(steps: readonly Step[], presenter: Presenter, isAscii: boolean): string {
  if (steps.length === 0) return '';
  const count = Math.max(1, Math.min(MOST_SYMBOLS, Math.floor(steps.length / FEWEST_TURNS_A_SYMBOL)));
  const edge = (index: number) => Math.floor((index * steps.length) / count);
  const symbols = Array.from({ length: count }, (_, index) =>
    symbolFor(steps.slice(edge(index), edge(index + 1)), presenter),
  );
  return isAscii
    ? `[${symbols.map(({ ascii }) => ascii).join('')}]`
    : symbols.map(({ emoji }) => emoji).join('');
}

function symbolFor(stretch: readonly Step[], presenter: Presenter): (typeof SYMBOLS)['gain'] {
  if (stretch.at(-1)?.after.status === 'lost') return SYMBOLS.setback;
  const hasGain = stretch.some(
    ({ before, after }) => after.view.score > before.view.score || after.status === 'won',
  );
  if (stretch.some(({ before, after }) => presenter.isSetback(before, after)))
    return hasGain ? SYMBOLS.both : SYMBOLS.setback;
  return hasGain ? SYMBOLS.gain : SYMBOLS.quiet;
}
