import type { Content } from '../content/types.js';
import { catchOnOffer } from '../rules/occupants.js';
import type { Rulebook } from '../rules/rulebook.js';
import { statsText, Wording } from '../rules/wording.js';
import type { DungeonFrame, DungeonView, FriendlyKind } from '../schema.js';
import { heard, type Prose } from './prose.js';

/** Draws the game for line mode. */
export class Transcript {
  private readonly words: Wording;
  private readonly legend: string;
  private readonly wall: string;

  constructor(
    private readonly rulebook: Rulebook,
    private readonly prose: Prose,
  ) {
    this.words = new Wording(rulebook);
    this.legend = legendOf(rulebook.content);
    this.wall = `+${'-'.repeat(rulebook.grid.width)}+`;
  }

  /** The map with the status beside it. At a monster, only what the decision rests on. */
  write(frame: DungeonFrame): string[] {
    const { view, status } = frame;
    const { foe, evolved } = view;
    const isPlaying = status === 'playing';
    const champion = evolved && isPlaying ? [this.prose.evolvedSentence(evolved)] : [];
    const offered = catchOnOffer(frame);
    if (offered) return [heard(view), ...champion, ...this.prose.forecastSentences(offered, view)];
    if (foe && isPlaying) return [`${this.healthLine(view)} ${heard(view)}`];
    const margin = [this.healthLine(view), heard(view), ''];
    for (const kind of this.rulebook.friendlyKinds) margin.push(this.progressLine(kind, view));
    margin.push('', '@ you  ? unseen  . empty  > exit', this.legend);
    const rows = view.map.map((row, y) => {
      const walled = `|${row}${y === view.exitRow ? '>' : '|'}`;
      return margin[y] ? `${walled}  ${margin[y]}` : walled;
    });
    return [this.wall].concat(rows, this.wall, margin.slice(rows.length), champion);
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
