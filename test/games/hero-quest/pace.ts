import { seeds, turnsOf } from '../../support/playing.js';
import { heroQuest } from './scenes.js';

const median = (values) => values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)];

export const lastFrame = (game, player, limit) => [...turnsOf(game, player, limit)].at(-1).after;

function playThrough(seed, player) {
  const run = { fights: [0, 0, 0, 0], levels: [] };
  for (const { before, after } of turnsOf(heroQuest.start({ seed }), player)) {
    const { view, turn, events } = after;
    if (events.some(({ type }) => type === 'said')) run.firstMeeting ??= run.steps + 1;
    if (before.phase === 'explore') run.steps = (run.steps ?? 0) + 1;
    if (before.phase === 'explore' && view.foe?.boss === 0) run.fights[view.bossesBeaten]++;
    if (after.choices.some(({ id }) => id === 'rest')) run.toEnding = turn + 1;
    if (after.status === 'won') run.toSecret = turn;
    if (after.status === 'lost') run.killer = view.foe.boss;
  }
  return run;
}

/** How long the campaign takes `player`, who sees only normal Frames and always plays on to the end. */
export function measurePace(player, games) {
  const runs = seeds(games).map((seed) => playThrough(seed, player));
  const all = (field) => runs.flatMap((run) => run[field] ?? []);
  const fightsBefore = (boss) => runs.map((run) => run.fights[boss]);
  return {
    games,
    reachedEnding: all('toEnding').length,
    beatSecretBoss: all('toSecret').length,
    killedByMonsters: all('killer').filter((boss) => boss === 0).length,
    killedByBosses: all('killer').filter((boss) => boss > 0).length,
    mostStepsToFirstMeeting: Math.max(...all('firstMeeting')),
    medianChoicesToEnding: median(all('toEnding')),
    medianChoicesToSecretBoss: median(all('toSecret')),
    medianFightsBeforeBoss: [0, 1, 2, 3].map((boss) => median(fightsBefore(boss))),
    mostFightsBeforeBoss: [0, 1, 2, 3].map((boss) => Math.max(...fightsBefore(boss))),
  };
}
