import { type Luck, loadedWith } from '../../../../engine/dice.js';
import { type ScorePart, totalOf } from '../../../../engine/frame.js';
import { type Ending, type Phases, type SavedGame, TurnBasedGame } from '../../../../engine/game.js';
import type { Settings } from '../../../../engine/settings.js';
import { capitalised, listed, pluralOf } from '../../../../engine/words.js';
import type { DeepDungeonFrame, DeepEvent, DeepState, DeepView, PhaseName } from '../schema.js';
import { Descent } from './descent.js';
import { drawBoss, firstFloor, firstRecruits, layOutFloor } from './layout.js';
import { DeepDungeonBattlePhase } from './phases/battle.js';
import { EvolvePhase, FeedPhase, RelicPhase, StairPhase } from './phases/camp.js';
import { DilemmaPhase } from './phases/dilemma.js';
import { DeepDungeonExplorePhase } from './phases/explore.js';
import { DeepDungeonFriendlyPhase } from './phases/friendly.js';
import type { DeepDungeonRulebook } from './rulebook.js';

export function setUp(
  rulebook: DeepDungeonRulebook,
  { seed }: Settings,
): { state: DeepState; events: DeepEvent[] } {
  const { start, text } = rulebook.content;
  const events: DeepEvent[] = [];
  const empty = {
    party: [],
    front: 0,
    relics: [],
    offer: [],
    battle: null,
    fallen: [],
    beaten: 0,
    victor: null,
    told: [],
  };
  const drawn = drawBoss(rulebook, seed);
  const boss = rulebook.bossIn(drawn);
  const floor = layOutFloor(rulebook, seed, firstFloor(rulebook, seed), boss);
  const descent = new Descent(
    rulebook,
    seed,
    { luck: loadedWith(0), emit: (event) => events.push(event) },
    { ...floor, ...drawn, ...empty, oil: start.oil, food: start.food, phase: 'explore' },
  );
  for (const recruit of firstRecruits(rulebook, seed)) descent.party.welcome(recruit);
  const names = listed(descent.party.members.map(({ name, form }) => `${name} the ${form.name}`));
  const verb = descent.party.members.length > 1 ? 'have' : 'has';
  descent.narrator.say('story', `${text.waking} ${names} ${verb} ${text.joining}`);
  descent.narrator.say('story', rulebook.floor(floor).arrival);
  if (rulebook.isBossAnnounced)
    descent.narrator.say('warning', boss.warning ?? `${capitalised(boss.name)} ${boss.summary}.`);
  descent.narrator.tip('oil', 'Each step burns oil, and there is not enough to see everything.');
  descent.look();
  return { state: { ...descent.save(), phase: 'explore' }, events };
}

export function causeOfDefeat(rulebook: DeepDungeonRulebook, victor: string | null): string {
  if (!victor) return 'lost in the dark';
  return `beaten by ${rulebook.oneOf(victor)}`;
}

export class DeepDungeon extends TurnBasedGame<DeepDungeonFrame> {
  protected readonly phases: Phases<PhaseName>;
  private readonly descent: Descent;

  constructor(
    private readonly rulebook: DeepDungeonRulebook,
    saved: SavedGame<DeepState, DeepEvent>,
    luck?: Luck,
  ) {
    super(saved, saved.state.phase, luck);
    const descent = new Descent(rulebook, saved.settings.seed, this.turn, saved.state);
    this.descent = descent;
    this.phases = {
      explore: new DeepDungeonExplorePhase(descent),
      friendly: new DeepDungeonFriendlyPhase(descent),
      battle: new DeepDungeonBattlePhase(descent),
      evolve: new EvolvePhase(descent),
      feed: new FeedPhase(descent),
      stair: new StairPhase(descent),
      relic: new RelicPhase(descent),
      dilemma: new DilemmaPhase(descent),
    };
  }

  protected override view(reveal: boolean): DeepView {
    const { explorer, party, floor, battle, offer, fallen, beaten } = this.descent;
    const { chart, map, things, foes } = floor.view(explorer, reveal);
    const { floorName } = floor.id;
    return {
      floor: floor.number,
      player: explorer.position,
      oil: explorer.oil,
      food: explorer.food,
      steps: floor.steps,
      front: party.frontIndex,
      relics: party.relics,
      offer,
      battle: battle?.save() ?? null,
      fallen,
      beaten,
      chart,
      score: totalOf(this.scoreParts()),
      map,
      party: party.members.map((monster) => monster.shown(battle)),
      things,
      foes,
      // An object that begins with a spread is several times slower to make.
      ...(floorName && { floorName }),
      ...this.descent.drawn,
    };
  }

  protected override ending(): Ending {
    const scoreParts = this.scoreParts();
    if (this.hasEscaped) return { status: 'won', cause: 'escaped', scoreParts };
    return { status: 'lost', cause: causeOfDefeat(this.rulebook, this.descent.victor), scoreParts };
  }

  protected override save(): DeepState {
    return { ...this.descent.save(), phase: this.phase };
  }

  private get hasEscaped(): boolean {
    return this.phase === 'over' && this.descent.party.members.length > 0;
  }

  private scoreParts(): ScorePart[] {
    const { floor, beaten, party, explorer } = this.descent;
    const { points, words } = this.rulebook.content;
    const stairs = { label: 'Stairs descended', points: (floor.number - 1) * points.floor };
    const parts = [
      ...(this.rulebook.depth > 1 ? [stairs] : []),
      { label: `${capitalised(pluralOf(words.foe))} beaten`, points: beaten * points.octopod },
    ];
    if (!this.hasEscaped) return parts;
    const catches = party.members.reduce((total, { rank }) => total + this.rulebook.catchesIn(rank), 0);
    return [
      ...parts,
      { label: 'Escaping', points: points.escape },
      { label: 'Monsters brought out', points: catches * points.monster },
      { label: 'Oil left', points: explorer.oil },
    ];
  }
}
