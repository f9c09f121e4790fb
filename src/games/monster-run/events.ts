import { counted } from '../../engine/words.js';
import type { Monster } from '../../entities/monster.js';
import { type Spook, treatWorth } from './content.js';
import { finishOf, pointsFor, setbackFor, wins } from './formulas.js';
import type { MonsterRunEvent, TreatBonus } from './frame.js';
import type { Treat } from './treat.js';

export function started(board: string): MonsterRunEvent {
  const home = counted(finishOf(board), 'tile');
  return { type: 'started', text: `Halloween night, ${home} from home. Beat monsters on the way to score.` };
}

export function rolled(value: number): MonsterRunEvent {
  return { type: 'rolled', value, text: `You roll a ${value}.` };
}

export function moved(from: number, to: number): MonsterRunEvent {
  const place = to === 0 ? 'the start' : `tile ${to}`;
  return { type: 'moved', from, to, text: `You ${to > from ? 'walk' : 'go back'} to ${place}.` };
}

export function metTreat(treat: Treat): MonsterRunEvent {
  return { type: 'met', tile: treat.symbol, text: `You find a ${treat.name}.` };
}

export function metMonster(monster: Monster<Spook>): MonsterRunEvent {
  const text = `A ${monster.name} of power ${monster.breed.power} jumps out!`;
  return { type: 'met', tile: monster.symbol, text };
}

export function took(treat: Treat, dropped: TreatBonus): MonsterRunEvent {
  const old = treatWorth(dropped);
  const text = `You take the ${treat.name}${old ? ` and drop your ${old.name}` : ''}.`;
  return { type: 'took', treat: treat.bonus, text };
}

export function ignored(treat: Treat): MonsterRunEvent {
  return { type: 'ignored', treat: treat.bonus, text: `You leave the ${treat.name}.` };
}

export function fought(monster: Monster, total: number, boost: TreatBonus, power: number): MonsterRunEvent {
  const treat = treatWorth(boost);
  const sum = treat ? `${total - boost} + ${treat.name} ${boost} = ${total}` : `${total}`;
  const won = wins(total, power);
  const result = won
    ? `score ${pointsFor(total, power)}. You beat ${monster.title}!`
    : `back ${setbackFor(total, power)}. You lose to ${monster.title}.`;
  return { type: 'fought', total, power, won, text: `${sum} against ${power}: ${result}` };
}

export function ran(monster: Monster): MonsterRunEvent {
  return { type: 'ran', text: `You run from ${monster.title}.` };
}

export function finished(score: number): MonsterRunEvent {
  return { type: 'finished', text: `You are home, with ${counted(score, 'point')}. Happy Halloween!` };
}
