import type { GameDefinition } from '../../engine/definition.js';
import type { Options } from '../../engine/settings.js';
import { capitalised } from '../../engine/words.js';
import { ABOUT_WINNING } from '../rivals/result.js';
import { startRace } from '../rivals/start-race.js';
import type { Session } from '../session.js';
import type { TitleContext } from './context.js';
import type { Entry } from './entry-menu.js';
import { ruleSetRow } from './new-game.js';

const TYPE = { id: '', hotkey: 't', label: 'Type a path', detail: "A friend's replay, or a bot of your own" };

const BOT_SUMMARIES: Readonly<Record<string, string>> = {
  best: 'A bot that never makes a mistake',
  greedy: 'A bot that fights everything',
  random: 'A bot that chooses by chance',
};

const HELP = [
  'A rival is a second runner on your path. It plays a game of its own, and moves after you. It changes nothing in your game, and never shows a die to come.',
  '',
  ABOUT_WINNING,
  '',
  "A bot gets the same board and dice as you. With a replay, you play that game's board and dice. The list has your top scores and your latest games. Type a path for any other replay, or for a bot of your own.",
];

/** Asks for a rival, and for the rules unless a replay settles them. */
async function pickRace(context: TitleContext, game: GameDefinition): Promise<Session | undefined> {
  const { dialogs, launcher, request, rivalFinder: finder } = context;
  const mode = game.id;
  const bots = game.configure().advisor.bots();
  const rows = [
    ...bots.map(({ name }) => ({ id: name, label: capitalised(name), detail: BOT_SUMMARIES[name] })),
    ...finder.replaysOf(mode).map(({ path, name, summary }) => ({
      id: path,
      label: name,
      detail: summary,
    })),
    TYPE,
  ];
  const picked = await dialogs.pick({ title: `${game.title}: choose a rival`, rows, help: HELP });
  const rival =
    picked === TYPE.id ? (await dialogs.askText('Type the path of a replay or a bot'))?.trim() : picked;
  if (!rival) return undefined;
  const race = (options: Options) =>
    startRace(launcher, finder, { rival, mode, options }, { ...request, inputs: [rival] }, (why) =>
      dialogs.explainWait(why),
    );
  if (finder.isReplay(rival)) return race({});
  const ruleSets = context.games.filter(({ id }) => id === mode).map(ruleSetRow);
  const rules = await dialogs.pick({ title: `${game.title}: choose the rules`, rows: ruleSets });
  return rules === undefined ? undefined : race({ rules });
}

export function raceEntry(context: TitleContext, game: GameDefinition): Entry {
  const open = () => pickRace(context, game);
  return { id: 'race', hotkey: 'v', label: 'Race a rival', detail: 'Against a bot or a replay', open };
}
