import { findChoice, isAvailable } from '../../../../engine/choices.js';
import type { Choice } from '../../../../engine/frame.js';
import { isDirection, samePoint, step } from '../../../../engine/grid.js';
import { type Line, type Tone, toned } from '../../../../engine/line.js';
import { type Page, Presenter, pageOf, type Shortcut } from '../../../../engine/presenter.js';
import type { Scene, Viewport } from '../../../../engine/scene.js';
import type { DeepDungeonAdvisor } from '../advice/advisor.js';
import { choiceFor, PartyBattle } from '../rules/battle.js';
import { Explorer } from '../rules/explorer.js';
import { forecastOf } from '../rules/forecast.js';
import { isChangeOfLeader } from '../rules/party.js';
import type { DeepDungeonRulebook } from '../rules/rulebook.js';
import type { DeepDungeonFrame, DeepEvent, DeepView } from '../schema.js';
import { Outlook } from './outlook.js';
import { partyPage, rulesOf } from './pages.js';
import { Phrases } from './phrases.js';
import { DeepDungeonProse } from './prose.js';
import { DeepDungeonArtist } from './scene.js';
import { DeepDungeonShortcuts } from './shortcuts.js';

const PROMPTS: Record<DeepDungeonFrame['phase'], string> = {
  explore: 'Move (ASDW)',
  friendly: 'Catch or leave',
  battle: 'Who acts',
  evolve: 'Evolve or wait',
  feed: 'Who eats',
  stair: 'Descend or stay',
  relic: 'Take one relic',
  dilemma: 'Pay or walk away',
  over: 'The game is over',
};

const EVENT_TONES: Partial<Record<DeepEvent['type'], Tone>> = {
  tip: 'water',
  noticed: 'warning',
  engaged: 'warning',
  caught: 'good',
  victory: 'good',
  evolved: 'treasure',
  relic: 'treasure',
  escaped: 'treasure',
  risen: 'magic',
  warning: 'magic',
  traded: 'good',
  hungry: 'bad',
  dark: 'bad',
  bitten: 'bad',
  fallen: 'bad',
  defeat: 'bad',
};

export class DeepDungeonPresenter extends Presenter<DeepDungeonFrame> {
  private readonly phrases: Phrases;
  private readonly outlook: Outlook;
  private readonly prose: DeepDungeonProse;
  private readonly artist: DeepDungeonArtist;
  private readonly trips: DeepDungeonShortcuts;

  constructor(
    private readonly rulebook: DeepDungeonRulebook,
    advisor: DeepDungeonAdvisor,
  ) {
    super();
    this.phrases = new Phrases(rulebook);
    this.outlook = new Outlook(rulebook, this.phrases);
    this.prose = new DeepDungeonProse(rulebook, this.phrases, this.outlook);
    this.artist = new DeepDungeonArtist(rulebook, this.phrases, this.outlook);
    this.trips = new DeepDungeonShortcuts(rulebook, this.phrases, advisor);
  }

  override isSetback(_before: DeepDungeonFrame, { events }: DeepDungeonFrame): boolean {
    return events.some(({ type }) => ['fallen', 'fled', 'dark', 'bitten'].includes(type));
  }

  override rules({ view }: DeepDungeonFrame): string[] {
    return rulesOf(this.rulebook, view);
  }

  override transcript(frame: DeepDungeonFrame): string[] {
    return this.prose.transcript(frame);
  }

  override prompt({ phase }: DeepDungeonFrame): string {
    return PROMPTS[phase];
  }

  override describe(frame: DeepDungeonFrame): string[] {
    return this.prose.describe(frame);
  }

  override scene(frame: DeepDungeonFrame, viewport: Viewport): Scene {
    return this.artist.draw(frame, viewport);
  }

  override narrate({ type, text }: DeepEvent): Line | undefined {
    if (type === 'moved') return undefined;
    const tone = EVENT_TONES[type];
    return tone ? [toned(tone, text)] : text;
  }

  override pages({ phase, view }: DeepDungeonFrame): Page[] {
    const { rulebook, phrases, outlook } = this;
    const isBossAhead = view.battle === null && phase !== 'over';
    const ahead = () => (isBossAhead ? ['', ...outlook.boss(view)] : []);
    return [
      pageOf('p', 'Party', () => [...partyPage(rulebook, phrases, view), ...ahead()]),
      ...(isBossAhead && outlook.hasPage ? [pageOf('o', 'Outlook', () => outlook.page(view))] : []),
    ];
  }

  override shortcuts(frame: DeepDungeonFrame): Shortcut<DeepDungeonFrame>[] {
    return this.trips.offeredAt(frame);
  }

  /** A monster that can't be afforded can only be left, and with no move ready and no way to flee, there is only Fight. */
  override automaticChoice({ phase, choices }: DeepDungeonFrame): string | undefined {
    const available = choices.filter(isAvailable);
    return ['friendly', 'battle'].includes(phase) && available.length === 1 ? available[0]?.id : undefined;
  }

  override isSureLoss({ phase, view }: DeepDungeonFrame, choice: string): boolean {
    if (!view.battle) return phase === 'explore' && this.isLastBite(view, choice);
    const battle = PartyBattle.shownBy(this.rulebook, view, view.battle);
    return battle
      .plays()
      .some((play) => choiceFor(play) === choice && forecastOf(battle, play).result === 'lost');
  }

  /** These have a list of their own. */
  override isHidden(_frame: DeepDungeonFrame, choice: string): boolean {
    return isChangeOfLeader(choice);
  }

  override pointerAfter({ phase }: DeepDungeonFrame, last: Choice | undefined): string | undefined {
    return phase === 'battle' && last && isAvailable(last) ? last.id : undefined;
  }

  override wayOut(frame: DeepDungeonFrame): string | undefined {
    return (findChoice(frame, 'back') ?? findChoice(frame, 'leave'))?.id;
  }

  /** Whether the choice lets time pass, and the dark would then finish the whole party. */
  private isLastBite(view: DeepView, choice: string): boolean {
    const passesTime = isDirection(choice)
      ? !view.foes.some((foe) => samePoint(foe, step(view.player, choice)))
      : choice === 'wait' || choice === 'whistle';
    const isBitten = new Explorer(this.rulebook, view).isBittenOn(view.steps + 1);
    return passesTime && isBitten && view.party.every(({ health }) => health === 1);
  }
}
