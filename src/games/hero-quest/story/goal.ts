import { counted } from '../../../engine/words.js';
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
  if (phase.name === 'battle' && phase.battle.foe.title === phase.battle.foe.name)
    return `Defeat ${lair.name}.`;
  const isLost = lair.isKnown
    ? !world.person('storekeeper')?.isKnown
    : world.people.some((who) => !who.isKnown);
  if (isLost) {
    const mapmaker = `${tale.people.mapmaker.name} (M)`;
    return world.person('mapmaker')?.isKnown
      ? `Walk onto ${mapmaker} to talk.`
      : `Go to the fire (x), and find ${mapmaker}.`;
  }
  if (!lair.isKnown) {
    const isTold = plot.bossesBeaten < TALE_BOSSES;
    return isTold ? `Ask a guide (G) the way to ${lair.name}.` : 'Ask a guide (G) what is still awake.';
  }
  const wanted = lacking(hero, lair.boss);
  const boss = `${lair.name} (${lair.symbol})`;
  if (wanted.length === 0) return `You are ready. Face ${boss}.`;
  const isToppingUp = plot.bossesBeaten > 0 && wanted.every((ware) => ware === 'super-potion');
  if (isToppingUp) return `Face ${boss}, or first buy ${namedAll(tale, wanted)} ($).`;
  const whole = `For ${boss}, buy ${namedAll(tale, wanted)} ($).`;
  if (whole.length <= WIDEST) return whole;
  const first = wanted.filter((ware) => ware === wanted[0]);
  return `For ${boss}, buy ${namedAll(tale, first)} and ${counted(wanted.length - first.length, 'thing')} more ($).`;
}
