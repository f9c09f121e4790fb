import { Memo } from '../../../../engine/memo.js';
import { Effects } from '../../../../entities/effect.js';
import { HOOKS, type Hook } from '../content/hooks.js';
import { FIGHT, PartyBattle } from '../rules/battle.js';
import { DeepDungeonBoss } from '../rules/boss.js';
import { NOWHERE } from '../rules/companion.js';
import { Explorer } from '../rules/explorer.js';
import { foeAtRest } from '../rules/foe.js';
import { Party } from '../rules/party.js';
import type { DeepDungeonRulebook } from '../rules/rulebook.js';
import type { DeepView, Member } from '../schema.js';
import { type Effort, TurnSearch } from './battle-search.js';
import { FOOD, OIL, type Option } from './worth.js';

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
const BRIGHT_TURNS = 12;
const QUICK: Effort = { turns: 1, lines: 1 };
const CAREFUL: Effort = { turns: 3, lines: 2 };

/** Those of a usual party in the last battle: two have evolved, and one or two have not. */
const USUAL_RANKS = [
  [1, 1, 0],
  [1, 1, 0, 0],
] as const;
const USUAL_GROWTH = 2;

/**
 * Weighs what each relic does in battle by trying it out against the boss. It tries them on the party
 * as it is, and also on usual ones, since the party will have changed by the time that it faces him.
 */
export class RelicTrials {
  private readonly usualDamages = new Memo<number>(100);

  constructor(private readonly rulebook: DeepDungeonRulebook) {}

  options(view: DeepView): Option[] {
    const { rulebook } = this;
    const floorsLeft = rulebook.content.floors.length - view.floor + (view.steps === 0 ? 1 : 0.4);
    const ownDamage = (relics: readonly string[]) => this.damageBeforeFalling(view.party, relics, QUICK);
    const ownPlain = ownDamage(view.relics);
    return view.offer.map((id) => {
      const relic = rulebook.relic(id);
      const effects = new Effects<Hook>([relic]);
      const change = (hook: Hook) => HOOKS.read(hook, effects, rulebook.base(hook)) - rulebook.base(hook);
      const onFoot =
        floorsLeft * WORTH_A_FLOOR.reduce((total, [hook, worth]) => total + worth * change(hook), 0);
      const isForBattle = relic.effects.some(({ on }) => !WORTH_A_FLOOR.some(([hook]) => hook === on));
      const gain = isForBattle
        ? (ownDamage([...view.relics, id]) / ownPlain + this.usualDamage([id]) / this.usualDamage([])) / 2 - 1
        : 0;
      const reason = () => `The hint rates the ${relic.name} highest: ${relic.summary}.`;
      return { choice: `take:${id}`, value: onFoot + (PARTY + PARTY_A_FLOOR * floorsLeft) * gain, reason };
    });
  }

  /** Summed over one party for each kind, in which that kind leads the next few. */
  private usualDamage(relics: readonly string[]): number {
    return this.usualDamages.get(relics.join(), () => {
      const kinds = Object.keys(this.rulebook.content.kinds);
      const quirk = this.rulebook.plainQuirk;
      return kinds.reduce((total, _, first) => {
        const party = (USUAL_RANKS[first % USUAL_RANKS.length] ?? []).map((rank, place) => {
          const kind = kinds[(first + place) % kinds.length] ?? '';
          return { name: '', kind, rank, quirk, health: 1, growth: USUAL_GROWTH };
        });
        return total + this.damageBeforeFalling(party, relics, CAREFUL);
      }, 0);
    });
  }

  /** The damage that a party, healed, would deal to a boss who never fell, as its lantern burnt low. */
  private damageBeforeFalling(members: readonly Member[], relics: readonly string[], effort: Effort): number {
    const { rulebook } = this;
    const { boss, oil } = rulebook.content;
    const foe = new DeepDungeonBoss(rulebook, foeAtRest(boss.id, NOWHERE));
    foe.moves.begin(boss.moves);
    const party = new Party(rulebook, { party: members, front: 0, relics });
    for (const monster of party.members) monster.heal();
    const light = oil.dimBelow + BRIGHT_TURNS * oil.battleTurn;
    const explorer = new Explorer(rulebook, { player: NOWHERE, oil: light, food: 0, relics });
    const battle = new PartyBattle(rulebook, explorer, party, foe, 0);
    const search = new TurnSearch(battle, true);
    let dealt = 0;
    for (let turn = 0; turn < LONGEST_REHEARSAL && !battle.isOver; turn++) {
      foe.heal();
      battle.takeTurn(battle.hasChoice ? search.best(effort).play : FIGHT);
      dealt += foe.maxHealth - foe.health;
    }
    return Math.max(1, dealt);
  }
}
