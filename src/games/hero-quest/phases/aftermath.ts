import { capitalised, counted } from '../../../engine/words.js';
import type { BattleResult } from '../battle/battle.js';
import { BEAST_TABLE, BOSS_TABLE } from '../battle/bestiary.js';
import { type Foe, isBoss, rankOf } from '../battle/foes.js';
import { type BeastId, BOSSES, type BossId } from '../ids.js';
import type { Confrontation, Quest } from '../quest.js';
import { BOONS, currentBoss, TALE_BOSSES } from '../story/decisions.js';
import { namedAll } from '../story/phrases.js';

export const BADLY_HURT = 50;
const EXPERIENCE = { beast: 1, boss: 4 };

/** Settles a battle that has just ended. */
export function conclude(quest: Quest, meeting: Confrontation, result: BattleResult): void {
  const { foe } = meeting.battle;
  const { kind } = foe.breed;
  quest.phase = { name: 'explore' };
  if (result === 'lost') {
    quest.phase = { ...meeting, name: 'fallen' };
    quest.emit({ type: 'died', text: quest.tale.death });
    quest.emit({ type: 'notice', text: lessonOf(quest, meeting) });
    return;
  }
  if (result === 'escaped') {
    fallBack(quest, foe);
    if (meeting.lacked.length > 0) quest.emit({ type: 'notice', text: lessonOf(quest, meeting) });
  } else if (isBoss(kind)) {
    beatBoss(quest, kind);
    // A boss's fall has enough to say already.
    return;
  } else beatBeast(quest, foe, kind);
  adviseRest(quest);
}

export function fallBack(quest: Quest, foe: Foe): void {
  if (foe.title === foe.name) quest.hero.moveTo(quest.cameFrom);
  quest.phase = { name: 'explore' };
}

function lessonOf({ tale }: Quest, { battle, lacked }: Confrontation): string {
  if (lacked.length > 0) return `What was missing: ${namedAll(tale, lacked)}.`;
  return battle.foe.title === battle.foe.name
    ? 'You had all you needed. Heal only when the next blow could kill you.'
    : 'You were too hurt for this fight. Any townsperson heals you for free.';
}

function beatBeast(quest: Quest, foe: Foe, kind: BeastId): void {
  const { hero, plot, tale, luck } = quest;
  const bait = plot.decisions.includes('lay-bait') ? BOONS.baitedHides : 0;
  const hides = luck.roll(BEAST_TABLE[kind].hides) + bait;
  hero.hides += hides;
  const text = `${capitalised(foe.title)} is beaten, and leaves ${counted(hides, tale.hide)}.`;
  quest.emit({ type: 'victory', hides, gold: 0, text });
  learn(quest, EXPERIENCE.beast);
  if (plot.decisions.includes('pledge-share')) quest.refresh('You bind your wounds', BOONS.binding);
}

function beatBoss(quest: Quest, kind: BossId): void {
  const { hero, plot, tale, world } = quest;
  const { gold: hoard, drops } = BOSS_TABLE[kind];
  const { name, lastWord } = tale.foes[kind];
  plot.bossesBeaten = rankOf(kind);
  world.admit(currentBoss(plot));
  if (plot.bossesBeaten === BOSSES.length) {
    quest.emit({ type: 'victory', hides: 0, gold: 0, text: lastWord });
    quest.end('dawn');
    return;
  }
  const gold = hoard - (plot.decisions.includes('pledge-share') ? BOONS.share : 0);
  hero.gold += gold;
  quest.emit({ type: 'story', text: lastWord });
  quest.emit({
    type: 'victory',
    hides: 0,
    gold,
    text: `${capitalised(name)} is beaten! You gain ${gold} ${tale.gold}.`,
  });
  world.leaveLoot(hero.position, drops).yieldTo(quest);
  learn(quest, EXPERIENCE.boss);
  if (plot.bossesBeaten === TALE_BOSSES) quest.phase = { name: 'talk', scene: 'aftermath' };
}

function learn(quest: Quest, experience: number): void {
  const { hero } = quest;
  const before = hero.prowess.level;
  hero.experience += experience;
  const { level, attack, speed } = hero.prowess;
  if (level === before) return;
  hero.heal();
  quest.emit({
    type: 'levelled',
    level,
    text: `Level ${level}! Attack ${attack}, speed ${speed}, and full health.`,
  });
}

function adviseRest(quest: Quest): void {
  if (quest.plot.advised || quest.hero.health > BADLY_HURT) return;
  quest.plot.advised = true;
  quest.emit({ type: 'notice', text: 'You are badly hurt. Any townsperson (M, G or $) heals you for free.' });
}
