import { samePoint, walkingDistance } from '../../../../engine/grid.js';
import { Memo } from '../../../../engine/memo.js';
import { Battle, FIGHT, type Play } from '../rules/battle.js';
import { forecastOf, worded } from '../rules/forecast.js';
import { choiceFor } from '../rules/phases/battle.js';
import type { Rulebook } from '../rules/rulebook.js';
import type { BattleState, DeepDungeonFrame, DescentView } from '../schema.js';
import { Atlas } from './atlas.js';
import { Errands } from './errands.js';
import { bestOf, type Option } from './option.js';
import { householdIn, Quartermaster } from './quartermaster.js';
import { relicOptions } from './relics.js';
import { exitIn, Survey } from './survey.js';
import { Tactician } from './tactics.js';
import { OIL } from './worth.js';

/** A foe that is fled is still there, and so is whatever it was in the way of. */
const COST_OF_FLEEING = 26;

function turnsAhead({ foe }: Battle): number {
  return foe.guardsExit ? 5 : 4;
}

/** Weighs the choices of any Frame. The hint, the `best` bot and the review all rest on it. */
export class Judge {
  private readonly quartermasters = new Memo<Quartermaster>(8);
  private readonly surveys = new Memo<Survey>(8);

  constructor(private readonly rulebook: Rulebook) {}

  /** On foot and at a stair, it gives only the choice that it would make. */
  options({ phase, view }: DeepDungeonFrame): Option[] {
    const { rulebook } = this;
    if (view.battle) return this.inBattle(view, view.battle);
    if (phase === 'relic') return relicOptions(rulebook, view);
    const quartermaster = this.quartermasterOf(view);
    if (phase === 'evolve') return this.evolving(view, quartermaster);
    if (phase === 'feed') return quartermaster.feedOptions(this.isAtLastDoor(view));
    if (phase === 'friendly') return quartermaster.catchOptions(this.wildUnderfoot(view));
    const errands = new Errands(rulebook, view, quartermaster, this.surveyOf(view));
    return [phase === 'stair' ? this.atStair(errands) : this.onFoot(view, quartermaster, errands)];
  }

  errandsIn(view: DescentView): Errands {
    return new Errands(this.rulebook, view, this.quartermasterOf(view), this.surveyOf(view));
  }

  inBattle(view: DescentView, state: BattleState): Option[] {
    const { flare } = this.rulebook.content.oil;
    const battle = Battle.shownBy(this.rulebook, view, state);
    const tactician = new Tactician(battle);
    const options = battle.plays().map((play) => ({
      choice: choiceFor(play),
      value: tactician.valueOf(play, turnsAhead(battle)),
      reason: () => this.whyPlay(battle, play),
    }));
    if (battle.foe.guardsExit || view.oil < flare) return options;
    const value = tactician.standing() - flare * OIL - COST_OF_FLEEING;
    const isFutile = value > bestOf(options).value && this.barsTheWay(view, state);
    const reason = () => 'This battle would cost more than the flare does, and there is a way round.';
    return [
      ...options,
      { choice: 'flee', value: isFutile ? bestOf(options).value - flare * OIL : value, reason },
    ];
  }

  private surveyOf(view: DescentView): Survey {
    const exit = exitIn(this.rulebook, view);
    return this.surveys.get(
      [exit.x, exit.y, ...view.chart].join(),
      () => new Survey(this.rulebook, view.chart, exit),
    );
  }

  private quartermasterOf(view: DescentView): Quartermaster {
    const home = householdIn(this.rulebook, view, this.surveyOf(view).unseenShare);
    return this.quartermasters.get(JSON.stringify(home), () => new Quartermaster(this.rulebook, home));
  }

  private whyPlay(battle: Battle, play: Play): string {
    const { name, form } = battle.party.members[play] ?? battle.party.front;
    const deed = play === FIGHT ? `let ${name} fight` : `use ${name}'s ${form.move.name}`;
    const outcome = worded(forecastOf(battle, play));
    const [now, next] = [battle.intent().name, battle.intent(1).name];
    return `Against ${now} and then ${next}, ${deed} (${outcome}). Looking ${turnsAhead(battle)} turns ahead, that costs least.`;
  }

  /** Whether the player would only walk back into it, once it was dazzled. */
  private barsTheWay(view: DescentView, { x, y, breed }: BattleState): boolean {
    const foes = [{ x, y, breed, mood: 'dazzled', heading: null } as const];
    const atlas = new Atlas(this.rulebook, { ...view, foes }, () => 30, this.surveyOf(view));
    return atlas.isGuarded(atlas.exit);
  }

  private evolving(view: DescentView, quartermaster: Quartermaster): Option[] {
    const options = quartermaster.evolveOptions();
    if (!this.isAtLastDoor(view)) return options;
    return options.map((option) =>
      option.choice === 'evolve' ? { ...option, value: bestOf(options).value + 1 } : option,
    );
  }

  private atStair(errands: Errands): Option {
    const errand = errands.next();
    return errand
      ? { choice: 'back', value: 0, reason: () => `There is oil enough to go to ${errand.name} first.` }
      : { choice: 'descend', value: 0, reason: () => 'Nothing left on this floor is worth the oil.' };
  }

  private onFoot(view: DescentView, quartermaster: Quartermaster, errands: Errands): Option {
    const evolving = quartermaster.party.ripeKind && bestOf(this.evolving(view, quartermaster));
    if (evolving && evolving.choice === 'evolve') return evolving;
    const meal = bestOf(quartermaster.feedOptions(this.isAtLastDoor(view)));
    if (meal.choice !== 'back') return { ...meal, choice: 'feed' };

    const { atlas } = errands;
    const errand = errands.next();
    const square = errand?.square ?? atlas.exit;
    const [choice = 'wait'] = atlas.routeTo(square);
    const reason = () => {
      const exit = this.rulebook.isLastFloor(view.floor) ? this.rulebook.content.boss.name : 'the stair';
      return errand
        ? `Make for ${errand.name}, about ${atlas.oilTo(square)} oil away. It is worth going round by, on the way to ${exit}.`
        : `Make for ${exit}, about ${atlas.oilTo(square)} oil away. Nothing else here is worth the oil.`;
    };
    return { choice, value: 0, reason };
  }

  /** Whether the next step is the one onto the boss. */
  private isAtLastDoor(view: DescentView): boolean {
    const { foes, player } = view;
    const isBeside = foes.some((foe) => this.rulebook.guardsExit(foe) && walkingDistance(foe, player) === 1);
    return isBeside && !this.errandsIn(view).next();
  }

  /** Only an edited file has none. */
  private wildUnderfoot({ things, player }: DescentView) {
    const [wild] = things.flatMap((thing) =>
      thing.type === 'wild' && thing.name && thing.quirk && samePoint(thing, player)
        ? [{ kind: thing.kind, name: thing.name, quirk: thing.quirk }]
        : [],
    );
    return wild;
  }
}
