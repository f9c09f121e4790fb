import { findChoice } from '../../../engine/choices.js';
import type { Hint } from '../../../engine/frame.js';
import { describeWay, type Point, samePoint, step } from '../../../engine/grid.js';
import { counted, percent } from '../../../engine/words.js';
import { isFriendly, nameOf, skeletorSquare } from '../content.js';
import { isEnoughToEvolve, merged, withOneMore } from '../formulas.js';
import type { DungeonFrame, DungeonView, FriendlyMonster } from '../frame.js';
import { catchChance, chanceAgainstSkeletor, filledOut, STRONGEST_MONSTER } from '../odds.js';
import { routeTo } from '../routes.js';
import { about, atMost, monsterText, oddsText, pluralOf } from '../wording.js';
import { bestChoice, destinationOf } from './bot.js';
import { canMakeFive, planFor, stockOf, weighCatch } from './plan.js';

export function hintFor(frame: DungeonFrame): Hint {
  const choice = bestChoice(frame);
  return { choice, reason: reasonFor(choice, frame) };
}

function reasonFor(choice: string, frame: DungeonFrame): string {
  const { view } = frame;
  if (!view.foe) return `Go ${choice}: ${reasonToWalk(view)}.`;
  if (!isFriendly(view.foe)) {
    return `Fight: there is no way round, and your chance is ${percent(findChoice(frame, choice)?.chance ?? 0)}.`;
  }
  return choice === 'catch'
    ? `Catch it: ${reasonToCatch(view.foe, view)}.`
    : `Leave it: ${reasonToLeave(view.foe, view)}.`;
}

function reasonToCatch(monster: FriendlyMonster, view: DungeonView): string {
  const { withIt, without } = weighCatch(monster, view);
  const five = withOneMore(stockOf(monster.kind, view).held, monster);
  const tried = `${percent(catchChance(monster))} of rolls will do`;
  if (isEnoughToEvolve(five.count)) {
    return `${tried}, and the five would beat Skeletor ${oddsText(merged(monster.kind, five))} of the time`;
  }
  return withIt > without
    ? `${tried}, and ${comparison(monster, withIt, without)}`
    : `${tried}, and being pickier would gain next to nothing: ${comparison(monster, withIt, without)}`;
}

function reasonToLeave(monster: FriendlyMonster, view: DungeonView): string {
  const { kind, skill } = monster;
  const { withIt, without } = weighCatch(monster, view);
  const stock = stockOf(kind, view);
  const held = withOneMore(stock.held, monster);
  if (!canMakeFive({ ...stock, held })) return `too few ${pluralOf(kind)} are left to make 5`;
  const ceiling = chanceAgainstSkeletor(filledOut(kind, held, STRONGEST_MONSTER));
  const limit = `with a skill-${skill} ${nameOf(kind)} the five would beat Skeletor ${atMost(ceiling)} of the time`;
  if (!view.evolved || without > withIt) {
    const isLimitTelling = ceiling < without - 0.01;
    return isLimitTelling
      ? `${limit}, and holding out gives ${about(without)}`
      : comparison(monster, withIt, without);
  }
  const had = `your evolved ${nameOf(view.evolved.kind)} has a chance of ${oddsText(view.evolved)}`;
  return ceiling < chanceAgainstSkeletor(view.evolved) - 0.01
    ? `${limit}, and ${had}`
    : `${had} against Skeletor, and this one would add next to nothing`;
}

function comparison({ kind }: FriendlyMonster, withIt: number, without: number): string {
  const odds = `${about(withIt)} of the time with it and ${about(without)} without`;
  return `counting on ${pluralOf(kind)} you would beat Skeletor ${odds}`;
}

function reasonToWalk(view: DungeonView): string {
  const plan = planFor(view);
  if (plan.aim === 'fight') return reasonToFight(view);
  const hope = `${pluralOf(plan.kind)} are your best hope, at ${about(plan.prospect)} against Skeletor`;
  if (plan.aim === 'explore') {
    const hiding = counted(view.unmet[plan.kind], 'is', 'are');
    return `that leads to the nearest unseen square. ${hope}, and ${hiding} still hidden`;
  }
  const end = (routeTo(view, destinationOf(plan, view)) ?? []).reduce<Point>(step, view.player);
  const monster = plan.wanted.find((wanted) => samePoint(wanted, end));
  const way = describeWay(view.player, end);
  const place = way === 'here' ? 'on this square (step off and back)' : way;
  return `go back for the ${monster ? monsterText(monster) : nameOf(plan.kind)}, ${place}. ${hope}`;
}

function reasonToFight({ evolved, exitRow, player }: DungeonView): string {
  const place =
    exitRow === null
      ? 'Listen for him along the right wall'
      : `He is ${describeWay(player, skeletorSquare(exitRow))}`;
  const chance = percent(chanceAgainstSkeletor(evolved));
  return `your chance against Skeletor is ${chance}, and more catching would add next to nothing. ${place}`;
}
