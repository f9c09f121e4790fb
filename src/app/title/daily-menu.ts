import { InputError } from '../../engine/errors.js';
import type { Choice } from '../../engine/frame.js';
import { counted } from '../../engine/words.js';
import { type Adventure, builtInAdventure, hasRuleSet, isSameAdventure, type Played } from '../adventures.js';
import {
  dailyStreak,
  describeStreak,
  type FirstAttempt,
  featuredOn,
  firstAttemptAt,
  localEndOf,
} from '../daily.js';
import { resumeGame } from '../resume.js';
import { resultWord } from '../score-table.js';
import { dailySeed } from '../seeds.js';
import type { Session } from '../session.js';
import type { ScoreEntry, SlotSummary } from '../store.js';
import { type TitleContext, watchReplay } from './context.js';
import { canGoOn, progressOf } from './continue.js';
import type { Entry } from './entry-menu.js';
import { begin } from './new-game.js';

const OTHERS = { id: 'others', hotkey: 'o', label: 'Other games' };

interface DailyStatus extends FirstAttempt {
  readonly adventure: Adventure;
}

export function dailyEntry(
  context: TitleContext,
  slots: readonly SlotSummary[],
  scores: readonly ScoreEntry[],
): Entry {
  const today = dailySeed();
  const todays = scores.filter(({ seed }) => seed === today);
  const statusOf = (adventure: Adventure): DailyStatus => ({
    adventure,
    ...firstAttemptAt(
      { mode: adventure.mode, rules: adventure.rules, seed: today },
      context.store,
      todays,
      slots,
    ),
  });
  const ruleSets = context.games.map(builtInAdventure);
  const featured = statusOf(featuredOn(today, [...ruleSets, ...context.packs]));
  // A pack has its rule set's dice, so a featured pack takes that rule set's place for the day.
  const others = ruleSets.filter(({ game }) => !hasRuleSet(featured.adventure, game)).map(statusOf);
  const statuses = [featured, ...others];
  const streak = dailyStreak(scores, today);
  const news = [
    `Today: ${featured.adventure.title}`,
    ...countsOf(statuses),
    ...(streak.current > 0 ? [`streak ${counted(streak.current, 'day')}`] : []),
  ];
  const open = async () => {
    const { dialogs } = context;
    const detail = countsOf(others).join(', ') || 'Every game has a daily';
    const title = `Daily, ${today}. The day changes at ${localEndOf(today)}, your time`;
    let picked = await dialogs.pick({ title, rows: [rowFor(featured), { ...OTHERS, detail }] });
    if (picked === OTHERS.id)
      picked = await dialogs.pick({
        title: `Other games. ${describeStreak(streak)}`,
        rows: others.map(rowFor),
      });
    const status = statuses.find(({ adventure }) => adventure.title === picked);
    if (status && today !== dailySeed()) throw new InputError('A new day has begun, with new daily games.');
    return status && takeUp(context, status);
  };
  return { id: 'daily', hotkey: 't', label: 'Daily', detail: news.join(', '), open };
}

/** Such as "2 done" and "1 begun". */
function countsOf(statuses: readonly DailyStatus[]): string[] {
  const done = statuses.filter(({ score }) => score).length;
  const begun = statuses.filter(({ score, save }) => save && !score).length;
  return [...(done > 0 ? [`${done} done`] : []), ...(begun > 0 ? [`${begun} begun`] : [])];
}

function rowFor(status: DailyStatus): Choice {
  return { id: status.adventure.title, label: status.adventure.title, detail: described(status) };
}

function described({ adventure, gameId, score, save }: DailyStatus): string {
  const how = howItDiffers(score ?? save, adventure);
  if (score) return `Done${how}: ${resultWord(score)}, ${counted(score.score, 'point')}`;
  if (save) return save.inUse ? 'Begun, and open in another window' : `Begun${how}: ${progressOf(save)}`;
  if (gameId) return 'Begun, but its save has gone';
  return `Not played yet; ${adventure.pack ? adventure.summary : 'it is the same for everyone'}`;
}

/** The first attempt may have been made from the command line, with any pack or none. */
function howItDiffers(attempt: Played | undefined, adventure: Adventure): string {
  if (!attempt || isSameAdventure(attempt, adventure)) return '';
  if (!attempt.pack) return ' without the pack';
  return adventure.pack ? ' with another pack' : ' with a pack';
}

/** A game is taken up where it was left, and is begun twice only on purpose. */
async function takeUp(context: TitleContext, status: DailyStatus): Promise<Session | undefined> {
  const { dialogs, launcher, store, request } = context;
  const { adventure, gameId, save } = status;
  const start = () => begin(context, adventure, { daily: true, seed: undefined });
  if (!gameId) return start();
  const waiting = save && canGoOn(save, store) ? save.name : undefined;
  const wouldLoseFlags = [request.test, request.save, request.record].some((flag) => flag !== undefined);
  if (waiting && !wouldLoseFlags) return resumeGame(launcher, waiting);
  const replay = store.replays().find((each) => each.gameId === gameId);
  const rows = [
    { id: 'back', hotkey: 'b', label: 'Back to the title' },
    ...(waiting ? [{ id: 'continue', hotkey: 'c', label: 'Continue', detail: 'Without your flags' }] : []),
    ...(replay ? [{ id: 'watch', hotkey: 'v', label: 'Watch the replay' }] : []),
    {
      id: 'again',
      hotkey: 'g',
      label: 'Play it again',
      detail: 'As practice: only the first attempt counts',
    },
  ];
  const picked = await dialogs.pick({ title: `${adventure.title} daily. ${described(status)}`, rows });
  if (picked === 'continue') return resumeGame(launcher, waiting);
  if (picked === 'watch' && replay) await watchReplay(context, replay.path);
  return picked === 'again' ? start() : undefined;
}
