import { Latest } from '../../../engine/memo.js';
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
  // A step changes little, and writing it all anew would take much of a piped game's time.
  private readonly status = new Latest<string>();
  private readonly key = new Latest<readonly string[]>();
  private readonly margin = new Latest<readonly string[]>();
  private readonly rows: Record<'squares' | 'edge' | 'note' | 'text', string>[] = [];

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
    const margin = this.marginOf(view);
    const lines = [this.wall];
    for (const row of view.map) {
      const y = lines.length - 1;
      lines.push(this.rowOf(y, row, y === view.exitRow ? '>' : '|', margin[y]));
    }
    lines.push(this.wall, ...margin.slice(view.map.length), ...champion);
    return lines;
  }

  private marginOf(view: DungeonView): readonly string[] {
    const { player, score, nearby, collection } = view;
    const status = this.status.get([player.health, player.skill, score], () => this.healthLine(view));
    const key = this.key.get([collection], () => [
      '',
      ...this.rulebook.friendlyKinds.map((kind) => this.progressLine(kind, view)),
      '',
      '@ you  ? unseen  . empty  > exit',
      this.legend,
    ]);
    return this.margin.get([status, nearby, key], () => [status, heard(view), ...key]);
  }

  private rowOf(y: number, squares: string, edge: string, note = ''): string {
    const last = this.rows[y];
    if (last?.squares === squares && last.edge === edge && last.note === note) return last.text;
    const text = ['|', squares, edge, note && '  ', note].join('');
    this.rows[y] = { squares, edge, note, text };
    return text;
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
