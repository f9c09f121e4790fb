import type { Line } from '../../../../engine/line.js';
import { Memo } from '../../../../engine/memo.js';
import { capitalised, counted, listed, percent, pluralOf } from '../../../../engine/words.js';
import { bossIn } from '../../shared/rules/places.js';
import type { StoryDecision } from '../../shared/rules/rulebook.js';
import { section } from '../../shared/view/prose.js';
import { sceneryIn } from '../../shared/view/scenery.js';
import { type Estimate, estimateOf } from '../advice/rehearsal.js';
import { DeepTravelAdvisor } from '../advice/travel.js';
import { DeepQuestBattle } from '../rules/battle/battle.js';
import type { DeepFoe } from '../rules/battle/foes.js';
import { DeepAdventurer } from '../rules/hero.js';
import type { DeepQuestRulebook, Named } from '../rules/rulebook.js';
import { describeEffects, describeMight, describeQuirk, describeSkill, withGear } from '../rules/wording.js';
import { HOUR } from '../rules/world.js';
import type { BattleView, DeepQuestFrame, DeepView } from '../schema.js';
import { headlineOf, notesOn, statusOf } from './foe-facts.js';
import { destinationsIn } from './places.js';
import { statusLines } from './status.js';

const WIDTH = 80;

/** The game in plain lines: for a transcript, a screen reader and the journal. */
export class DeepQuestProse {
  private readonly estimates = new Memo<Estimate>(50);

  constructor(private readonly rulebook: DeepQuestRulebook) {}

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
  sizingUp(frame: DeepQuestFrame, { foes: [boss] }: BattleView): string[] {
    if (!boss) return [];
    const { view } = frame;
    const { text, isClear } = this.estimate(view, boss.kind);
    const hero = DeepAdventurer.seenIn(this.rulebook, view);
    const isUnready = !isClear && new DeepTravelAdvisor(hero, frame).preparation();
    return [...this.quirkIn(view), isUnready ? `${text} You could hunt, shop or heal first.` : text];
  }

  /** How the hero would fare against a boss that is `steps` away, after the flames on the way have taken their `toll`. */
  estimate(view: DeepView, kind: string, steps = 0, toll = 0): Estimate {
    const hero = DeepAdventurer.seenIn(this.rulebook, view);
    hero.sufferShortOfDeath(toll);
    const hour = Math.floor((view.minutes + steps * hero.minutesFor('step')) / HOUR);
    const opponent = { kind, quirk: view.quirk, hour };
    // The square has no bearing on a fight, so a step calls for no new trials.
    const key = JSON.stringify([{ ...hero.save(), x: 0, y: 0 }, view.decisions, opponent]);
    return this.estimates.get(key, () => estimateOf(hero, opponent));
  }

  journal({ view }: DeepQuestFrame): Line[] {
    const { rulebook } = this;
    const hero = DeepAdventurer.seenIn(rulebook, view);
    const { calling } = hero;
    const entry = (row: Named) => `${row.name}: ${describeEffects(rulebook, row)}.`;
    const decided = (decision: StoryDecision) => {
      const asker = rulebook.askerOf(decision);
      return entry(asker ? { ...decision, name: `${decision.name} (${asker})` } : decision);
    };
    const skills =
      calling?.skills.map(
        (skill) =>
          `${skill.name}${skill.level > hero.level ? ` (at level ${skill.level})` : ''}: ${describeSkill(rulebook, withGear(hero, skill))}.`,
      ) ?? [];
    const boss = bossIn(view);
    const shelf = view.shelf
      .filter(({ left }) => left > 0)
      .map(({ item, price }) => `${rulebook.items.get(item).name} ${price}`);
    return [
      ...statusLines(rulebook, view),
      `With ${hero.weapon.named()} you deal ${describeMight(hero)}.`,
      ...(calling
        ? section(calling.name, [`You earn ${describeEffects(rulebook, calling)}.`, ...skills])
        : []),
      ...section(
        'Perks and gear',
        [...hero.perks, ...hero.gear, ...(hero.weapon.effects.length > 0 ? [hero.weapon] : [])].map(entry),
      ),
      ...(boss
        ? section(capitalised(boss.name), [rulebook.foes.get(boss.id).part.weakness, ...this.quirkIn(view)])
        : []),
      ...section('Places', this.waysIn(view)),
      ...section('At the store', shelf.length > 0 ? [`${listed(shelf)}.`] : []),
      ...section('Decisions', hero.decisions.map(decided)),
    ];
  }

  private waysIn(view: DeepView): string[] {
    return [
      ...destinationsIn(view).map(({ label, way, note }) => `${label}: ${way}${note ? `; ${note}` : ''}.`),
      ...sceneryIn(this.rulebook.tale, view),
    ];
  }

  private quirkIn(view: DeepView): string[] {
    const { quirk } = view;
    const boss = bossIn(view);
    if (quirk === null || !boss) return [];
    const row = this.rulebook.quirks.get(quirk);
    const kind = this.rulebook.foes.get(boss.id);
    const usual = [kind.row, ...kind.stages].flatMap(({ effects = [] }) => effects);
    return [`Tonight ${boss.name} is ${row.name}, and so ${describeQuirk(this.rulebook, row, usual)}.`];
  }

  private standing(frame: DeepQuestFrame): string[] {
    const { phase, view } = frame;
    if (phase === 'calling' || phase === 'epilogue') return [];
    const status = statusLines(this.rulebook, view);
    if (!view.battle) return [...status, `Goal: ${view.goal}`];
    const battle = DeepQuestBattle.seenIn(this.rulebook, view, view.battle);
    const foes = battle.standing.flatMap((foe) => this.foeLines(battle, foe));
    return [...foes, ...(phase === 'challenge' ? this.sizingUp(frame, view.battle) : []), ...status];
  }

  private foeLines(battle: DeepQuestBattle, foe: DeepFoe): string[] {
    const { health, maxHealth } = foe;
    const { name } = battle.namesOf(foe);
    const aim = battle.otherTarget && foe === battle.target ? ' (your target)' : '';
    return [
      `${capitalised(name)}${aim}: ${[`health ${health}/${maxHealth}`, ...statusOf(foe)].join(', ')}.`,
      `Next: ${[headlineOf(battle, foe), ...notesOn(battle, foe)].join('; ')}.`,
    ];
  }
}

function folded(line: string): string[] {
  if (line.length <= WIDTH) return [line];
  const gap = line.lastIndexOf(' ', WIDTH);
  const end = gap > 0 ? gap : WIDTH;
  return [line.slice(0, end), ...folded(line.slice(end).trimStart())];
}

export function rulesOf(hero: DeepAdventurer): string[] {
  const { rulebook } = hero;
  const { tale, content, taleBosses, guard, handicaps } = rulebook;
  const { minutes, growth, healing, scorch, tiredBlock } = content.night;
  const fire = tale.ground.fire.name;
  const burdens = content.handicaps
    .slice(0, handicaps.length)
    .map(({ name, summary }) => `${name} (${summary})`);
  const kit = [content.hero.weapon, ...content.hero.gear]
    .map(rulebook.items.get)
    .filter(({ effects }) => effects.length > 0);
  return [
    ...kit.map((ware) => `You begin with ${ware.named()}: ${describeEffects(rulebook, ware)}.`),
    `Save ${tale.land} from ${counted(taleBosses, 'boss', 'bosses')}. W, A, S and D walk. The mapmaker (M) marks everything, a guide (G) marks the next boss and knows a way to beat it, and the store ($) takes ${pluralOf(tale.hide)} as ${tale.gold}.`,
    `A step takes ${minutes.step} minutes, and a turn of battle ${minutes.turn}. Each hour ${fire} moves out a square, bosses grow ${percent(growth.boss)}, and monsters ${percent(growth.monster)}. A step into ${fire} costs ${scorch} health. Side sites (!) each offer a bargain, until they burn.`,
    `Wounds last. Each townsperson can patch you up once, for ${healing.care} health and all your ${tale.focus}. A level ${healing.level > 0 ? `heals ${healing.level} and ` : ''}brings a perk. Beating a boss heals ${healing.boss}, restores your ${tale.focus} and restocks the store. Hunting finds a fight at once, at a price in time.`,
    `In battle you act, and then each foe makes the move that it shows. Nothing is rolled but which move comes next, and whether you get away if you run. Each choice shows what the whole turn would come to, with the change in your ${tale.focus} in brackets. Guard will ${describeEffects(rulebook, withGear(hero, guard))} of each blow, but any block is ${percent(1 - tiredBlock)} weaker on the turn after another.`,
    `Skills cost ${tale.focus}, which each calling earns in its own way. Armour stops only weapons: bombs, poison, bursts and returned blows go past it, and reach a foe in the air. The journal (j) lists all that you have.`,
    'A boss changes its ways at half health, and heals fully if you run.',
    ...(burdens.length > 0 ? [`Tonight's handicaps: ${listed(burdens)}.`] : []),
    `You score ${content.score.boss} a boss and ${content.score.level} a level. Finishing adds ${content.score.win}, and more for few turns and little waste.`,
  ];
}
