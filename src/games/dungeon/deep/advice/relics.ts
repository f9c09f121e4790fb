import { Memo } from '../../../../engine/memo.js';
import { Effects } from '../../../../entities/effect.js';
import { HOOKS, type Hook } from '../content/hooks.js';
import { FIGHT } from '../rules/battle.js';
import type { DeepDungeonRulebook } from '../rules/rulebook.js';
import type { DeepView, Member } from '../schema.js';
import { type Effort, TurnSearch } from './battle-search.js';
import { keyOf, REHEARSING, rested, stageBattle, usualMember } from './rehearsal.js';
import { FOOD, OIL, type Option, sumOf } from './worth.js';

/** What one more of each hook that matters outside battle is worth, for each floor still to cross. */
const WORTH_A_FLOOR: readonly (readonly [Hook, number])[] = [
  ['sight', 1.6],
  ['hearing', 0.6],
  ['noticed', -2.5],
  ['bait', -2.5 * FOOD],
  ['meal', 2.2],
  ['appetite', -2.5 * FOOD],
  ['ink', 3 * OIL],
  ['growth', 3.5],
  ['dark-steps', 0.3],
  ['refill', OIL],
];

/** What a party's whole strength is worth, with all the battles that it has left. */
const PARTY = 100;
const PARTY_A_FLOOR = 10;
/** How much of a floor is usually still to cross, when a relic is found on it. */
const PART_OF_A_FLOOR = 0.4;
const LONGEST_REHEARSAL = 40;
const QUICK: Effort = { turns: 1, lines: 1 };

/** Those of a usual party in the last battle: two have evolved, and one or two have not. */
const USUAL_RANKS = [
  [1, 1, 0],
  [1, 1, 0, 0],
] as const;

/**
 * Weighs what each relic does in battle by trying it out against the boss. It tries them on the party
 * as it is, and also on usual ones, since the party will have changed by the time that it faces him.
 */
export class RelicTrials {
  private readonly usualDamages = new Memo<number>(500);
  private readonly ownDamages = new Memo<number>(100);

  constructor(private readonly rulebook: DeepDungeonRulebook) {}

  options(view: DeepView): Option[] {
    const floorAhead = view.steps === 0 ? 1 : PART_OF_A_FLOOR;
    return view.offer.map((id) => {
      const { name, summary } = this.rulebook.relic(id);
      const reason = () => `The hint rates the ${name} highest: ${summary}.`;
      return { choice: `take:${id}`, value: this.worthOf(id, view, floorAhead), reason };
    });
  }

  /** What holding this relic adds, whether or not it is held now. That of a curse is below 0. */
  worthOf(id: string, view: DeepView, floorAhead = PART_OF_A_FLOOR): number {
    const others = view.relics.filter((held) => held !== id);
    const ownRatio = () => this.ownDamage([...others, id], view) / this.ownDamage(others, view);
    return this.worthFrom(id, view, floorAhead, () => (ownRatio() + this.usualRatio(id, view)) / 2);
  }

  /** What the best of a pick that has yet to be seen is likely to be worth. */
  worthOfPick(view: DeepView): number {
    const { relicsOffered } = this.rulebook.content;
    const worths = this.rulebook
      .relicsToFind(view.relics)
      .map((id) => this.worthFrom(id, view, PART_OF_A_FLOOR, () => this.usualRatio(id, view)))
      .sort((a, b) => b - a);
    return worths[Math.floor(worths.length / (relicsOffered + 1))] ?? 0;
  }

  /** Those that a party is likely to bring to this boss: the best for the battle, and one for each stair. */
  usualAgainst(boss: string): string[] {
    const damageWith = (id: string) => (this.isForBattle(id) ? this.usualDamage(boss, [id]) : 0);
    const ranked = this.rulebook.relicsToFind([]).sort((a, b) => damageWith(b) - damageWith(a));
    return ranked.slice(0, this.rulebook.depth - 1);
  }

  private isForBattle(id: string): boolean {
    return this.rulebook.relic(id).effects.some(({ on }) => !WORTH_A_FLOOR.some(([hook]) => hook === on));
  }

  /** `damageRatio` says how many times the damage a party deals with it. */
  private worthFrom(id: string, view: DeepView, floorAhead: number, damageRatio: () => number): number {
    const { rulebook } = this;
    const floorsLeft = rulebook.depth - view.floor + floorAhead;
    const effects = new Effects<Hook>([rulebook.relic(id)]);
    const change = (hook: Hook) => HOOKS.read(hook, effects, rulebook.base(hook)) - rulebook.base(hook);
    const onFoot = floorsLeft * sumOf(WORTH_A_FLOOR, ([hook, worth]) => worth * change(hook));
    return onFoot + (this.isForBattle(id) ? (PARTY + PARTY_A_FLOOR * floorsLeft) * (damageRatio() - 1) : 0);
  }

  private ownDamage(relics: readonly string[], view: DeepView): number {
    const { id: boss } = this.rulebook.bossIn(view);
    return this.ownDamages.get(keyOf(boss, view.party, relics), () =>
      this.damageBeforeFalling(boss, view.party, relics, QUICK),
    );
  }

  private usualRatio(id: string, view: DeepView): number {
    const { id: boss } = this.rulebook.bossIn(view);
    return this.usualDamage(boss, [id]) / this.usualDamage(boss, []);
  }

  /** Summed over one party for each kind, in which that kind leads the next few. */
  private usualDamage(boss: string, relics: readonly string[]): number {
    return this.usualDamages.get([boss, ...relics].join(' '), () => {
      const kinds = Object.keys(this.rulebook.content.kinds);
      return kinds.reduce((total, _, first) => {
        const party = (USUAL_RANKS[first % USUAL_RANKS.length] ?? []).map((rank, place) =>
          usualMember(this.rulebook, kinds[(first + place) % kinds.length] ?? '', rank),
        );
        return total + this.damageBeforeFalling(boss, party, relics, REHEARSING);
      }, 0);
    });
  }

  /** The damage that a party, healed, would deal to a boss who was healed after every turn. */
  private damageBeforeFalling(
    boss: string,
    members: readonly Member[],
    relics: readonly string[],
    effort: Effort,
  ): number {
    const battle = stageBattle(this.rulebook, rested(this.rulebook, members, relics), boss);
    const { foe } = battle;
    const search = new TurnSearch(battle, true);
    let dealt = 0;
    for (let turn = 0; turn < LONGEST_REHEARSAL && !battle.isOver; turn++) {
      foe.heal();
      battle.takeTurn(battle.hasChoice ? search.best(effort).play : FIGHT);
      dealt += foe.maxHealth - foe.health;
    }
    // One turn may take a whole life, and the boss then rises unhurt.
    return Math.max(1, dealt + foe.maxHealth * (foe.breed.lives - foe.livesLeft));
  }
}
