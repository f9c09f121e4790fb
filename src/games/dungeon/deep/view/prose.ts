import { DIRECTIONS, samePoint, step, walkingDistance } from '../../../../engine/grid.js';
import { UNSEEN } from '../../../../engine/map.js';
import { capitalised, listed } from '../../../../engine/words.js';
import { RouteMap } from '../advice/routes.js';
import { PartyBattle } from '../rules/battle.js';
import { Ground } from '../rules/ground.js';
import { Party } from '../rules/party.js';
import type { DeepDungeonRulebook } from '../rules/rulebook.js';
import type { DeepDungeonFrame, DeepView } from '../schema.js';
import type { Phrases } from './phrases.js';
import type { Readiness } from './readiness.js';

/** The state of a game in plain text: as sentences for a screen reader, and with a map for line mode. */
export class DeepDungeonProse {
  constructor(
    private readonly rulebook: DeepDungeonRulebook,
    private readonly phrases: Phrases,
    private readonly readiness: Readiness,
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
      ...this.bossAhead(view),
    ];
  }

  /** Told beside the boss, where there is still time to feed or to turn back. */
  private bossAhead(view: DeepView): string[] {
    const isBeside = view.foes.some(
      (foe) => this.rulebook.isBoss(foe) && walkingDistance(foe, view.player) === 1,
    );
    return isBeside ? [this.readiness.strength(view), this.readiness.estimate(view).text] : [];
  }

  private supplies(view: DeepView): string {
    const food = new Party(this.rulebook, view).appetite;
    const supper = this.rulebook.isLastFloor(view.floor) ? '' : ` Supper will take ${food}.`;
    return `Floor ${view.floor}. Oil ${view.oil}, food ${view.food}.${supper}`;
  }

  private members({ party, front }: DeepView): string[] {
    return party.map(
      (member, index) =>
        `${member.name} the ${this.rulebook.form(member).name}, health ${member.health} of ${member.maxHealth}, power ${member.power}${index === front ? ', in front' : ''}`,
    );
  }

  /** What the prompt is about. */
  private subject({ phase, view }: DeepDungeonFrame): string[] {
    const { rulebook, phrases } = this;
    if (view.battle) {
      const { foe } = PartyBattle.shownBy(rulebook, view, view.battle);
      const { name, health, maxHealth } = foe;
      return [
        `${name}: ${[`health ${health} of ${maxHealth}`, ...phrases.foeNotes(foe)].join(', ')}.`,
        `Now: ${phrases.nextMove(foe)}.`,
        `Then: ${phrases.laterMoves(foe)}.`,
      ];
    }
    const party = new Party(rulebook, view);
    const kind = party.kindToEvolve;
    if (phase === 'evolve' && kind)
      return [`Now, ${phrases.move({ kind, rank: 1 })}.`, `Later, ${phrases.move({ kind, rank: 2 })}.`];
    const wild = view.things.find((thing) => samePoint(thing, view.player));
    if (phase !== 'friendly' || wild?.type !== 'wild' || !wild.name || !wild.quirk) return [];
    const monster = party.recruit({ kind: wild.kind, name: wild.name, quirk: wild.quirk });
    return [
      `${wild.name} the ${monster.form.name}: health ${monster.maxHealth}, power ${monster.power()}.`,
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
      ...[...unseen, ...phrases.places(view, routes), phrases.exit(view, routes)].map(
        ({ square, name, oil }) =>
          `${capitalised(name)}, ${oil} oil away: go ${phrases.route(routes.routeTo(square))}.`,
      ),
      ...this.bossAhead(view),
    ];
  }
}
