import { Effects } from '../../../../entities/effect.js';
import type { Hook } from '../content/terms.js';
import { Battle } from '../rules/battle.js';
import type { Rulebook } from '../rules/rulebook.js';
import type { DescentView } from '../schema.js';
import { bestOf, type Option } from './option.js';
import { Tactician } from './tactics.js';
import { FOOD, OIL } from './worth.js';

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
export function relicOptions(rulebook: Rulebook, view: DescentView): Option[] {
  const floorsLeft = rulebook.content.floors.length - view.floor + (view.steps === 0 ? 1 : 0.4);
  const plain = stayingPower(rulebook, view);
  return view.offer.map((id) => {
    const relic = rulebook.relic(id);
    const effects = new Effects<Hook>([relic]);
    const change = (hook: Hook) => effects.apply(hook, rulebook.base(hook)) - rulebook.base(hook);
    const onFoot =
      floorsLeft * WORTH_A_FLOOR.reduce((total, [hook, worth]) => total + worth * change(hook), 0);
    const gain = stayingPower(rulebook, { ...view, relics: [...view.relics, id] }) / plain - 1;
    const inBattle = (PARTY + PARTY_A_FLOOR * floorsLeft) * gain;
    const reason = () =>
      inBattle > onFoot
        ? `With the ${relic.name}, this party would deal about ${Math.round(100 * gain)}% more before it fell.`
        : `There is enough of the way left for the ${relic.name} to pay: ${relic.summary}.`;
    return { choice: `take:${id}`, value: onFoot + inBattle, reason };
  });
}

/** The damage that the party, healed, would deal to a boss who never fell: once by a good light, and once by a poor one. */
function stayingPower(rulebook: Rulebook, view: DescentView): number {
  const { boss, oil } = rulebook.content;
  const party = view.party.map((member) => ({ ...member, health: member.maxHealth }));
  const rests = party.map(() => 0);
  const rehearse = (order: readonly string[], light: number) => {
    const start = {
      ...view.player,
      breed: boss.id,
      health: boss.health,
      stage: 0,
      order,
      turn: 0,
      venom: 0,
      isWary: false,
      rests,
    };
    const battle = Battle.shownBy(rulebook, { ...view, party, oil: light }, start);
    const tactician = new Tactician(battle);
    let dealt = 0;
    for (let turn = 0; turn < LONGEST_REHEARSAL && !battle.isOver; turn++) {
      battle.foe.rewindTo(battle.foe.maxHealth);
      const { play } = bestOf(battle.plays().map((play) => ({ play, value: tactician.valueOf(play, 2) })));
      battle.takeTurn(play);
      dealt += battle.foe.maxHealth - battle.foe.health;
    }
    return dealt;
  };
  return (
    1 + rehearse(boss.moves, 3 * oil.dimBelow) + rehearse(boss.risings[0]?.moves ?? boss.moves, oil.dimBelow)
  );
}
