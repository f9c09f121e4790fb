import type { GameDefinition } from '../../engine/definition.js';
import { InputError } from '../../engine/errors.js';
import { counted } from '../../engine/words.js';
import { dailyStreak, describeStreak } from '../daily.js';
import { type FirstAttempt, firstAttemptAt } from '../first-attempt.js';
import { dailySeed } from '../seeds.js';
import type { Session } from '../session.js';
import { canGoOn } from './continue.js';
import type { Entries, Lobby } from './lobby.js';
import { begin } from './new-game.js';

interface Standing extends FirstAttempt {
  readonly game: GameDefinition;
}

export const dailyEntry: Entries = (lobby, slots, scores) => {
  const today = dailySeed();
  const standings = lobby.games.map((game) => ({
    game,
    ...firstAttemptAt({ mode: game.id, rules: game.rules, seed: today }, lobby.store, scores, slots),
  }));
  const streak = dailyStreak(scores, today);
  const done = standings.filter(({ score }) => score).length;
  const begun = standings.filter(({ score, save }) => save && !score).length;
  const news = [
    done > 0 ? `${done} of ${standings.length} done today` : 'The same for everyone today',
    begun > 0 && `${begun} begun`,
    streak.current > 0 && `streak ${counted(streak.current, 'day')}`,
  ];
  const open = async () => {
    const title = `Daily game, ${today}${streak.longest > 0 ? `. ${describeStreak(streak)}` : ''}`;
    const standing = await pickStanding(lobby, title, standings);
    if (standing && today !== dailySeed()) throw new InputError('A new day has begun, with new daily games.');
    return standing && takeUp(lobby, standing);
  };
  return { id: 'daily', hotkey: 't', label: 'Daily game', detail: news.filter(Boolean).join(', '), open };
};

/** The pointer starts on a game that is waiting, or else on one that is still to be played. */
async function pickStanding(
  { dialogs }: Lobby,
  title: string,
  standings: readonly Standing[],
): Promise<Standing | undefined> {
  const rows = standings.map((each) => ({
    id: each.game.title,
    label: each.game.title,
    detail: described(each),
  }));
  const next =
    standings.find(({ save, score }) => save && !save.inUse && !score) ??
    standings.find(({ gameId }) => !gameId);
  const picked = await dialogs.pick({ title, rows, start: next?.game.title });
  return standings.find(({ game }) => game.title === picked);
}

function described({ gameId, score, save }: Standing): string {
  if (score)
    return `Done: ${score.result}, ${counted(score.score, 'point')}, ${counted(score.turns, 'turn')}`;
  if (save) return save.inUse ? 'Begun, and open in another window' : `Begun: turn ${save.turn}`;
  return gameId ? 'Begun, but its save has gone' : 'Not played yet';
}

/** A game is taken up where it was left, and is begun twice only on purpose. */
async function takeUp(lobby: Lobby, standing: Standing): Promise<Session | undefined> {
  const { dialogs, launcher, store, loadReplay, request } = lobby;
  const { game, gameId, save } = standing;
  const start = () => begin(lobby, game, { daily: true, seed: undefined });
  if (!gameId) return start();
  const waiting = save && canGoOn(save, store) ? save.name : undefined;
  const wouldLoseFlags = [request.test, request.save, request.record].some((flag) => flag !== undefined);
  if (waiting && !wouldLoseFlags) return launcher.resume(waiting);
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
  const picked = await dialogs.pick({ title: `${game.title} daily. ${described(standing)}`, rows });
  if (picked === 'continue') return launcher.resume(waiting);
  if (picked === 'watch' && replay) await dialogs.watch(await loadReplay(replay.path));
  return picked === 'again' ? start() : undefined;
}
