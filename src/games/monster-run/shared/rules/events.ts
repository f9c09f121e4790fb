import { capitalised, counted } from '../../../../engine/words.js';
import type { Monster } from '../../../../entities/monster.js';
import type { Content } from '../content/shape.js';
import type { RaceEvent } from '../schema.js';
import { bonusOf, type Fight, type Treat } from './entities.js';

export function started({ text }: Content, tilesToGo: number): RaceEvent {
  const home = counted(tilesToGo, 'tile');
  return { type: 'started', text: `${text.occasion}, ${home} from home. Beat monsters on the way to score.` };
}

export function rolled(value: number): RaceEvent {
  return { type: 'rolled', value, text: `You roll a ${value}.` };
}

export function walked(from: number, to: number): RaceEvent {
  return { type: 'moved', from, to, text: `You walk to tile ${to}.` };
}

export function wentBack(from: number, to: number): RaceEvent {
  const place = to === 0 ? 'the start' : `tile ${to}`;
  return { type: 'moved', from, to, text: `You ${to === from ? 'stay on' : 'go back to'} ${place}.` };
}

export function rode(monster: Monster, from: number, to: number): RaceEvent {
  return { type: 'moved', from, to, text: `${capitalised(monster.title)} carries you to tile ${to}.` };
}

export function took(treat: Treat, dropped: Treat | undefined): RaceEvent {
  const swap = dropped ? ` and drop your ${dropped.name === treat.name ? 'old one' : dropped.name}` : '';
  const text = `You take the ${treat.name}${swap}.`;
  return { type: 'took', treat: bonusOf(treat), text };
}

export function ignored(treat: Treat): RaceEvent {
  return { type: 'ignored', treat: bonusOf(treat), text: `You leave the ${treat.name}.` };
}

export function fought(monster: Monster, fight: Fight, boost: Treat | undefined): RaceEvent {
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
