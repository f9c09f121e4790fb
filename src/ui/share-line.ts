import { type History, historyOf } from '../app/history.js';
import { isDailySeed } from '../app/seeds.js';
import type { Session } from '../app/session.js';
import type { Presenter } from '../engine/presenter.js';
import type { Step } from '../engine/review.js';
import { SMALLEST_VIEWPORT } from '../engine/scene.js';
import { counted, unmistakable } from '../engine/words.js';
import { widthOf } from '../text/width.js';
import { describeMarks, gameLength } from './summaries.js';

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

interface ShareDetails {
  readonly grade?: string | undefined;
  readonly history?: History | undefined;
  readonly hasOwnPack?: boolean;
}

/** A finished game in two lines that give nothing of it away: its result, and how it went. */
export function shareLines(
  session: Session,
  isAscii: boolean,
  { grade, history = historyOf(session), hasOwnPack }: ShareDetails = {},
): string[] {
  const { ruleset, game, frame, scoreMarks, rival, raceResult } = session;
  const { seed } = game.settings;
  const which = isDailySeed(seed) ? `daily ${seed}` : `seed ${unmistakable(seed)}`;
  const status = raceResult && frame.status === 'won' ? 'home' : frame.status;
  const result = `${status}, ${counted(frame.view.score, 'point')}, ${gameLength(ruleset.presenter, frame)}`;
  const rest = [
    stripOf(history?.steps ?? [], ruleset.presenter, isAscii),
    grade && `grade ${grade}`,
    rival && raceResult && `${RACES[raceResult.winner]} ${rival.name}`,
    hasOwnPack && '(own pack)',
    scoreMarks.length > 0 && `(${describeMarks(scoreMarks)})`,
  ].flatMap((phrase) => phrase || []);
  return [['Monster Quest:', ...ruleset.title.split(' '), `${which}:`, result], rest].flatMap(inRows);
}

/** Breaks between phrases, where the narrowest terminal would break inside one. */
function inRows(phrases: readonly string[]): string[] {
  const rows: string[] = [];
  for (const phrase of phrases) {
    const fits = rows.length > 0 && widthOf(`${rows.at(-1)} ${phrase}`) <= SMALLEST_VIEWPORT.columns;
    rows.push(fits ? `${rows.pop()} ${phrase}` : phrase);
  }
  return rows;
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
