import { capitalised, counted, sentenceAbout } from '../../../../engine/words.js';
import { Boss } from '../../../../entities/boss.js';
import type { Place } from '../schema.js';
import type { Adventure, Foe, FoeBreed, NextPhase, Site } from './roles.js';
import { diceOf } from './rulebook.js';

/** A boss, which waits on its square until the hero comes. */
export abstract class QuestBoss<B extends FoeBreed = FoeBreed>
  extends Boss<string, B>
  implements Foe<B>, Site
{
  hasMetHero = false;

  goalInBattle(): string {
    return `Defeat ${this.name}.`;
  }

  meet(quest: Adventure): NextPhase {
    const { id, part } = this.breed.kind;
    const { entrance = 'bars your way.', return: greeting = entrance } = part;
    const text = sentenceAbout(capitalised(this.name), this.hasMetHero ? greeting : entrance);
    quest.emit({ type: 'encounter', kind: id, text });
    quest.emit({ type: 'story', text: part.weakness });
    return quest.challenge(id);
  }

  describe(): Place {
    return { kind: 'boss', id: this.breed.kind.id, name: this.name, x: this.place.x, y: this.place.y };
  }

  /** Pays the hero who has beaten it, and moves the story on. */
  rewardHero(quest: Adventure): NextPhase {
    const { hero, plot, rulebook } = quest;
    const { kind } = this.breed;
    const { lastWord = `${capitalised(this.name)} falls.` } = kind.part;
    plot.advancePast(kind);
    quest.placeNextBoss();
    if (plot.bossesBeaten === rulebook.bosses.length) {
      quest.emit({ type: 'victory', hides: 0, gold: 0, text: lastWord });
      return quest.end('dawn');
    }
    const gold = hero.stat('hoard', kind.row.gold);
    hero.earn({ gold });
    quest.emit({ type: 'story', text: lastWord });
    const text = `${capitalised(this.name)} is beaten! You gain ${gold} ${rulebook.tale.gold}.`;
    quest.emit({ type: 'victory', hides: 0, gold, text });
    quest.leaveLoot((kind.row.drops ?? []).map(rulebook.items.get));
    quest.gainExperience(rulebook.content.battle.experience.boss);
    return plot.isTold ? quest.startTalk('aftermath') : 'explore';
  }
}

/** Pays the hero for ordinary monsters that were beaten together. */
export function rewardForMonsters(monsters: readonly Foe[], quest: Adventure): NextPhase {
  const { hero, rulebook, luck } = quest;
  const hides = monsters.reduce(
    (sum, { breed }) =>
      sum + hero.stat('hides', luck.roll(diceOf(breed.kind.row.hides ?? 0), 'the hides won')),
    0,
  );
  hero.earn({ hides });
  const [only, other] = monsters;
  const beaten =
    only && !other ? `${capitalised(only.title)} is beaten, and leaves` : 'They are beaten, and leave';
  quest.emit({ type: 'victory', hides, gold: 0, text: `${beaten} ${counted(hides, rulebook.tale.hide)}.` });
  quest.gainExperience(monsters.length * rulebook.content.battle.experience.monster);
  quest.healHero('You bind your wounds', monsters.length * hero.stat('recovery'));
  return 'explore';
}
