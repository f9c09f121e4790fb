import { describeStreak } from '../app/daily.js';
import type { FinishedGame } from '../app/finished-game.js';
import type { History } from '../app/history.js';
import { around, scoreTable } from '../app/score-table.js';
import type { Session } from '../app/session.js';
import { printable } from '../engine/words.js';
import { wrapText } from '../text/wrap.js';
import { legendOfStrip, shareLines } from './share-line.js';
import { ownCommand } from './shell.js';
import { reviewLines } from './summaries.js';

/** What stays in the terminal after a game by keyboard: how to go on with it, or how to share it. */
export function partingLines(session: Session, isAscii = true, history?: History): string[] {
  const { slot, replayPath } = session.files ?? {};
  if (session.isOver)
    return [
      ...(replayPath ? [`Replay: ${printable(replayPath)}`] : []),
      `To share (${legendOfStrip(isAscii)}):`,
      ...shareLines(session, isAscii, history),
    ];
  return slot && session.frame.turn > 0 ? [`Saved. To go on: ${ownCommand('resume', slot)}`] : [];
}

/** The end screen, for those who play by lines. Only prose is broken at `width`: the rest may be copied. */
export function epilogue(finished: FinishedGame, width: number): string[] {
  const { session, retry, invitation, streak } = finished;
  const { gameId, replayPath } = session.files ?? {};
  const review = finished.review();
  const scores = around(gameId, finished.scores(), 5);
  const paragraphs = [
    review ? wrapText(reviewLines(review), width) : [],
    scores.length > 0 ? ['High scores:', ...scoreTable(scores, true)] : [],
    finished.news ? wrapText([finished.news], width) : [],
    retry && replayPath
      ? [...wrapText([`For another try from ${retry.moment}:`], width), ownCommand('retry', replayPath)]
      : [],
    invitation
      ? [
          ...wrapText([`Now try ${invitation.title}. ${invitation.summary}:`], width),
          ownCommand(`${invitation.id} --rules`, 'deep'),
        ]
      : [],
    streak ? [describeStreak(streak)] : [],
    partingLines(session, true, finished.history),
  ];
  return paragraphs.flatMap((lines) => (lines.length > 0 ? ['', ...lines] : []));
}
