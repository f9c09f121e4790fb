import { Latest, remembering } from '../../../../engine/memo.js';
import type { BossRow } from '../content/shape.js';
import type { DeepDungeonRulebook } from '../rules/rulebook.js';
import type { DeepView } from '../schema.js';
import { DilemmaPlanner } from './dilemmas.js';
import { ErrandPlanner } from './errands.js';
import { GuardianTrials } from './guardians.js';
import { Matchups } from './matchups.js';
import { PartyPlanner } from './party-planner.js';
import { RelicTrials } from './relics.js';
import { KnownMap } from './routes.js';
import { StairPlanner } from './stairs.js';
import { type Survey, surveyOf } from './stock.js';

/** The planners that serve one party, as it stands on one floor. */
export interface Planners {
  readonly party: PartyPlanner;
  readonly dilemmas: DilemmaPlanner;
  readonly stairs: StairPlanner;
}

/** Makes the planners for a view. Most steps change neither the party nor the chart, so it keeps the last ones. */
export class PlannerCache {
  readonly relics: RelicTrials;
  readonly guardians: GuardianTrials;
  private readonly planners = new Latest<Planners>();
  private readonly plannersOfView = new Latest<Planners>();
  private readonly maps = new Latest<readonly [KnownMap, ...KnownMap[]]>();
  /** A boss that is not announced is taken to ask nothing special, which saves all the rehearsals. */
  private readonly matchupsAgainst = remembering((boss: BossRow) =>
    this.rulebook.isBossAnnounced
      ? new Matchups(this.rulebook, boss, this.relics.usualAgainst(boss.id))
      : new Matchups(this.rulebook, undefined),
  );

  constructor(private readonly rulebook: DeepDungeonRulebook) {
    this.relics = new RelicTrials(rulebook);
    this.guardians = new GuardianTrials(rulebook);
  }

  /** One piece of advice asks for these several times. */
  plannersFor(view: DeepView): Planners {
    return this.plannersOfView.get([view], () => this.findPlanners(view));
  }

  errandsIn(view: DeepView): ErrandPlanner {
    const { party, dilemmas, stairs } = this.plannersFor(view);
    const known = stairs.choose(this.mapsOf(view), view);
    return new ErrandPlanner(this.rulebook, view, party, known, (routes) => dilemmas.errands(view, routes));
  }

  private findPlanners(view: DeepView): Planners {
    const survey = surveyOf(this.rulebook, view, this.mapsOf(view)[0].unseenShare);
    const inputs: unknown[] = [view.relics, view.boss, view.floor, view.floorName, view.food, view.front];
    inputs.push(survey.lying, survey.hidden, ...survey.wilds);
    for (const { name, kind, rank, quirk, health, growth } of view.party)
      inputs.push(name, kind, rank, quirk, health, growth);
    return this.planners.get(inputs, () => this.newPlanners(view, survey));
  }

  private newPlanners(view: DeepView, survey: Survey): Planners {
    const { rulebook } = this;
    const party = new PartyPlanner(
      rulebook,
      { ...view, ...survey },
      this.matchupsAgainst(rulebook.bossIn(view)),
    );
    const dilemmas = new DilemmaPlanner(rulebook, view, party, this.relics);
    return { party, dilemmas, stairs: new StairPlanner(rulebook, party, dilemmas, this.guardians) };
  }

  /** One for each way out. */
  private mapsOf(view: DeepView): readonly [KnownMap, ...KnownMap[]] {
    const [first = view.player, ...others] = this.rulebook.exitsIn(view);
    const inputs: unknown[] = [view.chart, first.x, first.y];
    for (const { x, y } of others) inputs.push(x, y);
    return this.maps.get(inputs, () => [
      new KnownMap(this.rulebook, view.chart, first),
      ...others.map((exit) => new KnownMap(this.rulebook, view.chart, exit)),
    ]);
  }
}
