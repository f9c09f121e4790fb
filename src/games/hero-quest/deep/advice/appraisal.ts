import { canChoose } from '../../../../engine/choices.js';
import type { Effect } from '../../../../entities/effect.js';
import type { Ware } from '../../shared/rules/wares.js';
import { HOOKS, type Hook } from '../content/hooks.js';
import type { DeepAdventurer } from '../rules/hero.js';
import type { Named } from '../rules/rulebook.js';
import type { DeepQuestFrame, DeepView } from '../schema.js';
import { fightsBestWounded, idealHealthOf } from './wounds.js';

/** The health that one boss, and the monsters before it, can be expected to cost. */
const CHAPTER = 150;
const TURNS_A_CHAPTER = 26;
const MONSTERS_A_CHAPTER = 6;
/** Roughly what each chapter to come adds to the mean purse of a hero who saves. */
const SAVINGS_A_CHAPTER = 35;
/** In points of health. */
const GOLD = 1.5;
const FOCUS = 3;
/** A coin that is kept also counts in every better weapon to come, and helps to stop moves. */
const KEEPING = 1.5;
/** The chapters for which a weapon is carried. */
const WEAPON_KEPT = 2;

/** Roughly the share of a campaign's fighting to which each condition applies. */
const HOW_OFTEN: Readonly<Record<string, number>> = {
  fight: 0.45,
  guard: 0.15,
  skill: 0.35,
  item: 0.06,
  parry: 0.14,
  lull: 0.27,
  'first-turn': 0.17,
  wounded: 0.35,
  healthy: 0.65,
  outnumbered: 0.3,
  poisoned: 0.6,
  boss: 0.7,
  spent: 0.14,
  brimming: 0.4,
};

/** Says what a perk, a ware or a decision is worth to this hero for the rest of the night, in points of health. */
export class Appraiser {
  private readonly chapters: number;
  /** The health that is still to be lost, and so what doubling the hero's strength would about save. */
  private readonly stake: number;
  /** What the hero can expect to be carrying in the fights to come. */
  private readonly funds: number;
  /** And to be dealing. */
  private readonly might: number;

  constructor(
    private readonly hero: DeepAdventurer,
    view: DeepView,
  ) {
    this.chapters = Math.max(1, hero.rulebook.taleBosses - view.bossesBeaten);
    this.stake = CHAPTER * this.chapters;
    const savings = SAVINGS_A_CHAPTER * this.chapters;
    this.funds = hero.funds + savings;
    this.might = hero.might + 2 * this.chapters + savings * hero.damagePerCoin;
  }

  /** What a coin is worth for the damage that it adds while it stays in the purse. */
  get ofCoinKept(): number {
    return (KEEPING * this.stake * this.hero.damagePerCoin) / this.might;
  }

  ofRow({ id, effects }: { id: string; effects: readonly Effect[] }): number {
    const { content, items } = this.hero.rulebook;
    const gifts = (content.decisions[id]?.gives ?? []).reduce(
      (sum, gift) => sum + this.ofWare(items.get(gift)),
      0,
    );
    return effects.reduce((sum, effect) => sum + this.shareOf(effect.when) * this.ofEffect(effect), gifts);
  }

  ofWare(ware: Ware): number {
    const { hero } = this;
    if (ware.isUsedUp)
      return ware.healing + HOOKS.read('blast', ware) * 0.7 + ware.revival * hero.maxHealth * 1.4;
    if (!ware.row.dice) return this.ofRow(ware);
    const gain =
      this.ofEffect({ on: 'attack', plus: ware.dice.mean - hero.weapon.dice.mean }) +
      this.ofRow(ware) -
      this.ofRow(hero.weapon);
    // A better weapon comes on sale after each boss, so one is seldom carried to the end.
    return (gain * Math.min(this.chapters, WEAPON_KEPT)) / this.chapters;
  }

  private shareOf(when: string | undefined): number {
    if (when === undefined) return 1;
    if ((when === 'wounded' || when === 'healthy') && fightsBestWounded(this.hero))
      return 1 - (HOW_OFTEN[when] ?? 0);
    const habit =
      when === 'poisoned'
        ? this.relianceOn('poison') * 2.5
        : when === 'guard' || when === 'parry'
          ? 1 + this.relianceOn('block') * 2
          : 1;
    return (HOW_OFTEN[when] ?? 0) * habit;
  }

  /** The share of the hero's fighting that goes through a hook. */
  private relianceOn(hook: Hook): number {
    const has = ({ effects }: { effects: readonly Effect[] }) =>
      effects.some(({ on, plus }) => on === hook && plus);
    return (this.hero.calling?.skills.some(has) ? 0.33 : 0) + (this.hero.perks.some(has) ? 0.12 : 0);
  }

  private ofEffect({ on, plus = 0, times = 1, becomes }: Effect): number {
    const { hero, stake, chapters, might } = this;
    const more = times - 1;
    const gold = Math.max(GOLD, this.ofCoinKept);
    const turns = TURNS_A_CHAPTER * chapters;
    const monsters = MONSTERS_A_CHAPTER * chapters;
    const spending = chapters - 0.6;
    switch (on) {
      case 'attack':
        return stake * (plus / might + more);
      case 'heft':
        return (stake * (plus / 10 + more * hero.damagePerCoin) * this.funds) / might;
      case 'damage-taken':
        return -stake * (plus / 11 + more);
      case 'blows':
      case 'edge':
        return stake * plus * 0.8;
      case 'fury':
        return (stake * plus * 3.5) / might;
      case 'poison':
        return stake * (plus * 3 + more * this.relianceOn(on));
      case 'burst':
      case 'reflect':
        return stake * (plus + more * this.relianceOn(on) * 0.8);
      case 'blast':
        return (stake * plus) / might + more * 20;
      case 'block':
        return stake * more * (0.2 + this.relianceOn(on));
      case 'leech':
        return plus * might * turns * 1.2;
      case 'feeding':
        return plus * turns;
      case 'takings':
        return plus * turns * gold * 0.5;
      case 'focus':
        return plus * turns * FOCUS;
      case 'focus-per-kill':
        return plus * monsters * FOCUS;
      case 'most-focus':
        return plus * chapters * FOCUS * 1.7;
      case 'recovery':
        return plus * monsters * 0.9;
      case 'care':
        return plus * chapters * 1.5;
      case 'health':
        return plus > 0
          ? Math.min(plus, Math.max(0, idealHealthOf(hero) - hero.health))
          : plus * (hero.health < 45 ? 2 : 1);
      case 'experience':
        return plus * chapters * 3;
      case 'gold':
        return plus * gold;
      case 'hides':
        return plus * MONSTERS_A_CHAPTER * spending * gold;
      case 'hoard':
        return plus * (chapters - 1) * gold;
      case 'prices':
        return -more * 70 * chapters * GOLD;
      case 'minutes':
        return (-plus / 60) * stake * 0.08;
      case 'pace':
        return -more * stake * 0.12 * chapters;
      case 'scorch':
        return -more * 8 * chapters;
      case 'slots':
        return plus * (hero.freeSlots === 0 ? 9 : 2);
      case 'encounters':
        return becomes === undefined ? -plus * 100 : 0;
      default:
        return 0;
    }
  }
}

/** The perks or the answers on offer, best first, each with its worth in points of health. */
export function rankedOptions(hero: DeepAdventurer, frame: DeepQuestFrame): (Named & { worth: number })[] {
  const { perks, decisions } = hero.rulebook;
  const appraiser = new Appraiser(hero, frame.view);
  return (frame.phase === 'perk' ? perks.all : decisions.all)
    .filter(({ id }) => canChoose(frame, id))
    .map((row) => ({ ...row, worth: appraiser.ofRow(row) }))
    .sort((a, b) => b.worth - a.worth);
}
