import { walkingDistance } from '../../../../engine/grid.js';
import { type Line, plainText, toned } from '../../../../engine/line.js';
import { capitalised, listed } from '../../../../engine/words.js';
import { RouteMap } from '../advice/routes.js';
import type { DilemmaOption, GuardianRow } from '../content/shape.js';
import type { DeepDungeonRulebook } from '../rules/rulebook.js';
import { bearsOnLeader, Trade } from '../rules/trade.js';
import type { DeepView, KnownStair } from '../schema.js';
import { stairMark } from './lighting.js';
import type { Phrases, Place } from './phrases.js';
import { Readiness } from './readiness.js';

/** With less oil than this to spare, the way to an exit is shown as a danger. */
const SPARE_OIL = 10;

/** For a dilemma that takes, grows or matches the monster in front. */
export function leaderNote(options: readonly DilemmaOption[]): Line[] {
  return options.some(bearsOnLeader) ? [[toned('faint', 'Who is in front (i) matters here.')]] : [];
}

/** Tells what lies ahead: the stairs and the floors below them, their guardians, the dilemmas and the boss. */
export class Outlook {
  private readonly readiness: Readiness;

  constructor(
    private readonly rulebook: DeepDungeonRulebook,
    private readonly phrases: Phrases,
  ) {
    this.readiness = new Readiness(rulebook);
  }

  /** Whether this dungeon has more to tell of than one plain stair on each floor. */
  get hasPage(): boolean {
    const { floors, dilemmas } = this.rulebook.content;
    const hasPools = floors.length > this.rulebook.depth;
    return hasPools || Object.keys(dilemmas).length > 0 || floors.some(({ guardian }) => guardian);
  }

  page(view: DeepView): Line[] {
    const { rulebook } = this;
    const routes = new RouteMap(rulebook, view);
    const trade = Trade.shownBy(rulebook, view);
    const sites = view.things.filter((thing) => thing.type === 'dilemma');
    const dilemmas = sites.map((site): Line[] => {
      const { name, symbol, tone = 'treasure', options } = rulebook.dilemma(site.dilemma);
      const terms = options.map((option) => `  ${option.label}: ${trade.describe(option)}.`);
      return [
        [toned(tone, `${capitalised(name)} (${symbol})`), `, about ${routes.oilTo(site)} oil away`],
        ...terms,
      ];
    });
    const note = leaderNote(sites.flatMap((site) => rulebook.dilemma(site.dilemma).options));
    const stairs = rulebook.stairsIn(view).map((stair) => this.stairInFull(view, stair));
    const boss = rulebook.isLastFloor(view.floor) || rulebook.isBossAnnounced ? [this.boss(view)] : [];
    const parts = [...dilemmas, note, ...stairs, ...boss].filter((part) => part.length > 0);
    return parts.flatMap((part, index) => (index > 0 ? ['', ...part] : part));
  }

  /** Its strength and the estimate, and if it was announced, what it does. */
  boss(view: DeepView): Line[] {
    const { id } = this.rulebook.bossIn(view);
    return [...this.announcement(view), ...this.trialOf(view, id)];
  }

  /** Nothing, unless the boss was announced at the start. */
  private announcement(view: DeepView): string[] {
    const { name, summary } = this.rulebook.bossIn(view);
    return this.rulebook.isBossAnnounced ? [`On the last floor, ${name} ${summary}.`] : [];
  }

  /** For beside the map. A guardian is told of in full only at its stair, since two would not fit. */
  facts(view: DeepView, routes: RouteMap, isRoomy: boolean): Line[] {
    const { rulebook } = this;
    const exits = this.phrases.exits(view, routes);
    const near = exits.find(({ square }) => walkingDistance(square, view.player) <= 1);
    const lines = (near ? [near] : exits).flatMap((exit) => {
      const guardian = rulebook.guardianOn(view, exit.square);
      const [heading = '', ...summary] = this.exit(view, exit);
      if (!guardian) return [heading, ...summary];
      const chances = near ? this.trialOf(view, guardian.id) : [this.verdictOn(view, guardian)];
      return [heading, ...(isRoomy ? summary : []), ...chances];
    });
    return rulebook.isLastFloor(view.floor)
      ? [...lines, ...this.trialOf(view, rulebook.bossIn(view).id)]
      : lines;
  }

  /** Told beside a boss or a guardian, where there is still time to feed or to turn back. */
  foeBeside(view: DeepView): string[] {
    return view.foes
      .filter((foe) => this.rulebook.standsGuard(foe) && walkingDistance(foe, view.player) === 1)
      .flatMap(({ breed }) => (breed ? this.trialOf(view, breed).map(plainText) : []));
  }

  /** How far it is, and under that what kind of floor it leads to, if the content says. */
  private exit(view: DeepView, { square, name, oil }: Place): Line[] {
    const { rulebook } = this;
    const tone = oil + SPARE_OIL > view.oil ? 'bad' : 'strong';
    const stair = rulebook.stairAt(view, square);
    const below = stair && rulebook.floor(rulebook.below(view, stair));
    const summary = below?.summary ? [capitalised(below.summary)] : [];
    const distance = (words: string) => toned(tone, `: ${oil === 0 ? 'underfoot' : words}`);
    if (!below || !stair.to)
      return [[toned(tone, capitalised(name)), distance(`about ${oil} oil away`)], ...summary];
    return [
      [toned(below.tone, `${stairMark(rulebook, view, stair)} ${stair.to}`), distance(`~${oil} oil`)],
      ...summary,
    ];
  }

  private verdictOn(view: DeepView, { id, name, symbol }: GuardianRow): Line {
    const { verdict, isGood } = this.readiness.estimate(view, id);
    return [
      toned('bad', symbol),
      ` ${capitalised(name.replace(/^the /i, ''))}. `,
      toned(isGood ? 'good' : 'bad', `Estimate: ${verdict}`),
    ];
  }

  private stairInFull(view: DeepView, stair: KnownStair): Line[] {
    const { rulebook } = this;
    const { name, tone, summary } = rulebook.floor(rulebook.below(view, stair));
    const heading = [
      toned(tone, `${stairMark(rulebook, view, stair)} ${name}`),
      summary ? `: ${summary}.` : '',
    ];
    const guardian = rulebook.guardianOn(view, stair);
    if (!guardian) return [heading];
    const reward = Trade.shownBy(rulebook, view).gainsIn(
      { gain: guardian.reward },
      'whoever ends the fight in front',
    );
    const prize = reward.length > 0 ? ` A win gives ${listed(reward)}.` : '';
    return [
      heading,
      `On the stair, ${guardian.name} (${guardian.symbol}) ${guardian.summary}.${prize}`,
      ...this.trialOf(view, guardian.id),
    ];
  }

  private trialOf(view: DeepView, breed: string): Line[] {
    const { text, isGood } = this.readiness.estimate(view, breed);
    return [this.readiness.strength(view, breed), [toned(isGood ? 'good' : 'bad', text)]];
  }
}
