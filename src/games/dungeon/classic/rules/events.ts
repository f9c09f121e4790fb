import type { Direction } from '../../../../engine/grid.js';
import { capitalised, sentenceAbout } from '../../../../engine/words.js';
import type { Creature } from '../../../../entities/creature.js';
import type { BattleRound, DungeonEvent, EvolvedStats, FriendlyStats, MonsterKind } from '../schema.js';
import type { DungeonRulebook } from './rulebook.js';
import { DungeonWording, statsText } from './wording.js';

/** Makes each event, with its sentence. */
export class Events {
  private readonly words: DungeonWording;

  constructor(private readonly rulebook: DungeonRulebook) {
    this.words = new DungeonWording(rulebook);
  }

  woke(name: string): DungeonEvent {
    const { text: story, boss } = this.rulebook.content;
    const text =
      `${sentenceAbout(name, story.waking)}. ${capitalised(boss.name)} guards the one exit, in the right wall, ` +
      `and only a monster evolved from ${this.words.teamSize} of a kind can fight ${boss.text.him}.`;
    return { type: 'woke', text };
  }

  moved(direction: Direction, isNew: boolean): DungeonEvent {
    return { type: 'moved', direction, isNew, text: `You step ${direction}.` };
  }

  warning(isNew: boolean): DungeonEvent {
    const {
      name,
      text: { sound, him },
    } = this.rulebook.content.boss;
    const text = isNew
      ? `${sound}, very close: ${name} is next to you! You mark the exit behind ${him} on your map.`
      : `${sound}: ${name} is next to you.`;
    return { type: 'warning', isNew, text };
  }

  met(kind: MonsterKind, isNew: boolean, text: string): DungeonEvent {
    return { type: 'met', kind, isNew, text };
  }

  thrownBack(): DungeonEvent {
    const { scorn } = this.rulebook.content.boss.text;
    return {
      type: 'thrown-back',
      text: `You have no evolved monster. ${scorn}, and throws you back to where you woke.`,
    };
  }

  rolled(value: number, monster: FriendlyStats): DungeonEvent {
    const verdict = this.rulebook.catches(value, monster) ? 'enough' : 'too low';
    return { type: 'rolled', value, text: `You roll ${value} against skill ${monster.skill}: ${verdict}.` };
  }

  caught({ kind }: FriendlyStats, count: number): DungeonEvent {
    const text = `You catch the ${this.words.name(kind)}: ${count} of ${this.rulebook.content.catchesToEvolve}.`;
    return { type: 'caught', kind, text };
  }

  fled({ kind }: FriendlyStats): DungeonEvent {
    return { type: 'fled', kind, text: `The ${this.words.name(kind)} flees for good.` };
  }

  left({ kind }: FriendlyStats): DungeonEvent {
    return { type: 'left', kind, text: `You leave the ${this.words.name(kind)}. It will wait here.` };
  }

  evolved(monster: EvolvedStats, replaced: Creature | undefined): DungeonEvent {
    const { words } = this;
    const text =
      `Your ${words.teamSize} ${words.plural(monster.kind)} evolve into one: ${statsText(monster)}. ` +
      `Its chance to beat ${words.boss} is ${words.odds(monster)}.` +
      (replaced ? ` It replaces ${replaced.title}.` : '');
    return { type: 'evolved', kind: monster.kind, text };
  }

  round(played: BattleRound, fighter: Creature, foe: Creature): DungeonEvent {
    const { die, foeDie, total, foeTotal, health, foeHealth } = played;
    const sums = `${die} + ${total - die} = ${total} against ${foeDie} + ${foeTotal - foeDie} = ${foeTotal}`;
    let result = 'a tie';
    if (total > foeTotal) result = `${foe.title} down to ${foeHealth}`;
    if (foeTotal > total) result = `${fighter.title} down to ${health}`;
    return { type: 'round', ...played, text: `${sums}: ${result}.` };
  }

  battleEnded(fighter: Creature, foe: Creature, kind: MonsterKind): DungeonEvent {
    const { doom } = this.rulebook.content.text;
    return fighter.isDefeated
      ? { type: 'defeat', kind, text: `${capitalised(foe.title)} beat ${fighter.title}. ${doom}` }
      : { type: 'victory', kind, text: `${capitalised(fighter.title)} beat ${foe.title}!` };
  }

  escaped(name: string): DungeonEvent {
    const { boss, text } = this.rulebook.content;
    const leaving = sentenceAbout(`and ${name}`, text.leaving);
    return { type: 'escaped', text: `${boss.text.fall}${leaving === text.leaving ? '.' : ','} ${leaving}.` };
  }

  stranded(): DungeonEvent {
    const text =
      `Too few friendly monsters are left to make ${this.words.teamSize} of any kind. ` +
      `With no evolved monster, there is no way past ${this.words.boss}.`;
    return { type: 'stranded', text };
  }
}
