import { findChoice } from '../../../../engine/choices.js';
import { type Line, type Tone, toned } from '../../../../engine/line.js';
import { type Page, Presenter, pageOf, type Shortcut } from '../../../../engine/presenter.js';
import type { Beat, Scene, Viewport } from '../../../../engine/scene.js';
import type { CatchPlanner } from '../advice/plan.js';
import type { DungeonRulebook } from '../rules/rulebook.js';
import type { BattleRound, DungeonEvent, DungeonFrame } from '../schema.js';
import { Animator } from './animation.js';
import { DuelArtist } from './duel.js';
import { CatchForecast } from './forecast.js';
import { PartyPage } from './party.js';
import { DungeonProse } from './prose.js';
import { rulesOf } from './rules.js';
import { DungeonArtist } from './scene.js';
import { DungeonShortcuts } from './shortcuts.js';
import { Transcript } from './transcript.js';

const PROMPTS: Record<DungeonFrame['phase'], string> = {
  explore: 'Move (ASDW)',
  friendly: 'Catch or leave',
  battle: 'Fight',
  over: 'The game is over',
};

const EVENT_TONES: Partial<Record<DungeonEvent['type'], Tone>> = {
  warning: 'warning',
  caught: 'good',
  fled: 'warning',
  evolved: 'treasure',
  round: 'faint',
  victory: 'good',
  defeat: 'bad',
  'thrown-back': 'bad',
  escaped: 'treasure',
  stranded: 'bad',
};

export class DungeonPresenter extends Presenter<DungeonFrame> {
  private readonly prose: DungeonProse;
  private readonly transcriber: Transcript;
  private readonly party: PartyPage;
  private readonly artist: DungeonArtist;
  private readonly animator: Animator;
  private readonly shortcutKeys: DungeonShortcuts;

  constructor(
    private readonly rulebook: DungeonRulebook,
    planner: CatchPlanner,
  ) {
    super();
    this.prose = new DungeonProse(rulebook);
    this.transcriber = new Transcript(rulebook, this.prose);
    this.party = new PartyPage(rulebook, planner, this.prose);
    this.artist = new DungeonArtist(
      rulebook,
      planner,
      new DuelArtist(rulebook),
      new CatchForecast(rulebook, planner),
    );
    this.animator = new Animator(rulebook, this.artist);
    this.shortcutKeys = new DungeonShortcuts(rulebook);
  }

  override isSetback(before: DungeonFrame, after: DungeonFrame): boolean {
    const health = ({ view }: DungeonFrame) => view.player.health + (view.evolved?.health ?? 0);
    return health(after) < health(before);
  }

  override rules(): string[] {
    return rulesOf(this.rulebook);
  }

  override transcript(frame: DungeonFrame): string[] {
    return this.transcriber.write(frame);
  }

  override prompt({ phase }: DungeonFrame): string {
    return PROMPTS[phase];
  }

  override describe(frame: DungeonFrame): string[] {
    return this.prose.describe(frame);
  }

  override scene(frame: DungeonFrame, viewport: Viewport): Scene {
    return this.artist.draw(frame, viewport);
  }

  override narrate(event: DungeonEvent): Line | undefined {
    if (event.type === 'moved' || (event.type === 'warning' && !event.isNew)) return undefined;
    const tone = EVENT_TONES[event.type];
    const text = event.type === 'round' ? shortRound(event) : event.text;
    return tone ? [toned(tone, text)] : text;
  }

  override animate(before: DungeonFrame, after: DungeonFrame, viewport: Viewport): Beat[] {
    return this.animator.animate(before, after, viewport);
  }

  override pages(frame: DungeonFrame): Page[] {
    return [pageOf('p', 'Party', () => this.party.write(frame))];
  }

  override shortcuts(frame: DungeonFrame): Shortcut<DungeonFrame>[] {
    return this.shortcutKeys.offeredAt(frame);
  }

  /** A battle can't be left, so the step onto the boss is the last choice that there is. */
  override isSureLoss(frame: DungeonFrame, choice: string): boolean {
    const isFight = frame.phase === 'battle' || (frame.phase === 'explore' && frame.view.evolved !== null);
    return isFight && findChoice(frame, choice)?.chance === 0;
  }
}

/** Short enough for one row of the messages. */
function shortRound({ die, total, foeDie, foeTotal, health, foeHealth }: BattleRound): string {
  return `${die}+${total - die}=${total} v ${foeDie}+${foeTotal - foeDie}=${foeTotal}, health ${health} v ${foeHealth}`;
}
