import type { GameDefinition } from '../../engine/definition.js';
import { InputError } from '../../engine/errors.js';
import { counted } from '../../engine/words.js';
import { dailyStreak, describeStreak, type FirstAttempt, firstAttemptAt } from '../daily.js';
import { resumeGame } from '../resume.js';
import { resultWord } from '../score-table.js';
import { dailySeed } from '../seeds.js';
import type { Session } from '../session.js';
import { type Entries, type TitleContext, watchReplay } from './context.js';
import { canGoOn } from './continue.js';
import { begin } from './new-game.js';

interface DailyStatus extends FirstAttempt {
  readonly game: GameDefinition;
}

export const dailyEntry: Entries = (context, slots, scores) => {
  const today = dailySeed();
  const statuses = context.games.map((game) => ({
    game,
    ...firstAttemptAt({ mode: game.id, rules: game.rules, seed: today }, context.store, scores, slots),
  }));
  const streak = dailyStreak(scores, today);
  const done = statuses.filter(({ score }) => score).length;
  const begun = statuses.filter(({ score, save }) => save && !score).length;
  const news = [
    done > 0 ? `${done} of ${statuses.length} done today` : 'The same for everyone today',
    begun > 0 && `${begun} begun`,
    streak.current > 0 && `streak ${counted(streak.current, 'day')}`,
  ];
  const open = async () => {
    const title = `Daily game, ${today}${streak.longest > 0 ? `. ${describeStreak(streak)}` : ''}`;
    const status = await pickDailyStatus(context, title, statuses);
    if (status && today !== dailySeed()) throw new InputError('A new day has begun, with new daily games.');
    return status && takeUp(context, status);
  };
  return { id: 'daily', hotkey: 't', label: 'Daily game', detail: news.filter(Boolean).join(', '), open };
};

/** The pointer starts on a game that is waiting, or else on one that is still to be played. */
async function pickDailyStatus(
  { dialogs }: TitleContext,
  title: string,
  statuses: readonly DailyStatus[],
): Promise<DailyStatus | undefined> {
  const rows = statuses.map((each) => ({
    id: each.game.title,
    label: each.game.title,
    detail: described(each),
  }));
  const next =
    statuses.find(({ save, score }) => save && !save.inUse && !score) ??
    statuses.find(({ gameId }) => !gameId);
  const picked = await dialogs.pick({ title, rows, start: next?.game.title });
  return statuses.find(({ game }) => game.title === picked);
}

function described({ gameId, score, save }: DailyStatus): string {
  if (score)
    return `Done: ${resultWord(score)}, ${counted(score.score, 'point')}, ${counted(score.turns, 'turn')}`;
  if (save) return save.inUse ? 'Begun, and open in another window' : `Begun: turn ${save.turn}`;
  return gameId ? 'Begun, but its save has gone' : 'Not played yet';
}

/** A game is taken up where it was left, and is begun twice only on purpose. */
async function takeUp(context: TitleContext, status: DailyStatus): Promise<Session | undefined> {
  const { dialogs, launcher, store, request } = context;
  const { game, gameId, save } = status;
  const start = () => begin(context, game, { daily: true, seed: undefined });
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
  const picked = await dialogs.pick({ title: `${game.title} daily. ${described(status)}`, rows });
  if (picked === 'continue') return resumeGame(launcher, waiting);
  if (picked === 'watch' && replay) await watchReplay(context, replay.path);
  return picked === 'again' ? start() : undefined;
}
