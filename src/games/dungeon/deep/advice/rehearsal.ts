import { Rng } from '../../../../engine/rng.js';
import { FIGHT, PartyBattle } from '../rules/battle.js';
import { DeepDungeonBoss, StairGuardian } from '../rules/boss.js';
import { NOWHERE } from '../rules/companion.js';
import { Explorer } from '../rules/explorer.js';
import { foeAtRest } from '../rules/foe.js';
import { shuffled } from '../rules/foe-moves.js';
import { Party } from '../rules/party.js';
import type { DeepDungeonRulebook } from '../rules/rulebook.js';
import type { DeepState, Member, Rank } from '../schema.js';
import { type Effort, TurnSearch } from './battle-search.js';

// Battles against a boss or a guardian that are only imagined, to see how a party would fare.

/** All that the player brings to a battle. A view is one. */
export type Challenger = Pick<DeepState, 'party' | 'front' | 'relics' | 'oil' | 'fallen'>;

/** There are many rehearsals, so they look less far ahead than a hint does. */
export const REHEARSING: Effort = { turns: 3, lines: 2 };
const LONGEST_FIGHT = 60;
const BRIGHT_TURNS = 12;
const USUAL_GROWTH = 2;

/** The battle at its first turn, with the foe's moves in this `order`. */
export function stageBattle(
  rulebook: DeepDungeonRulebook,
  challenger: Challenger,
  breed: string,
  order = rulebook.foe(breed).moves,
): PartyBattle {
  const state = foeAtRest(breed, NOWHERE);
  const foe = rulebook.isBoss(state)
    ? new DeepDungeonBoss(rulebook, state)
    : new StairGuardian(rulebook, state);
  foe.moves.begin(order);
  const explorer = new Explorer(rulebook, { ...challenger, player: NOWHERE, food: 0 });
  return new PartyBattle(rulebook, explorer, new Party(rulebook, challenger), foe, challenger.fallen.length);
}

/** Plays a battle well, to its end. */
export function playOut(
  rulebook: DeepDungeonRulebook,
  battle: PartyBattle,
  afterTurn?: () => void,
): PartyBattle {
  const isLastBattle = rulebook.isBoss({ breed: battle.foe.breed.id });
  for (let turn = 0; turn < LONGEST_FIGHT && !battle.isOver; turn++) {
    battle.takeTurn(battle.hasChoice ? new TurnSearch(battle, isLastBattle).best(REHEARSING).play : FIGHT);
    afterTurn?.();
  }
  return battle;
}

/** Battles played to their end. They shuffle the foe's moves with dice of their own, so they foresee nothing. */
export function trialFights(
  rulebook: DeepDungeonRulebook,
  challenger: Challenger,
  breed: string,
  count: number,
): PartyBattle[] {
  const luck = Rng.fromSeed('', 'rehearsal');
  return Array.from({ length: count }, () =>
    playOut(rulebook, stageBattle(rulebook, challenger, breed, shuffled(rulebook.foe(breed).moves, luck))),
  );
}

export function isWon({ foe, party }: PartyBattle): boolean {
  return foe.isDefeated && !party.isWipedOut;
}

/** These monsters as they may come to a boss: healed, and with a lantern that will soon burn low. */
export function rested(
  rulebook: DeepDungeonRulebook,
  members: readonly Member[],
  relics: readonly string[] = [],
): Challenger {
  const { dimBelow, battleTurn } = rulebook.content.oil;
  const party = members.map((member) => ({ ...member, health: Infinity }));
  return { party, front: 0, relics, oil: dimBelow + BRIGHT_TURNS * battleTurn, fallen: [] };
}

/** A monster of this form with nothing special about it. */
export function usualMember(rulebook: DeepDungeonRulebook, kind: string, rank: Rank): Member {
  return { name: '', kind, rank, quirk: rulebook.plainQuirk, health: Infinity, growth: USUAL_GROWTH };
}

/** What to remember a `rested` party's rehearsal by. */
export function keyOf(breed: string, members: readonly Member[], relics: readonly string[] = []): string {
  const party = members.map(({ kind, rank, quirk, growth }) => [kind, rank, quirk, growth]);
  return JSON.stringify([breed, party, relics]);
}
