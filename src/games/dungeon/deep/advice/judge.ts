import { samePoint, walkingDistance } from '../../../../engine/grid.js';
import { Memo } from '../../../../engine/memo.js';
import { Battle, FIGHT, type Play } from '../rules/battle.js';
import { forecastOf, worded } from '../rules/forecast.js';
import { choiceFor } from '../rules/phases/battle.js';
import { found, type Rulebook } from '../rules/rulebook.js';
import type { BattleState, DescentFrame, DescentView } from '../schema.js';
import { Atlas } from './atlas.js';
import { Errands } from './errands.js';
import { bestOf, type Option } from './option.js';
import { householdIn, Quartermaster } from './quartermaster.js';
import { relicOptions } from './relics.js';
import { Tactician } from './tactics.js';
import { OIL } from './worth.js';

export const TURNS_AHEAD = 4;
/** A foe that is fled is still there, and so is whatever it was in the way of. */
const COST_OF_FLEEING = 18;

/** Weighs the choices of any Frame. The hint, the `best` bot and the review all rest on it. */
export class Judge {
  private readonly quartermasters = new Memo<Quartermaster>(8);

  constructor(private readonly rulebook: Rulebook) {}

  /** On foot and at a stair, it gives only the choice that it would make. */
  options({ phase, view }: DescentFrame): Option[] {
    const { rulebook } = this;
    if (view.battle) return this.inBattle(view, view.battle);
    if (phase === 'relic') return relicOptions(rulebook, view);
    const quartermaster = this.quartermasterOf(view);
    if (phase === 'evolve') return this.evolving(view, quartermaster);
    if (phase === 'feed') return quartermaster.feedOptions(this.isAtLastDoor(view));
    if (phase === 'friendly') return quartermaster.catchOptions(this.wildUnderfoot(view));
    const errands = new Errands(rulebook, view, quartermaster);
    return [phase === 'stair' ? this.atStair(errands) : this.onFoot(view, quartermaster, errands)];
  }

  errandsIn(view: DescentView): Errands {
    return new Errands(this.rulebook, view, this.quartermasterOf(view));
  }

  inBattle(view: DescentView, state: BattleState): Option[] {
    const { flare } = this.rulebook.content.oil;
    const battle = Battle.shownBy(this.rulebook, view, state);
    const tactician = new Tactician(battle);
    const options = battle.plays().map((play) => ({
      choice: choiceFor(play),
      value: tactician.valueOf(play, TURNS_AHEAD),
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

  private quartermasterOf(view: DescentView): Quartermaster {
    const home = householdIn(this.rulebook, view);
    return this.quartermasters.get(JSON.stringify(home), () => new Quartermaster(this.rulebook, home));
  }

  private whyPlay(battle: Battle, play: Play): string {
    const { name, form } = battle.party.members[play] ?? battle.party.front;
    const deed = play === FIGHT ? `let ${name} fight` : `use ${name}'s ${form.move.name}`;
    const outcome = worded(forecastOf(battle, play));
    const [now, next] = [battle.intent().name, battle.intent(1).name];
    return `Against ${now} and then ${next}, ${deed} (${outcome}). Looking ${TURNS_AHEAD} turns ahead, that costs least.`;
  }

  private barsTheWay(view: DescentView, foe: BattleState): boolean {
    const atlas = new Atlas(this.rulebook, view, () => 60);
    return atlas.passes(foe, atlas.exit);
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
        ? `Make for ${errand.name}, about ${atlas.oilTo(square)} oil away. You can still reach ${exit} from there.`
        : `Make for ${exit}, about ${atlas.oilTo(square)} oil away. Nothing else here is worth the oil.`;
    };
    return { choice, value: 0, reason };
  }

  private isAtLastDoor({ foes, player }: DescentView): boolean {
    return foes.some(
      (foe) => foe.breed === this.rulebook.content.boss.id && walkingDistance(foe, player) === 1,
    );
  }

  private wildUnderfoot({ things, player }: DescentView) {
    const [wild] = things.flatMap((thing) =>
      thing.type === 'wild' && thing.name && thing.quirk && samePoint(thing, player)
        ? [{ kind: thing.kind, name: thing.name, quirk: thing.quirk }]
        : [],
    );
    return found(wild, 'monster here');
  }
}
