import { Effects } from '../../../../entities/effect.js';
import { HOOKS, type Hook } from '../content/hooks.js';
import { foeOf, PartyBattle } from '../rules/battle.js';
import { Explorer } from '../rules/explorer.js';
import { foeAtRest } from '../rules/foe.js';
import { Party } from '../rules/party.js';
import type { DeepDungeonRulebook } from '../rules/rulebook.js';
import type { DeepView } from '../schema.js';
import { TurnSearch } from './battle-search.js';
import { bestOf, FOOD, OIL, type Option } from './worth.js';

/** What one more of each hook that matters outside battle is worth, for each floor still to cross. */
const WORTH_A_FLOOR: readonly (readonly [Hook, number])[] = [
  ['sight', 1.6],
  ['hearing', 0.6],
  ['noticed', -2.5],
  ['bait', -2.5 * FOOD],
  ['meal', 2.2],
  ['ink', 3 * OIL],
  ['growth', 3.5],
  ['dark-steps', 0.3],
  ['refill', OIL],
];

/** What a party's whole strength is worth, with all the battles that it has left. */
const PARTY = 100;
const PARTY_A_FLOOR = 10;
const LONGEST_REHEARSAL = 40;

/** Weighs each relic on offer by trying it out, so that it needs to know none of them. */
export function relicOptions(rulebook: DeepDungeonRulebook, view: DeepView): Option[] {
  const floorsLeft = rulebook.content.floors.length - view.floor + (view.steps === 0 ? 1 : 0.4);
  const plain = damageBeforeFalling(rulebook, view);
  return view.offer.map((id) => {
    const relic = rulebook.relic(id);
    const effects = new Effects<Hook>([relic]);
    const change = (hook: Hook) => HOOKS.read(hook, effects, rulebook.base(hook)) - rulebook.base(hook);
    const onFoot =
      floorsLeft * WORTH_A_FLOOR.reduce((total, [hook, worth]) => total + worth * change(hook), 0);
    const gain = damageBeforeFalling(rulebook, { ...view, relics: [...view.relics, id] }) / plain - 1;
    const inBattle = (PARTY + PARTY_A_FLOOR * floorsLeft) * gain;
    const percent = Math.round(100 * gain);
    const trial =
      percent > 0
        ? ` In a rehearsal against ${rulebook.content.boss.name}, this party dealt ${percent}% more with it.`
        : '';
    const reason = () => `The hint rates the ${relic.name} highest: ${relic.summary}.${trial}`;
    return { choice: `take:${id}`, value: onFoot + inBattle, reason };
  });
}

/** The damage that the party, healed, would deal to a boss who never fell: once by a good light, and once by a poor one. */
function damageBeforeFalling(rulebook: DeepDungeonRulebook, view: DeepView): number {
  const { boss, oil } = rulebook.content;
  const party = view.party.map((member) => ({ ...member, health: member.maxHealth }));
  const rehearse = (order: readonly string[], light: number) => {
    const foe = foeOf(rulebook, view.floor, foeAtRest(boss.id, view.player));
    foe.moves.begin(order);
    const explorer = new Explorer(rulebook, { ...view, oil: light });
    const battle = new PartyBattle(
      rulebook,
      explorer,
      new Party(rulebook, { ...view, party }),
      foe,
      view.fallen.length,
    );
    const search = new TurnSearch(battle, true);
    let dealt = 0;
    for (let turn = 0; turn < LONGEST_REHEARSAL && !battle.isOver; turn++) {
      foe.heal();
      battle.takeTurn(bestOf(search.values(2)).play);
      dealt += foe.maxHealth - foe.health;
    }
    return dealt;
  };
  return (
    1 + rehearse(boss.moves, 3 * oil.dimBelow) + rehearse(boss.risings[0]?.moves ?? boss.moves, oil.dimBelow)
  );
}
