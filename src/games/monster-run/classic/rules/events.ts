import { remembering } from '../../../../engine/memo.js';
import { capitalised, counted, withArticle } from '../../../../engine/words.js';
import type { Item } from '../../../../entities/item.js';
import type { Monster } from '../../../../entities/monster.js';
import type { Content, Hook, MonsterRow } from '../content/types.js';
import type { RaceEvent } from '../schema.js';
import { bonusOf, type Fight } from './hero.js';

export function started({ text }: Content, tilesToGo: number): RaceEvent {
  const home = counted(tilesToGo, 'tile');
  return { type: 'started', text: `${text.occasion}, ${home} from home. Beat monsters on the way to score.` };
}

// Most turns have both, so each is worded only once.
const ROLLS: RaceEvent[] = [];
const WALKS: string[] = [];

export function rolled(value: number): RaceEvent {
  ROLLS[value] ??= { type: 'rolled', value, text: `You roll a ${value}.` };
  return ROLLS[value];
}

export function moved(from: number, to: number): RaceEvent {
  WALKS[to] ??= `You walk to tile ${to}.`;
  if (to > from) return { type: 'moved', from, to, text: WALKS[to] };
  return {
    type: 'moved',
    from,
    to,
    text: to === 0 ? 'You go back to the start.' : `You go back to tile ${to}.`,
  };
}

const findingOf = remembering(({ name }: Item<Hook>) => `You find ${withArticle(name)}.`);

export function metTreat(treat: Item<Hook>, symbol: string): RaceEvent {
  return { type: 'met', tile: symbol, text: findingOf(treat) };
}

export function metMonster({ symbol, name, power }: MonsterRow): RaceEvent {
  return {
    type: 'met',
    tile: symbol,
    text: `${capitalised(withArticle(name))} of power ${power} jumps out!`,
  };
}

export function took(treat: Item<Hook>, dropped: Item<Hook> | undefined): RaceEvent {
  const swap = dropped ? ` and drop your ${dropped.name === treat.name ? 'old one' : dropped.name}` : '';
  const text = `You take the ${treat.name}${swap}.`;
  return { type: 'took', treat: bonusOf(treat), text };
}

export function ignored(treat: Item<Hook>): RaceEvent {
  return { type: 'ignored', treat: bonusOf(treat), text: `You leave the ${treat.name}.` };
}

export function fought(monster: Monster, fight: Fight, boost: Item<Hook> | undefined): RaceEvent {
  const { die, total, power, won, points, setback } = fight;
  const sum = boost ? `${die} + ${boost.name} ${total - die} = ${total}` : `${total}`;
  const result = won
    ? `score ${points}. You beat ${monster.title}!`
    : `back ${setback}. You lose to ${monster.title}.`;
  return { type: 'fought', total, power, won, text: `${sum} against ${power}: ${result}` };
}

export function ran(monster: Monster): RaceEvent {
  return { type: 'ran', text: `You run from ${monster.title}.` };
}

export function finished({ text }: Content, score: number): RaceEvent {
  return { type: 'finished', text: `You are home, with ${counted(score, 'point')}. ${text.farewell}` };
}
