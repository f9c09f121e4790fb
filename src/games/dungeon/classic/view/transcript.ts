import { Latest } from '../../../../engine/memo.js';
import type { Content } from '../content/shape.js';
import { catchOnOffer } from '../rules/occupants.js';
import type { DungeonRulebook } from '../rules/rulebook.js';
import { DungeonWording, statsText } from '../rules/wording.js';
import type { DungeonFrame, DungeonView, FriendlyKind } from '../schema.js';
import { type DungeonProse, heard } from './prose.js';

/** What the rows of a map were written from. */
interface Drawn extends Pick<DungeonView, 'map' | 'exitRow'> {
  readonly margin: readonly string[];
}

const MOST_HEARD = 8;

/** Draws the game for line mode. */
export class Transcript {
  private readonly words: DungeonWording;
  private readonly legend: string;
  // A step changes little, and writing it all anew would take much of a piped game's time.
  private readonly margins = new Latest<readonly (readonly string[])[]>();
  private readonly champion = new Latest<readonly string[]>();
  private readonly sheet: string[];
  private drawn: Drawn = { map: [], margin: [], exitRow: null };

  constructor(
    private readonly rulebook: DungeonRulebook,
    private readonly prose: DungeonProse,
  ) {
    this.words = new DungeonWording(rulebook);
    this.legend = legendOf(rulebook.content);
    const { width, height } = rulebook.grid;
    this.sheet = Array.from({ length: height + 2 }, () => `+${'-'.repeat(width)}+`);
  }

  /** The map with the status beside it. At a monster, only what the decision rests on. */
  write(frame: DungeonFrame): string[] {
    const { view, status } = frame;
    const { foe, evolved } = view;
    const isPlaying = status === 'playing';
    const champion = this.champion.get([evolved, isPlaying], () =>
      evolved && isPlaying ? [this.prose.evolvedSentence(evolved)] : [],
    );
    const offered = catchOnOffer(this.rulebook, frame);
    if (offered) return [heard(view), ...champion, ...this.prose.forecastSentences(offered, view)];
    if (foe && isPlaying) return [`${this.healthLine(view)} ${heard(view)}`];
    const lines = this.mapOf(view);
    for (const line of champion) lines.push(line);
    return lines;
  }

  /** Rewrites only the rows that have changed. */
  private mapOf(view: DungeonView): string[] {
    const { map, exitRow } = view;
    const margin = this.marginsOf(view)[view.nearby] ?? [];
    const { drawn, sheet } = this;
    for (let y = 0; y < map.length; y++) {
      if (map[y] === drawn.map[y] && margin[y] === drawn.margin[y] && exitRow === drawn.exitRow) continue;
      sheet[y + 1] = ['|', map[y], y === exitRow ? '>' : '|', margin[y] && '  ', margin[y]].join('');
    }
    this.drawn = { map, margin, exitRow };
    return margin.length > map.length ? [...sheet, ...margin.slice(map.length)] : [...sheet];
  }

  /** One for each number of monsters that may be heard, which is all that a step changes. */
  private marginsOf(view: DungeonView): readonly (readonly string[])[] {
    const { player, score, collection } = view;
    return this.margins.get([player.health, player.skill, score, collection], () => {
      const status = this.healthLine(view);
      const key = [
        '',
        ...this.rulebook.friendlyKinds.map((kind) => this.progressLine(kind, view)),
        '',
        '@ you  ? unseen  . empty  > exit',
        this.legend,
      ];
      return Array.from({ length: MOST_HEARD + 1 }, (_, nearby) => [status, heard({ nearby }), ...key]);
    });
  }

  private healthLine({ player, score }: DungeonView): string {
    return `Health ${player.health}/${this.rulebook.content.hero.health}, skill ${player.skill}, score ${score}.`;
  }

  private progressLine(kind: FriendlyKind, view: DungeonView): string {
    const held = this.rulebook.teamOf(kind, view.collection);
    const progress = `${this.words.name(kind)} ${held.count}/${this.rulebook.content.catchesToEvolve}`;
    return held.count > 0 ? `${progress}: ${statsText(held)}` : progress;
  }
}

function legendOf({ friendly, hostile, boss }: Content): string {
  const friends = Object.values(friendly).map(({ symbol }) => symbol);
  const foes = [...Object.values(hostile), boss].map(({ symbol, name }) => `${symbol} ${name}`);
  return [`${friends.join(' ')} friendly`, ...foes].join('  ');
}
