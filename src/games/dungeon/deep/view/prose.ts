import { DIRECTIONS, describeWay, type Point, samePoint, step } from '../../../../engine/grid.js';
import { UNSEEN } from '../../../../engine/map.js';
import { SMALLEST_VIEWPORT } from '../../../../engine/scene.js';
import { capitalised, listed } from '../../../../engine/words.js';
import { wrapText } from '../../../../text/wrap.js';
import { RouteMap } from '../advice/routes.js';
import { PartyBattle } from '../rules/battle.js';
import { Ground } from '../rules/ground.js';
import { Party } from '../rules/party.js';
import type { DeepDungeonRulebook } from '../rules/rulebook.js';
import { isLandmark } from '../rules/things.js';
import type { DeepDungeonFrame, DeepView } from '../schema.js';
import type { Outlook } from './outlook.js';
import type { Phrases } from './phrases.js';
import { partyShown, powerOfRecruit } from './power.js';

/** The state of a game in plain text: as sentences for a screen reader, and with a map for line mode. */
export class DeepDungeonProse {
  constructor(
    private readonly rulebook: DeepDungeonRulebook,
    private readonly phrases: Phrases,
    private readonly outlook: Outlook,
  ) {}

  describe(frame: DeepDungeonFrame): string[] {
    const { view, phase } = frame;
    const standing = [this.supplies(view), `Party: ${this.members(view).join('; ')}.`];
    return [...(phase === 'explore' ? this.surroundings(view) : this.subject(frame)), ...standing];
  }

  transcript(frame: DeepDungeonFrame): string[] {
    const { view, phase } = frame;
    const standing = [this.supplies(view), ...this.members(view).map((member) => `  ${member}`)];
    if (phase !== 'explore') return [...standing, ...this.subject(frame)];
    const map = view.map.map((row) => row.replaceAll(UNSEEN, ' ').trimEnd()).filter((row) => row !== '');
    return [
      ...map,
      ...standing,
      ...this.phrases.octopods(view).map((foe) => `${this.phrases.whereIs(foe, view)}.`),
      ...this.landmarks(view),
      ...wrapText(this.outlook.foeBeside(view), SMALLEST_VIEWPORT.columns),
    ];
  }

  /** What the symbols on a map leave unsaid: where each stair leads, and which dilemma is which. */
  private landmarks(view: DeepView): string[] {
    if (!this.outlook.hasPage) return [];
    return view.things
      .filter(isLandmark)
      .filter((thing) => !samePoint(thing, view.player))
      .map(
        (thing) =>
          `${capitalised(this.withNotes(this.phrases.thing(thing), view, thing))}: ${describeWay(view.player, thing)}.`,
      );
  }

  /** "stair to the Larder (much food; guarded by the Cook)". */
  private withNotes(name: string, view: DeepView, square: Point): string {
    const notes = this.phrases.stairNotes(view, square);
    return notes.length > 0 ? `${name} (${notes.join('; ')})` : name;
  }

  private supplies(view: DeepView): string {
    const { rulebook } = this;
    const food = new Party(rulebook, view).appetite;
    const supper = rulebook.isLastFloor(view.floor) ? '' : ` Supper will take ${food}.`;
    const boss = rulebook.isBossAnnounced ? ` Boss: ${rulebook.bossIn(view).name}.` : '';
    return `Floor ${view.floor}. Oil ${view.oil}, food ${view.food}.${supper}${boss}`;
  }

  private members(view: DeepView): string[] {
    return partyShown(this.rulebook, view).map(
      (member, index) =>
        `${member.name} the ${this.rulebook.form(member).name}, health ${member.health} of ${member.maxHealth}, power ${member.power}${index === view.front ? ', in front' : ''}`,
    );
  }

  /** What the prompt is about. */
  private subject({ phase, view }: DeepDungeonFrame): string[] {
    const { rulebook, phrases } = this;
    if (view.battle) {
      const { foe } = PartyBattle.shownBy(rulebook, view, view.battle);
      const { name, health, maxHealth } = foe;
      return [
        `${capitalised(name)}: ${[`health ${health} of ${maxHealth}`, ...phrases.foeNotes(foe)].join(', ')}.`,
        `Now: ${phrases.nextMove(foe)}.`,
        `Then: ${phrases.laterMoves(foe)}.`,
      ];
    }
    if (phase === 'stair') return phrases.stairNotes(view, view.player).map((note) => `Below: ${note}.`);
    const dilemma = phase === 'dilemma' && rulebook.dilemmaUnder(view);
    if (dilemma) return [`You are at ${dilemma.name}.`];
    const party = new Party(rulebook, view);
    const kind = party.kindToEvolve;
    if (phase === 'evolve' && kind)
      return [`Now, ${phrases.move({ kind, rank: 1 })}.`, `Later, ${phrases.move({ kind, rank: 2 })}.`];
    const wild = view.things.find((thing) => samePoint(thing, view.player));
    if (phase !== 'friendly' || wild?.type !== 'wild' || !wild.name || !wild.quirk) return [];
    const monster = party.recruit({ kind: wild.kind, name: wild.name, quirk: wild.quirk });
    return [
      `${wild.name} the ${monster.form.name}: health ${monster.maxHealth}, power ${powerOfRecruit(rulebook, view, monster)}.`,
      `${capitalised(phrases.quirk(wild.quirk))}.`,
      `${phrases.move(monster)}.`,
    ];
  }

  /** Every place comes with the way to it, since walls make a bearing of little use. */
  private surroundings(view: DeepView): string[] {
    const { rulebook, phrases } = this;
    const routes = new RouteMap(rulebook, view);
    const ground = new Ground(rulebook, view.chart);
    const open = DIRECTIONS.filter((direction) => ground.isOpen(step(view.player, direction)));
    const unseen = routes.known
      .frontier()
      .filter((square) => routes.canReach(square))
      .toSorted((a, b) => routes.costTo(a) - routes.costTo(b))
      .slice(0, 1)
      .map((square) => ({ square, name: 'unseen ground', oil: routes.oilTo(square) }));
    return [
      `You can go ${listed(open, 'or')}.`,
      ...phrases.octopods(view).map((foe) => `${phrases.whereIs(foe, view)}.`),
      ...[...unseen, ...phrases.places(view, routes), ...phrases.exits(view, routes)].map(
        ({ square, name, oil }) =>
          `${capitalised(this.withNotes(name, view, square))}, ${oil} oil away: go ${phrases.route(routes.routeTo(square))}.`,
      ),
      ...this.outlook.foeBeside(view),
    ];
  }
}
