import { lacking } from '../kit.js';
import type { Quest } from '../quest.js';
import { TALE_BOSSES } from './decisions.js';
import { namedAll } from './phrases.js';

const WIDEST = 72;

/** What to do next, in one line. */
export function goalOf({ world, hero, tale, plot, phase }: Quest): string {
  if (phase.name === 'ended') return `${tale.endings[phase.ending].title}.`;
  if (phase.name === 'fallen') return 'Your quest is over.';
  const { lair } = world;
  if (!lair) return `${tale.land} is safe. Go home.`;
  if (phase.name === 'battle' && phase.battle.foe.barsTheWay) return `Defeat ${lair.name}.`;
  if (!world.person('storekeeper')?.isKnown || (!lair.isKnown && !world.person('mapmaker')?.isKnown)) {
    return `Go to the fire, and find ${tale.people.mapmaker.name} (M).`;
  }
  if (!lair.isKnown) {
    if (!world.people.some((person) => person.isKnown && person.symbol === 'G')) {
      return `Ask ${tale.people.mapmaker.name} (M) who can help.`;
    }
    const isTold = plot.bossesBeaten < TALE_BOSSES;
    return isTold ? `Ask a guide (G) the way to ${lair.name}.` : 'Ask a guide (G) what is still awake.';
  }
  const wanted = lacking(hero, lair.boss);
  const boss = `${lair.name} (${lair.symbol})`;
  if (wanted.length === 0) return `You are ready. Face ${boss}.`;
  const errand = (wares: typeof wanted) => `For ${boss}, buy ${namedAll(tale, wares)} ($).`;
  const whole = errand(wanted);
  return whole.length <= WIDEST ? whole : errand(wanted.filter((ware) => ware === wanted[0]));
}
