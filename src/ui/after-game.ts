import { describeStreak } from '../app/daily.js';
import type { FinishedGame } from '../app/finished-game.js';
import type { LiveReview } from '../app/review/live-review.js';
import { around, scoreTable } from '../app/score-table.js';
import type { Session } from '../app/session.js';
import { capitalised, printable } from '../engine/words.js';
import { wrapText } from '../text/wrap.js';
import { linesWithoutAnswers } from './review-words.js';
import { legendOfStrip, shareLines } from './share-line.js';
import { ownCommand, ownCommandWith } from './shell.js';

/** What stays in the terminal after an unfinished game by keyboard. */
export function resumingLines({ files, isUnplayed, isOver }: Session): string[] {
  return files?.slot && !isUnplayed && !isOver
    ? [`Saved. To go on: ${ownCommand('resume', files.slot)}`]
    : [];
}

/** What stays after a finished one: where its replay is, and its result to share. */
export function sharingLines(
  { session, pastGame, review, hasOwnPack }: FinishedGame,
  isAscii: boolean,
): string[] {
  const path = session.files?.replayPath;
  const isUngraded = review !== undefined && !review.isComplete;
  return [
    ...(path ? [`Replay: ${printable(path)}`] : []),
    ...(path && isUngraded
      ? ['The review did not finish. For your grade:', ownCommand('replay --review', path)]
      : []),
    `To share (${legendOfStrip(isAscii)}):`,
    ...shareLines(session, isAscii, { grade: review?.review.grade, history: pastGame, hasOwnPack }),
  ];
}

/** The review, for those who play by lines. Its answers are left to practice. */
export function reviewInWords({ session }: FinishedGame, { review }: LiveReview, width: number): string[] {
  const path = session.files?.replayPath;
  const prose = wrapText(linesWithoutAnswers(review), width);
  if (!path || review.missteps.length === 0) return prose;
  return [
    ...prose,
    '',
    'To look for better choices yourself:',
    ownCommand('practice', path),
    'To be told them:',
    ownCommand('replay --review', path),
  ];
}

/** The rest of the end screen, for them. Only prose is broken at `width`: the rest may be copied. */
export function epilogue(finished: FinishedGame, width: number): string[] {
  const { session, retry, invitation, streak } = finished;
  const { gameId, replayPath } = session.files ?? {};
  const scores = around(gameId, finished.scores(), 5);
  const paragraphs = [
    scores.length > 0 ? ['High scores:', ...scoreTable(scores, true)] : [],
    finished.news ? wrapText([finished.news], width) : [],
    retry && replayPath
      ? [...wrapText([`For another try from ${retry.moment}:`], width), ownCommand('retry', replayPath)]
      : [],
    invitation
      ? [
          ...wrapText([`Now try ${invitation.title}. ${capitalised(invitation.summary)}:`], width),
          ownCommandWith(
            invitation.mode,
            'id' in invitation ? { pack: invitation.id } : { rules: invitation.rules },
          ),
        ]
      : [],
    streak ? [describeStreak(streak)] : [],
  ];
  return paragraphs.flatMap((lines) => (lines.length > 0 ? ['', ...lines] : []));
}
