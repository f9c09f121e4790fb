import type { Action, Phase } from '../../../../../engine/phase.js';
import type { EndingId } from '../../../classic/content/terms.js';
import type { NightPhase } from '../../schema.js';
import type { NightQuest } from '../quest.js';

const RECALLED_AT_A_TIME = 3;

/** What came of the night's decisions, a few at a time, and then the ending. */
export class EpiloguePhase implements Phase<NightPhase> {
  constructor(
    private readonly quest: NightQuest,
    private told: number,
  ) {}

  get recalled(): number {
    return this.told;
  }

  actions(): Action<NightPhase>[] {
    const { awaitedEnding = 'road' } = this.quest;
    return [
      { choice: { id: 'go-on', label: 'Go on', hotkey: '1' }, take: () => this.turnPage(awaitedEnding) },
    ];
  }

  turnPage(ending: EndingId): NightPhase | 'over' {
    const page = this.quest.hero.legacies.slice(this.told, this.told + RECALLED_AT_A_TIME);
    if (page.length === 0) return this.quest.conclude(ending);
    for (const text of page) this.quest.emit({ type: 'story', text });
    this.told += page.length;
    return 'epilogue';
  }
}
