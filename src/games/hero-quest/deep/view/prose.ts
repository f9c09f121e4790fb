import type { Line } from '../../../../engine/line.js';
import { Memo } from '../../../../engine/memo.js';
import { capitalised, listed } from '../../../../engine/words.js';
import { weaknessOf } from '../../classic/rules/battle/foes.js';
import type { StoryDecision } from '../../classic/rules/rulebook.js';
import { sceneryIn } from '../../classic/view/landmarks.js';
import { section } from '../../classic/view/prose.js';
import { Wayfinder } from '../advice/travel.js';
import { Melee } from '../rules/battle/melee.js';
import type { Opponent } from '../rules/battle/opponent.js';
import { NightAdventurer } from '../rules/hero.js';
import type { Named, NightRulebook } from '../rules/rulebook.js';
import { describeEffects, describeQuirk, describeSkill } from '../rules/wording.js';
import type { DeepQuestFrame, MeleeView, NightView } from '../schema.js';
import { type Estimate, estimateOf } from './estimate.js';
import { conditionOf, headlineOf, notesOn } from './next-move.js';
import { destinationsIn } from './places.js';
import { statusLines } from './status.js';

const WIDTH = 80;

/** The game in plain lines: for a transcript, a screen reader and the journal. */
export class NightProse {
  private readonly estimates = new Memo<Estimate>(50);

  constructor(private readonly rulebook: NightRulebook) {}

  transcript(frame: DeepQuestFrame): string[] {
    const map = frame.phase === 'explore' ? frame.view.map.map((row) => [...row].join(' ')) : [];
    return [...map, ...this.standing(frame).flatMap(folded)];
  }

  description(frame: DeepQuestFrame): string[] {
    const { view, phase } = frame;
    const ways =
      phase === 'explore'
        ? [`You are at column ${view.hero.x}, row ${view.hero.y}.`, ...this.waysIn(view)]
        : [];
    return [...ways, ...this.standing(frame)];
  }

  /** What to weigh before engaging. */
  sizingUp(frame: DeepQuestFrame, battle: MeleeView): string[] {
    const { view } = frame;
    const caution = this.isUnready(frame, battle) ? ' You could hunt, shop or heal first.' : '';
    return [...this.quirkIn(view), this.estimate(view, battle).text + caution];
  }

  /** Whether the review would fault Engage: the fight could be lost, and something should come before it. */
  isUnready(frame: DeepQuestFrame, battle: MeleeView): boolean {
    if (this.estimate(frame.view, battle).isClear) return false;
    return Boolean(new Wayfinder(NightAdventurer.shownIn(this.rulebook, frame.view), frame).preparation());
  }

  estimate(view: NightView, battle: MeleeView): Estimate {
    const key = JSON.stringify([view.hero, view.decisions, battle]);
    return this.estimates.get(key, () => estimateOf(Melee.shownIn(this.rulebook, view, battle)));
  }

  journal({ view }: DeepQuestFrame): Line[] {
    const { rulebook } = this;
    const hero = NightAdventurer.shownIn(rulebook, view);
    const { calling } = hero;
    const entry = (row: Named) => `${row.name}: ${describeEffects(rulebook, row)}.`;
    const decided = (decision: StoryDecision) => {
      const asker = rulebook.askerOf(decision);
      return entry(asker ? { ...decision, name: `${decision.name} (${asker})` } : decision);
    };
    const skills =
      calling?.skills.map(
        (skill) =>
          `${skill.name}${skill.level > hero.level ? ` (at level ${skill.level})` : ''}: ${describeSkill(rulebook, skill)}.`,
      ) ?? [];
    const boss = view.places.find((place) => place.kind === 'boss');
    const shelf = view.shelf
      .filter(({ left }) => left > 0)
      .map(({ item, price }) => `${rulebook.items.get(item).name} ${price}`);
    return [
      ...statusLines(rulebook, view),
      `With ${hero.weapon.named()} you deal ${hero.might}.`,
      ...(calling
        ? section(calling.name, [`You earn ${describeEffects(rulebook, calling)}.`, ...skills])
        : []),
      ...section('Perks and gear', [...hero.perks, ...hero.gear].map(entry)),
      ...(boss
        ? section(capitalised(boss.name), [weaknessOf(rulebook.foes.get(boss.id)), ...this.quirkIn(view)])
        : []),
      ...section('Places', this.waysIn(view)),
      ...section('At the store', shelf.length > 0 ? [`${listed(shelf)}.`] : []),
      ...section('Decisions', hero.decisions.map(decided)),
    ];
  }

  private waysIn(view: NightView): string[] {
    return [
      ...destinationsIn(view).map(({ label, way, note }) => `${label}: ${way}${note ? `; ${note}` : ''}.`),
      ...sceneryIn(this.rulebook.tale, view),
    ];
  }

  private quirkIn({ quirk, places }: NightView): string[] {
    const boss = places.find(({ kind }) => kind === 'boss');
    if (quirk === null || !boss) return [];
    const row = this.rulebook.quirks.get(quirk);
    return [`Tonight ${boss.name} is ${row.name}, and so ${describeQuirk(this.rulebook, row)}.`];
  }

  private standing(frame: DeepQuestFrame): string[] {
    const { phase, view } = frame;
    if (phase === 'calling' || phase === 'epilogue') return [];
    const status = statusLines(this.rulebook, view);
    if (!view.battle) return [...status, `Goal: ${view.goal}`];
    const melee = Melee.shownIn(this.rulebook, view, view.battle);
    const foes = melee.standing.flatMap((opponent) => this.foeLines(melee, opponent));
    return [...foes, ...(phase === 'challenge' ? this.sizingUp(frame, view.battle) : []), ...status];
  }

  private foeLines(melee: Melee, opponent: Opponent): string[] {
    const { health, maxHealth } = opponent.foe;
    const { name } = melee.called(opponent);
    const aim = melee.otherTarget && opponent === melee.target ? ' (your target)' : '';
    return [
      `${capitalised(name)}${aim}: ${[`health ${health}/${maxHealth}`, ...conditionOf(opponent)].join(', ')}.`,
      `Next: ${[headlineOf(melee, opponent), ...notesOn(melee, opponent)].join('; ')}.`,
    ];
  }
}

function folded(line: string): string[] {
  if (line.length <= WIDTH) return [line];
  const gap = line.lastIndexOf(' ', WIDTH);
  const end = gap > 0 ? gap : WIDTH;
  return [line.slice(0, end), ...folded(line.slice(end).trimStart())];
}
