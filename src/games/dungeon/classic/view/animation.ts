import { type Line, toned } from '../../../../engine/line.js';
import type { Beat, Viewport } from '../../../../engine/scene.js';
import { captioned } from '../../shared/view/portraits.js';
import { catchOnOffer } from '../rules/occupants.js';
import type { DungeonRulebook } from '../rules/rulebook.js';
import { DungeonWording, skillText } from '../rules/wording.js';
import type { DungeonFrame, EvolvedStats, FriendlyStats } from '../schema.js';
import { Portraits, toneOf } from './portraits.js';
import type { DungeonArtist } from './scene.js';

const MILLISECONDS = {
  round: 170,
  longestBattle: 2100,
  lastRound: 350,
  throw: 250,
  merging: 170,
  reveal: 900,
};

const PANEL_WIDTH = 34;

/** Makes the stills of a catch, an evolution or a battle. */
export class Animator {
  private readonly words: DungeonWording;
  private readonly portraits: Portraits;

  constructor(
    private readonly rulebook: DungeonRulebook,
    private readonly artist: DungeonArtist,
  ) {
    this.words = new DungeonWording(rulebook);
    this.portraits = new Portraits(rulebook);
  }

  animate(before: DungeonFrame, after: DungeonFrame, viewport: Viewport): Beat[] {
    const offered = catchOnOffer(this.rulebook, before);
    return offered ? this.catching(offered, before, after, viewport) : this.battle(before, after, viewport);
  }

  private battle(before: DungeonFrame, after: DungeonFrame, viewport: Viewport): Beat[] {
    const rounds = after.events.filter((event) => event.type === 'round');
    const pace = Math.min(MILLISECONDS.round, Math.floor(MILLISECONDS.longestBattle / rounds.length));
    return rounds.map((round, index) => ({
      scene: this.artist.draw(before, viewport, round),
      // The duel shows each sum, and messages piling up would push its portraits off the screen.
      told: 0,
      milliseconds: index === rounds.length - 1 ? MILLISECONDS.lastRound : pace,
    }));
  }

  private catching(
    monster: FriendlyStats,
    before: DungeonFrame,
    after: DungeonFrame,
    viewport: Viewport,
  ): Beat[] {
    const roll = after.events.find((event) => event.type === 'rolled');
    if (!roll) return [];
    const backdrop = this.artist.draw(before, viewport);
    const beat = (picture: Line[], fact: string, milliseconds: number): Beat => ({
      scene: { ...backdrop, picture, facts: [[toned('strong', fact)]] },
      told: 0,
      milliseconds,
    });
    const { kind } = monster;
    const verdict = after.events.some(({ type }) => type === 'caught') ? 'Caught!' : 'It flees!';
    const die = ['┌───┐', `│ ${roll.value} │ needs ${monster.skill}+`, '└───┘'];
    const thrown = beat(captioned(this.portraits.monster(kind), die), verdict, MILLISECONDS.throw);
    const { evolved } = after.view;
    if (!evolved || !after.events.some(({ type }) => type === 'evolved')) return [thrown];
    return [
      thrown,
      ...[6, 4, 2, 1, 0].map((gap) =>
        beat(
          this.gathering(monster, gap),
          `Your ${this.words.plural(kind)} are evolving...`,
          MILLISECONDS.merging,
        ),
      ),
      beat(this.unveiling(evolved), `★ An evolved ${this.words.name(kind)}! ★`, MILLISECONDS.reveal),
    ];
  }

  /** The team closes ranks inside a ring of sparks. */
  private gathering({ kind }: FriendlyStats, gap: number): Line[] {
    const spaced = (mark: string, count: number) => {
      const row = Array.from({ length: count }, () => mark).join(' '.repeat(gap));
      return row.padStart((PANEL_WIDTH + row.length) / 2);
    };
    const outer = [toned('treasure', spaced('·', 3))];
    const inner = [toned('treasure', spaced('★', 4))];
    return [
      outer,
      inner,
      [
        toned(
          toneOf(this.rulebook.row(kind)),
          spaced(this.rulebook.row(kind).symbol, this.rulebook.content.catchesToEvolve),
        ),
      ],
      inner,
      outer,
    ];
  }

  private unveiling(evolved: EvolvedStats): Line[] {
    const caption = [
      `skill ${skillText(evolved)}`,
      `health ${evolved.health}`,
      `${this.words.odds(evolved)} to win`,
    ];
    return captioned(this.portraits.evolved(evolved.kind), caption);
  }
}
