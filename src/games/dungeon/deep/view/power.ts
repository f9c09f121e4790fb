import { beforeBattle } from '../rules/battle.js';
import type { Companion } from '../rules/companion.js';
import { Explorer } from '../rules/explorer.js';
import { Party } from '../rules/party.js';
import type { DeepDungeonRulebook } from '../rules/rulebook.js';
import type { DeepView } from '../schema.js';

// Outside battle, a Frame's `power` leaves out the effects that have conditions, such as the dark.

/** The party, each with the power that it would have if a battle began now. */
export function partyShown(rulebook: DeepDungeonRulebook, view: DeepView): DeepView['party'] {
  if (view.battle) return view.party;
  const situation = beforeBattle(rulebook, new Explorer(rulebook, view), view.party.length);
  return new Party(rulebook, view).members.map((monster) => monster.shown(situation));
}

/** The same for a wild monster, once it has joined. */
export function powerOfRecruit(rulebook: DeepDungeonRulebook, view: DeepView, recruit: Companion): number {
  const size = Math.min(rulebook.content.places, view.party.length + 1);
  return recruit.power(beforeBattle(rulebook, new Explorer(rulebook, view), size));
}
