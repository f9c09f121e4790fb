import { describeWay } from '../../../../engine/grid.js';
import { type Line, toned } from '../../../../engine/line.js';
import { type CatchPlanner, strongestFirst } from '../advice/plan.js';
import { type DungeonRulebook, ofKind } from '../rules/rulebook.js';
import { DungeonWording, statsText } from '../rules/wording.js';
import type { DungeonFrame, DungeonView, FriendlyKind } from '../schema.js';
import { toneOf } from './portraits.js';
import type { DungeonProse } from './prose.js';

/** Lists every monster that the player holds or knows of. */
export class PartyPage {
  private readonly words: DungeonWording;

  constructor(
    private readonly rulebook: DungeonRulebook,
    private readonly planner: CatchPlanner,
    private readonly prose: DungeonProse,
  ) {
    this.words = new DungeonWording(rulebook);
  }

  /** It has no art, since line mode and screen readers read it too. */
  write({ view, status }: DungeonFrame): Line[] {
    return [
      this.evolvedLine(view, status === 'playing'),
      `To beat: ${this.words.monster(this.rulebook.boss)}.`,
      ...this.rulebook.friendlyKinds.flatMap((kind) => this.kindLines(kind, view)),
    ];
  }

  private evolvedLine({ evolved }: DungeonView, isPlaying: boolean): Line {
    if (!evolved) return 'No evolved monster yet.';
    return [
      toned(
        'treasure',
        isPlaying ? this.prose.evolvedSentence(evolved) : `Evolved ${this.words.monster(evolved)}.`,
      ),
    ];
  }

  private kindLines(kind: FriendlyKind, view: DungeonView): Line[] {
    const heading = `${this.words.plural(kind)}: ${ofKind(kind, view.collection).length} of ${this.rulebook.content.catchesToEvolve} caught`;
    return [
      '',
      [
        toned(toneOf(this.rulebook.row(kind)), heading),
        `, ${view.unmet[kind] ?? 0} still hidden. Modifier ${this.rulebook.friendlyRow(kind).modifier}.`,
      ],
      ...ofKind(kind, view.collection).map((monster) => `  Caught: ${statsText(monster)}`),
      ...strongestFirst(ofKind(kind, view.waiting)).map(
        (monster) => `  Waiting: ${statsText(monster)} (${describeWay(view.player, monster)})`,
      ),
      [toned('faint', `  ${this.outlookText(kind, view)}`)],
    ];
  }

  private outlookText(kind: FriendlyKind, view: DungeonView): string {
    const candidates = this.planner.candidates(kind, view);
    const faced = view.foe?.kind === kind ? [view.foe] : [];
    if (!this.planner.canEvolve({ ...candidates, waiting: [...candidates.waiting, ...faced] }))
      return `Too few are left to make ${this.words.teamSize}.`;
    const team = this.rulebook.filledOut(kind, candidates.held, 'mean');
    return `Made up to ${this.words.teamSize} with average ones: ${statsText(team)}; ${this.words.oddsToWin(team)}.`;
  }
}
