import { ScriptedLuck } from '../../../src/authoring/scripted-luck.js';
import { CLASSIC } from '../../../src/games/hero-quest/classic/content/classic.js';
import { ClassicQuestBattle } from '../../../src/games/hero-quest/classic/rules/battle/battle.js';
import { ClassicQuestBoss } from '../../../src/games/hero-quest/classic/rules/battle/foes.js';
import { ClassicAdventurer } from '../../../src/games/hero-quest/classic/rules/hero.js';
import { ClassicQuestRulebook } from '../../../src/games/hero-quest/classic/rules/rulebook.js';
import { rulesetOf, viaJson } from '../../support/playing.js';

export const heroQuest = rulesetOf('hero-quest');
export const rulebook = new ClassicQuestRulebook(CLASSIC);

export const BOSSES = CLASSIC.bosses;
export const LEVELS = CLASSIC.hero.levels.map((_, index) => index + 1);
export const times = (count, item) => Array(count).fill(item);
export const choiceOf = (game, id) => game.frame().choices.find((choice) => choice.id === id);
export const viewOf = (game) => game.frame().view;
export const eventsOf = (game, type) => game.frame().events.filter((event) => event.type === type);
export const textOf = (game) =>
  game
    .frame()
    .events.map(({ text }) => text)
    .join(' ');

const NEWCOMER = heroQuest.start({ seed: 'scene' }).snapshot().state.hero;

export function heroWith(wares, level = 1, decisions = []) {
  const hero = new ClassicAdventurer(
    rulebook,
    'Hero',
    { ...NEWCOMER, experience: CLASSIC.hero.levels[level - 1] },
    decisions,
  );
  for (const ware of wares) rulebook.items.get(ware).giveTo(hero);
  return hero;
}

/** A boss's own kit, on top of the gear of the bosses before it. */
export const kitFor = (boss) =>
  [...new Set(['satchel', ...CLASSIC.foes[boss].kit])].flatMap((ware) =>
    times(Math.max(1, CLASSIC.foes[boss].kit.filter((wanted) => wanted === ware).length), ware),
  );

export function bossBattle(boss, wares, level = 1, decisions = []) {
  const hero = heroWith(wares, level, decisions);
  return new ClassicQuestBattle(
    hero,
    ClassicQuestBoss.grownFor(hero, rulebook.foes.get(boss), hero.position),
    'toward',
  );
}

export const SITES = {
  mapmaker: { x: 1, y: 1 },
  storekeeper: { x: 4, y: 1 },
  hunter: { x: 13, y: 1 },
  healer: { x: 1, y: 13 },
  veteran: { x: 4, y: 13 },
  child: { x: 13, y: 13 },
  giant: { x: 11, y: 4 },
  duellist: { x: 11, y: 6 },
  flier: { x: 11, y: 8 },
  sleeper: { x: 11, y: 10 },
};

export const WOLF = {
  kind: 'prowler',
  name: 'wolf',
  health: 40,
  maxHealth: 40,
  usualAttack: [10, 20],
  speed: 2,
  armour: 0,
  facing: 'toward',
  move: 'strike',
  beat: 0,
  killingBlows: 0,
};

/** A game on open ground laid out as in SITES, with the hero in the middle or just left of `beside`. */
export function scene(
  { hero = {}, plot = {}, world = {}, phase, foe, beside, ruleset = heroQuest } = {},
  ...script
) {
  const snapshot = viaJson(ruleset.start({ seed: 'scene' }).snapshot());
  const { state } = snapshot;
  for (const [id, person] of Object.entries(state.world.people))
    Object.assign(person, SITES[id], { known: false });
  for (const boss of BOSSES) state.world.lairs[boss] = SITES[boss];
  Object.assign(state.world, { ground: times(15, '.'.repeat(15)), chart: times(15, '?'.repeat(15)) }, world);
  Object.assign(state.hero, beside ? { x: SITES[beside].x - 1, y: SITES[beside].y } : { x: 7, y: 7 }, hero);
  Object.assign(state.plot, plot);
  if (phase) state.phase = { name: phase };
  if (foe) state.phase = { name: 'battle', foe: { ...WOLF, ...foe }, lacked: [] };
  return ruleset.restore(snapshot, script[0]?.roll ? script[0] : new ScriptedLuck(...script));
}

export function play(game, ...choices) {
  for (const choice of choices) game.play(choice);
  return game;
}

/** A game that has just engaged a boss. */
export function engaged(boss, wares, luck, { level = 1, ...more } = {}) {
  const { x, y, ...hero } = heroWith(wares, level).save();
  const plot = { bossesBeaten: BOSSES.indexOf(boss), continued: boss === 'sleeper', ...more.plot };
  return play(scene({ hero, plot, beside: boss }, luck), 'right', 'engage');
}
