import { percent } from '../../../engine/words.js';
import { BEAST_ACCURACY } from '../battle/foes.js';
import { BOSSES, type BossId, DECISIONS, type DecisionId, type EndingId, type PersonId } from '../ids.js';
import type { Plot } from '../state.js';
import { ENCOUNTER_CHANCE } from '../world/ground.js';
import type { Tale } from './tale.js';

/** The guides who each put one question to the hero. */
export const ASKERS = ['hunter', 'healer', 'veteran'] as const;
export type Asker = (typeof ASKERS)[number];

/** The tale proper ends with this many bosses beaten. */
export const TALE_BOSSES = 3;

/** Nothing here reaches into a boss fight, so no decision can open a gate. */
export const BOONS = { bounty: 15, share: 10, binding: 10, baitedHides: 3 };

interface Decision {
  readonly asker: Asker;
  readonly isGenerous: boolean;
  effect(tale: Tale): string;
}

export const DECISION_TABLE: Record<DecisionId, Decision> = {
  'free-companion': {
    asker: 'hunter',
    isGenerous: true,
    effect: () =>
      `ordinary monsters hit ${percent(BEAST_ACCURACY.distracted)} of the time, not ${percent(BEAST_ACCURACY.alone)}`,
  },
  'sell-companion': {
    asker: 'hunter',
    isGenerous: false,
    effect: ({ gold }) => `gain ${BOONS.bounty} ${gold}`,
  },
  'pledge-share': {
    asker: 'healer',
    isGenerous: true,
    effect: ({ gold }) => `bosses pay ${BOONS.share} ${gold} less; other wins heal ${BOONS.binding}`,
  },
  'keep-share': { asker: 'healer', isGenerous: false, effect: () => 'bosses pay in full' },
  'light-beacons': {
    asker: 'veteran',
    isGenerous: true,
    effect: ({ ground }) =>
      `monsters on ${percent(ENCOUNTER_CHANCE.withBeacons)} of steps outside the ${ground.wild.name}, not ${percent(ENCOUNTER_CHANCE.elsewhere)}`,
  },
  'lay-bait': {
    asker: 'veteran',
    isGenerous: false,
    effect: ({ hide }) => `${BOONS.baitedHides} more ${hide}s from each monster`,
  },
};

export function answersTo(asker: Asker): DecisionId[] {
  return DECISIONS.filter((decision) => DECISION_TABLE[decision].asker === asker);
}

/** The question that this person has yet to ask. */
export function openQuestion(person: PersonId, plot: Plot): Asker | undefined {
  if (plot.bossesBeaten >= TALE_BOSSES) return undefined;
  const isAnswered = plot.decisions.some((decision) => DECISION_TABLE[decision].asker === person);
  return isAnswered ? undefined : ASKERS.find((asker) => asker === person);
}

export function currentBoss({ bossesBeaten, continued }: Plot): BossId | undefined {
  return bossesBeaten < TALE_BOSSES || continued ? BOSSES[bossesBeaten] : undefined;
}

/** The ending that a hero who rests has earned. */
export function endingFor(decisions: readonly DecisionId[]): EndingId {
  const generous = decisions.filter((decision) => DECISION_TABLE[decision].isGenerous).length;
  if (generous >= 2) return 'hearth';
  return decisions.length - generous > generous ? 'crown' : 'road';
}
