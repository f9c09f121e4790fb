import type { Luck } from '../../../../../engine/dice.js';
import { Memo, remembering } from '../../../../../engine/memo.js';
import type { Undoable } from '../../../../../engine/undo.js';
import type { Facing } from '../../../shared/content/terms.js';
import type { BattleResult } from '../../../shared/rules/rulebook.js';
import { HOOKS } from '../../content/hooks.js';
import type { BattleRecord, BattleView, DeepView } from '../../schema.js';
import { DeepAdventurer } from '../hero.js';
import type { BattleAction, DeepQuestRulebook } from '../rulebook.js';
import { HOUR } from '../world.js';
import { CONDITION_RULES } from './conditions.js';
import {
  type DeepFoe,
  DeepQuestMonster,
  type FoeNames,
  foeFrom,
  greatestForceOf,
  recordOf,
  viewOf,
} from './foes.js';
import { Momentum } from './statuses.js';
import { type DeepBattleListener, type HeroStats, heroStatsOf, isAttack, QuestBattleTurn } from './turn.js';

/** An escort comes at the strength of the hour. */
interface Clock {
  readonly hour: number;
}

/** A bot copies the battle on every turn, and its copies of one build can share what they work out. */
const statsByBuildIn = remembering((_rulebook: DeepQuestRulebook) => new Memo<Memo<HeroStats>>(100));

/** One fight against one foe or several, turn by turn. The first leads. */
export class DeepQuestBattle implements Undoable {
  readonly leader: DeepFoe;
  /** All that the hero could do with a turn. */
  readonly actions: readonly BattleAction[];
  readonly facing: Facing;
  /** The conditions that any of the hero's effects wait for. */
  private readonly awaited: readonly string[];

  private aimedAt: DeepFoe;
  private turnsPlayed: number;
  private carried: Momentum;

  private constructor(
    readonly hero: DeepAdventurer,
    private band: readonly DeepFoe[],
    readonly clock: Clock,
    { target, round, fury, edge, isTired, facing }: Omit<BattleRecord, 'foes'>,
    /** The hero's build can't change in a fight, so each action under each set of conditions is worked out once. */
    private readonly knownStats = new Memo<HeroStats>(1000),
  ) {
    const { fight, guard, itemActions, run, handicaps } = hero.rulebook;
    const [leader] = band;
    if (!leader) throw new RangeError('A battle needs a foe.');
    this.leader = leader;
    this.aimedAt = band[target] ?? leader;
    this.actions = [fight, ...hero.skills, guard, ...itemActions, run];
    this.facing = facing;
    this.turnsPlayed = round;
    this.carried = new Momentum(fury, edge, isTired);
    const sources = [
      hero.calling,
      ...hero.perks,
      ...hero.gear,
      hero.weapon,
      ...hero.decisions,
      ...handicaps,
      ...this.actions,
    ];
    const awaited = new Set<string>();
    for (const source of sources) for (const { when } of source?.effects ?? []) if (when) awaited.add(when);
    this.awaited = [...awaited];
  }

  static begin(
    hero: DeepAdventurer,
    foes: readonly DeepFoe[],
    clock: Clock,
    facing: Facing,
  ): DeepQuestBattle {
    return new DeepQuestBattle(hero, foes, clock, {
      target: 0,
      round: 0,
      fury: 0,
      edge: 0,
      isTired: false,
      facing,
    });
  }

  static resume(hero: DeepAdventurer, record: BattleRecord, clock: Clock): DeepQuestBattle {
    return new DeepQuestBattle(
      hero,
      record.foes.map((foe) => foeFrom(foe, hero)),
      clock,
      record,
    );
  }

  /** A copy of the battle in a Frame, to ask questions of. */
  static seenIn(rulebook: DeepQuestRulebook, view: DeepView, battle: BattleView): DeepQuestBattle {
    const hero = DeepAdventurer.seenIn(rulebook, view);
    const { calling, perks, weapon, gear } = view.hero;
    const build = `${calling} ${hero.level} ${perks} ${weapon} ${gear} ${view.decisions}`;
    const foes = battle.foes.map((foe) => foeFrom(foe, hero));
    const clock = { hour: Math.floor(view.minutes / HOUR) };
    return new DeepQuestBattle(
      hero,
      foes,
      clock,
      battle,
      statsByBuildIn(rulebook).get(build, () => new Memo(1000)),
    );
  }

  /** The fallen included. */
  get foes(): readonly DeepFoe[] {
    return this.band;
  }

  get standing(): DeepFoe[] {
    return this.band.filter(({ isDefeated }) => !isDefeated);
  }

  get target(): DeepFoe {
    return this.aimedAt;
  }

  /** The next foe along that still stands. */
  get otherTarget(): DeepFoe | undefined {
    const { standing } = this;
    return standing.length > 1 ? standing[(standing.indexOf(this.aimedAt) + 1) % standing.length] : undefined;
  }

  get round(): number {
    return this.turnsPlayed;
  }

  get momentum(): Momentum {
    return this.carried;
  }

  get chanceToEscape(): number {
    const { effects, rulebook } = this.hero;
    // The limits are for the end result, so the hero's part is taken without them.
    const own = effects.apply('chance-to-run', rulebook.content.battle.chanceToRun[this.facing]);
    return HOOKS.read('chance-to-run', this.leader.effects, own) / 100;
  }

  namesOf(foe: DeepFoe): FoeNames {
    return foe.namesAmong(this.band);
  }

  aimAt(foe: DeepFoe): void {
    this.aimedAt = foe;
  }

  allows({ cost, price, supply, kind }: BattleAction): boolean {
    const { hero } = this;
    if (kind === 'run') return this.chanceToEscape > 0;
    if (kind === 'skill') return cost <= hero.focus && price <= hero.funds;
    if (!supply) return true;
    return supply.healing > 0 ? hero.canDrink(supply) : hero.supplies.includes(supply);
  }

  /** What each of a foe's coming blows would do to the hero, who simply fought. `supposed` overrules conditions. */
  woundFrom(foe: DeepFoe, supposed: Readonly<Record<string, boolean>> = {}): number {
    const { hero } = this;
    const conditions = new Set(
      this.awaited.filter(
        (name) => supposed[name] ?? CONDITION_RULES[name]?.holds(this, hero.rulebook.fight),
      ),
    );
    return hero.damageFrom(greatestForceOf(foe), 0, { conditionsOf: () => conditions });
  }

  /** What the hero's effects would come to, on taking this action now. */
  statsWith(action: BattleAction): HeroStats {
    return this.hero.effects.during(action, () => this.statsFor(action));
  }

  /** Plays an action and the foes' answers. Undefined while the fight goes on. */
  take(action: BattleAction, luck: Luck, report?: DeepBattleListener): BattleResult | undefined {
    const { hero } = this;
    if (action.kind === 'run') {
      const escaped = luck.happens(this.chanceToEscape, 'escaping');
      report?.({ type: 'ran', escaped }, this.leader);
      if (escaped) return 'escaped';
    }
    return hero.effects.during(this.carried.boost, () =>
      hero.effects.during(action, () =>
        this.playTurn(action, new QuestBattleTurn(hero, this.statsFor(action), luck, report)),
      ),
    );
  }

  parts(): object[] {
    const parts: object[] = [this, this.hero, this.hero.effects];
    // Nothing changes a foe that has fallen.
    for (const foe of this.standing) parts.push(foe, foe.effects, foe.moves, foe.poison, foe.fury);
    return parts;
  }

  save(): BattleRecord {
    const { band, round, facing } = this;
    const { fury, edge, isTired } = this.carried;
    return {
      target: band.indexOf(this.aimedAt),
      round,
      fury,
      edge,
      isTired,
      facing,
      foes: band.map(recordOf),
    };
  }

  view(): BattleView {
    const { facing, round } = this;
    const { fury, edge, isTired } = this.carried;
    const foes = this.band.map((foe) => viewOf(foe, facing, round));
    return { target: this.band.indexOf(this.aimedAt), round, fury, edge, isTired, facing, foes };
  }

  private get isWon(): boolean {
    return this.leader.isDefeated && this.leader.foesToBeat(this.band).every(({ isDefeated }) => isDefeated);
  }

  private statsFor(action: BattleAction): HeroStats {
    const { isTired } = this.carried;
    const holds = (name: string) => CONDITION_RULES[name]?.holds(this, action) === true;
    // One binary digit for each condition.
    const situation = this.awaited.reduce(
      (digits, name) => 2 * digits + Number(holds(name)),
      Number(isTired),
    );
    const key = situation * this.actions.length + this.actions.indexOf(action);
    return this.knownStats.get(key, () =>
      heroStatsOf(this.hero, new Set(this.awaited.filter(holds)), isTired),
    );
  }

  private playTurn(action: BattleAction, turn: QuestBattleTurn): BattleResult | undefined {
    const { hero, target, standing } = this;
    const { report } = turn;
    const healths = standing.map(({ health }) => health);
    turn.playHero(action, target, standing);
    // Only a listener cares that these fall before the others answer.
    const struckDown = report && !this.isWon ? standing.filter(({ isDefeated }) => isDefeated) : [];
    for (const foe of struckDown) report?.({ type: 'felled' }, foe);
    const outcomes = standing.map((foe, index) =>
      hero.isDefeated || this.isWon ? 'played' : turn.playFoe(foe, healths[index] ?? 0, foe === target),
    );
    if (hero.isDefeated) return 'lost';
    const fallen = standing.filter(({ isDefeated }) => isDefeated);
    turn.finish(target, fallen.length);
    this.turnsPlayed++;
    this.carried = this.carried.tick(turn.stats, isAttack(turn.stats));
    if (this.isWon) return 'won';
    for (const foe of fallen) if (!struckDown.includes(foe)) report?.({ type: 'felled' }, foe);
    for (const [index, foe] of standing.entries()) {
      if (foe.isDefeated) continue;
      if (foe.moves.advance(outcomes[index] ?? 'played', turn.luck)) this.beginStage(foe, turn);
      else if (report) for (const fact of foe.announcements()) report(fact, foe);
    }
    if (target.isDefeated) this.aimedAt = this.standing[0] ?? target;
    return undefined;
  }

  private beginStage(foe: DeepFoe, { luck, report, stats }: QuestBattleTurn): void {
    report?.({ type: 'staged', stage: foe.moves.stage }, foe);
    const kind = foe.moves.stageRow?.escort;
    if (!kind) return;
    const escort = DeepQuestMonster.arriving(kind, this.hero, this.clock.hour, luck, stats.conditions);
    this.band = [...this.band, escort];
    report?.({ type: 'joined' }, escort);
  }
}
