import type { GameDefinition } from '../../engine/definition.js';
import { capitalised } from '../../engine/words.js';
import { startRace } from '../rivals/start-race.js';
import type { Session } from '../session.js';
import type { Lobby } from './lobby.js';
import { pickRules } from './new-game.js';

const TYPE = { id: '', hotkey: 't', label: 'Type a path', detail: "A friend's replay, or a bot of your own" };

const BOT_SUMMARIES: Readonly<Record<string, string>> = {
  best: 'A bot that never makes a mistake',
  greedy: 'A bot that fights everything',
  random: 'A bot that chooses by chance',
};

/** Asks for a rival, and for the rules unless a replay settles them. */
export async function pickRace(lobby: Lobby, game: GameDefinition): Promise<Session | undefined> {
  const { dialogs, launcher, request } = lobby;
  const mode = game.id;
  const scout = await launcher.loadScout();
  const bots = game.configure().advisor.bots();
  const rows = [
    ...bots.map(({ name }) => ({ id: name, label: capitalised(name), detail: BOT_SUMMARIES[name] })),
    ...(await scout.replaysOf(mode)).map(({ path, name, summary }) => ({
      id: path,
      label: name,
      detail: summary,
    })),
    TYPE,
  ];
  const picked = await dialogs.pick({ title: `${game.title}: choose a rival`, rows });
  const rival =
    picked === TYPE.id ? (await dialogs.askText('Type the path of a replay or a bot'))?.trim() : picked;
  if (!rival) return undefined;
  if (scout.isReplay(rival)) return startRace(launcher, scout, { rival, mode, options: {} }, request);
  const rules = (await pickRules(lobby, mode))?.rules;
  return rules && startRace(launcher, scout, { rival, mode, options: { rules } }, request);
}
