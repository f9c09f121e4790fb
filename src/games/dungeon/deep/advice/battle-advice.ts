import { samePoint } from '../../../../engine/grid.js';
import { choiceFor, FIGHT, PartyBattle, type Play } from '../rules/battle.js';
import { describeForecast, forecastOf } from '../rules/forecast.js';
import { Party } from '../rules/party.js';
import type { DeepDungeonRulebook } from '../rules/rulebook.js';
import type { BattleState, DeepView } from '../schema.js';
import { type Effort, TurnSearch } from './battle-search.js';
import type { ErrandPlanner } from './errands.js';
import { RouteMap } from './routes.js';
import { bestOf, OIL, type Option } from './worth.js';

/** A foe that is fled is still there, and so is whatever it was in the way of. */
const COST_OF_FLEEING = 26;

const AGAINST_OCTOPOD: Effort = { turns: 5, lines: 3 };
const AGAINST_BOSS: Effort = { turns: 8, lines: 5 };

/** What the hint would do on foot, which says whether fleeing would lead anywhere. */
export interface WalkingAdvice {
  errandsIn(view: DeepView): ErrandPlanner;
  tendParty(view: DeepView): Option | undefined;
}

/** Weighs the choices of one turn of battle. */
export class BattleAdvice {
  private readonly battle: PartyBattle;

  constructor(
    private readonly rulebook: DeepDungeonRulebook,
    private readonly view: DeepView,
    private readonly state: BattleState,
    private readonly onFoot: WalkingAdvice,
  ) {
    this.battle = PartyBattle.shownBy(rulebook, view, state);
  }

  /** The best play, the one that is `asked` about, and fleeing if that is possible. */
  options(asked?: string): Option[] {
    const { rulebook, battle, state } = this;
    const { flare } = rulebook.content.oil;
    const isToTheEnd = rulebook.standsGuard(state);
    if (isToTheEnd && !battle.hasChoice) {
      const reason = () => `No move is ready, so fight (${describeForecast(forecastOf(battle, FIGHT))}).`;
      return [{ choice: choiceFor(FIGHT), value: 0, reason }];
    }
    const effort = isToTheEnd ? AGAINST_BOSS : AGAINST_OCTOPOD;
    const search = new TurnSearch(battle, rulebook.isBoss(state));
    const best = search.best(effort);
    const others = battle.plays().filter((play) => choiceFor(play) === asked && play !== best.play);
    const options = [best, ...others.map((play) => search.best(effort, [play]))].map(({ play, value }) => ({
      choice: choiceFor(play),
      value,
      reason: () => this.whyPlay(play, effort.turns),
    }));
    if (isToTheEnd || this.view.oil < flare) return options;
    const value = search.standing() - flare * OIL - COST_OF_FLEEING;
    const isFutile = value > bestOf(options).value && (this.mustBeBeaten() || this.isHemmedIn());
    const reason = () => `Fleeing burns ${flare} oil. The hint estimates that fighting on would cost more.`;
    if (!isFutile) return [...options, { choice: 'flee', value, reason }];
    const lastStands = options.map((option) => ({
      ...option,
      reason: () => `${option.reason()} It finds no good way round, if you flee.`,
    }));
    return [...lastStands, { choice: 'flee', value: bestOf(options).value - flare * OIL, reason }];
  }

  private whyPlay(play: Play, depth: number): string {
    const { battle } = this;
    const { name, form } = battle.actorOf(play);
    const deed = play === FIGHT ? `let ${name} fight` : `use ${name}'s ${form.move.name}`;
    const outcome = describeForecast(forecastOf(battle, play));
    return `Against ${battle.foe.moves.next().name}, ${deed} (${outcome}). The hint rates that best, looking ${depth} turns ahead.`;
  }

  /** Whether the player would only walk back into it, once it was dazzled. One that is too strong is lured away. */
  private mustBeBeaten(): boolean {
    const errands = this.onFoot.errandsIn(this.view);
    if (errands.isTooStrong(this.state)) return false;
    const { x, y, breed } = this.state;
    const foes = [{ x, y, breed, mood: 'dazzled', heading: null } as const];
    const routes = new RouteMap(this.rulebook, { ...this.view, foes }, () => 30, errands.routes.known);
    return routes.isGuarded(routes.exit);
  }

  /** Whether the hint, after fleeing, would find no way on but through this foe or a worse one. */
  private isHemmedIn(): boolean {
    const view = this.viewAfterFleeing();
    // A meal or an evolution that was due before the battle may change it. One for its own wounds would not.
    if (this.state.turn <= 0 && this.onFoot.tendParty(view)) return false;
    return this.onFoot.errandsIn(view).isBlockedBy(this.state.breed);
  }

  private viewAfterFleeing(): DeepView {
    const { rulebook, view, state } = this;
    const party = new Party(rulebook, view);
    party.remove(party.members.filter(({ isDefeated }) => isDefeated));
    return {
      ...view,
      battle: null,
      oil: view.oil - rulebook.content.oil.flare,
      party: party.members.map((monster) => monster.shown()),
      front: party.frontIndex,
      foes: view.foes.map((foe) =>
        samePoint(foe, state) ? { ...foe, breed: state.breed, mood: 'dazzled' } : foe,
      ),
    };
  }
}
