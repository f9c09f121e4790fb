import { DIRECTIONS, samePoint, step } from '../../../../engine/grid.js';
import { UNSEEN } from '../../../../engine/map.js';
import { capitalised, listed } from '../../../../engine/words.js';
import { Atlas } from '../advice/atlas.js';
import { Battle } from '../rules/battle.js';
import { Ground } from '../rules/ground.js';
import { Party } from '../rules/party.js';
import type { Rulebook } from '../rules/rulebook.js';
import type { DeepDungeonFrame, DescentView } from '../schema.js';
import type { Words } from './words.js';

/** The state of a game in plain text: as sentences for a screen reader, and with a map for line mode. */
export class Prose {
  constructor(
    private readonly rulebook: Rulebook,
    private readonly words: Words,
  ) {}

  describe(frame: DeepDungeonFrame): string[] {
    const { view, phase } = frame;
    const standing = [this.supplies(view), `Party: ${this.members(view).join('; ')}.`];
    return [...(phase === 'explore' ? this.surroundings(view) : this.matter(frame)), ...standing];
  }

  transcript(frame: DeepDungeonFrame): string[] {
    const { view, phase } = frame;
    const standing = [this.supplies(view), ...this.members(view).map((member) => `  ${member}`)];
    if (phase !== 'explore') return [...standing, ...this.matter(frame)];
    const map = view.map.map((row) => row.replaceAll(UNSEEN, ' ').trimEnd()).filter((row) => row !== '');
    return [
      ...map,
      ...standing,
      ...this.words.octopods(view).map((foe) => `${this.words.whereIs(foe, view)}.`),
    ];
  }

  private supplies(view: DescentView): string {
    const food = new Party(this.rulebook, view).appetite;
    const supper = this.rulebook.isLastFloor(view.floor) ? '' : ` Supper will take ${food}.`;
    return `Floor ${view.floor}. Oil ${view.oil}, food ${view.food}.${supper}`;
  }

  private members({ party, front }: DescentView): string[] {
    return party.map(
      (member, index) =>
        `${member.name} the ${this.rulebook.form(member).name}, health ${member.health} of ${member.maxHealth}, power ${member.power}${index === front ? ', in front' : ''}`,
    );
  }

  /** What the prompt is about. */
  private matter({ phase, view }: DeepDungeonFrame): string[] {
    const { rulebook, words } = this;
    if (view.battle) {
      const battle = Battle.shownBy(rulebook, view, view.battle);
      const { name, health, maxHealth } = battle.foe;
      return [
        `${name}: ${[`health ${health} of ${maxHealth}`, ...words.foeNotes(battle)].join(', ')}.`,
        `Now: ${words.intent(battle, 0, true)}.`,
        `Then: ${words.laterIntents(battle)}.`,
      ];
    }
    const party = new Party(rulebook, view);
    const kind = party.ripeKind;
    if (phase === 'evolve' && kind)
      return [`Now, ${words.move({ kind, rank: 1 })}.`, `Later, ${words.move({ kind, rank: 2 })}.`];
    const wild = view.things.find((thing) => samePoint(thing, view.player));
    if (phase !== 'friendly' || wild?.type !== 'wild' || !wild.name || !wild.quirk) return [];
    const monster = party.recruit({ kind: wild.kind, name: wild.name, quirk: wild.quirk });
    return [
      `${wild.name} the ${monster.form.name}: health ${monster.maxHealth}, power ${monster.power}.`,
      `${capitalised(words.quirk(wild.quirk))}.`,
      `${words.move(monster)}.`,
    ];
  }

  /** Every place comes with the way to it, since walls make a bearing of little use. */
  private surroundings(view: DescentView): string[] {
    const { rulebook, words } = this;
    const atlas = new Atlas(rulebook, view);
    const ground = new Ground(rulebook, view.chart);
    const open = DIRECTIONS.filter((direction) => ground.isOpen(step(view.player, direction)));
    const unseen = atlas.survey
      .frontier()
      .toSorted((a, b) => atlas.costTo(a.square) - atlas.costTo(b.square))
      .slice(0, 1)
      .map(({ square }) => ({ square, name: 'unseen ground', oil: atlas.oilTo(square) }));
    return [
      `You can go ${listed(open, 'or')}.`,
      ...words.octopods(view).map((foe) => `${words.whereIs(foe, view)}.`),
      ...[...unseen, ...words.places(view, atlas), words.wayOn(view, atlas)].map(
        ({ square, name, oil }) =>
          `${capitalised(name)}, ${oil} oil away: go ${words.route(atlas.routeTo(square))}.`,
      ),
    ];
  }
}
