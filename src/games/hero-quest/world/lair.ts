import type { Point } from '../../../engine/grid.js';
import { rankOf } from '../battle/foes.js';
import { meetBoss } from '../battle/summon.js';
import type { Place } from '../frame.js';
import type { BossId } from '../ids.js';
import { lacking } from '../kit.js';
import type { Quest } from '../quest.js';
import type { BossPart } from '../story/tale.js';
import { Site } from './site.js';

/** Where the current boss waits. */
export class Lair extends Site {
  constructor(
    readonly boss: BossId,
    private readonly part: BossPart,
    position: Point,
    private met = false,
  ) {
    super(position);
  }

  override get name(): string {
    return this.part.name;
  }

  override get symbol(): string {
    return String(rankOf(this.boss));
  }

  override visitedBy(quest: Quest): void {
    const { hero, tale } = quest;
    quest.emit({
      type: 'encounter',
      kind: this.boss,
      text: this.met ? this.part.return : this.part.entrance,
    });
    quest.emit({ type: 'story', text: this.part.weakness });
    this.met = true;
    this.discover();
    // The gates are balanced to the last potion, so a scratch on the way must not decide one.
    quest.refresh('You stop to gather your strength');
    const battle = meetBoss(hero, tale.foes, this.boss);
    quest.phase = { name: 'challenge', battle, lacked: lacking(hero, this.boss) };
  }

  override describe(): Place {
    return { kind: 'boss', id: this.boss, name: this.name, x: this.place.x, y: this.place.y };
  }

  save(): { known: boolean; met: boolean } {
    return { known: this.isKnown, met: this.met };
  }
}
