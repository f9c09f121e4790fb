import { anotherTry, historyOf } from '../app/history.js';
import { printable } from '../engine/words.js';
import type { Archive } from '../storage/archive.js';
import { around, scoreTable } from '../ui/score-table.js';
import { reviewLines, shareLine } from '../ui/summaries.js';
import type { Sitting } from './launcher.js';
import { warn } from './print.js';
import { ownCommand } from './shell.js';

/** What stays in the terminal after a game by keyboard: how to go on with it, or how to share it. */
export function farewell({ session, keeping }: Sitting): string[] {
  const { slot, replayPath } = keeping ?? {};
  if (session.isOver)
    return [...(replayPath ? [`Replay: ${printable(replayPath)}`] : []), shareLine(session)];
  return slot && session.frame.turn > 0 ? [`Saved. To go on: ${ownCommand('resume', slot)}`] : [];
}

/** A game may be played on while saving fails, but one that is left unsaved is a failure. */
export function reportUnsaved(cause: string): void {
  warn(`The game's latest moves were not kept. ${cause}`);
  process.exitCode ||= 1;
}

/** The end screen, for those who play by lines. */
export function epilogue(sitting: Sitting, archive: Archive): string[] {
  const { session, keeping } = sitting;
  if (!session.isOver || !keeping) return farewell(sitting);
  const history = historyOf(session);
  const scores = around(keeping.gameId, archive.scores(session.ruleset.id).entries, 5);
  const retry = anotherTry(session, history);
  const paragraphs = [
    history ? reviewLines(session.ruleset.advisor.review(history.steps)) : [],
    scores.length > 0 ? ['High scores:', ...scoreTable(scores, true)] : [],
    retry && keeping.replayPath
      ? [`For another try from ${retry.moment}: ${ownCommand('retry', keeping.replayPath)}`]
      : [],
    farewell(sitting),
  ];
  return paragraphs.flatMap((lines) => (lines.length > 0 ? ['', ...lines] : []));
}
