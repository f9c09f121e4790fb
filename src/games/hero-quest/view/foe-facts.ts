import { type Line, toned } from '../../../engine/line.js';
import { capitalised, counted } from '../../../engine/words.js';
import { healthBar } from '../../../ui/text/gauge.js';
import { battleIn } from '../advice/combat.js';
import type { Battle } from '../battle/battle.js';
import { hardestBlow, rangeToFoe, rangeToHero, throughArmour } from '../battle/odds.js';
import { blowsNeeded } from '../battle/tactics.js';
import type { FoeView, HeroQuestView } from '../frame.js';
import type { Facing } from '../ids.js';
import { named, span } from '../story/phrases.js';
import { TALES } from '../story/settings.js';
import type { Tale } from '../story/tale.js';

const FACING_WORDS: Record<Facing, string> = {
  toward: 'toward you',
  away: 'away',
  opposite: 'opposite (back turned)',
};

function nextBlowOf(battle: Battle, { attack: [low, high], move }: FoeView): string {
  if (high === 0) return 'Off balance: no attack this turn';
  const taken = rangeToHero(battle);
  const name =
    move === 'strike' || move === 'sprawl' || move === 'soar'
      ? ''
      : ` (${move === 'doom' ? 'killing blow' : move})`;
  const softened = taken.high < high ? `, ${span(taken)} to you` : '';
  return `Attack ${span({ low, high })}${name}${softened}`;
}

function buildOf({ speed, armour, facing }: FoeView): string {
  return `Speed ${speed}, ${armour > 0 ? `armour ${armour}, ` : ''}facing ${FACING_WORDS[facing]}`;
}

/** What sets this foe apart, and before a boss fight all that is needed to judge it. */
function notesOn(battle: Battle, tale: Tale, isChallenge: boolean): string[] {
  const { feeds } = battle.foe.breed.habits;
  const { killingBlows, killingBlowAt, foe } = battle;
  const notes = [];
  if (isChallenge) {
    const blows = blowsNeeded(battle);
    const damage = span(rangeToFoe(battle, throughArmour));
    notes.push(
      blows === Infinity
        ? 'Your blows cannot pierce it'
        : `You deal ${damage}: about ${counted(blows, 'blow')}`,
    );
    const hardest = hardestBlow(battle);
    const softened = hardest.damage < hardest.force ? `, ${hardest.damage} to you` : '';
    if (hardest.force > foe.breed.attack.high) notes.push(`Its big blows reach ${hardest.force}${softened}`);
  }
  if (feeds) notes.push(`Heals ${feeds} on any turn unhurt`);
  if (battle.move === 'doom') notes.push(`Only ${named(tale, 'phoenix-down')} can save you`);
  else if (killingBlowAt !== undefined)
    notes.push(`${counted(killingBlows, 'killing blow')}, next at ${killingBlowAt} health`);
  return notes;
}

export function foePanel(view: HeroQuestView, foe: FoeView, isChallenge: boolean): Line[] {
  const battle = battleIn(view, foe);
  const isDeadly = view.hero.health <= rangeToHero(battle).high;
  const threat = nextBlowOf(battle, foe);
  return [
    [
      toned('strong', `${capitalised(foe.name)} `),
      ...healthBar(foe.health, foe.maxHealth, 12),
      ` ${foe.health}/${foe.maxHealth}`,
    ],
    isDeadly ? [toned('bad', `${threat}: DEADLY`)] : threat,
    buildOf(foe),
    ...notesOn(battle, TALES[view.setting], isChallenge),
  ];
}

export function foeLines(view: HeroQuestView, foe: FoeView, isChallenge: boolean): string[] {
  const battle = battleIn(view, foe);
  const warning = view.hero.health <= rangeToHero(battle).high ? ' It could kill you.' : '';
  return [
    `${capitalised(foe.name)}: health ${foe.health}/${foe.maxHealth}. ${buildOf(foe)}.`,
    `${nextBlowOf(battle, foe)}.${warning}`,
    ...notesOn(battle, TALES[view.setting], isChallenge).map((note) => `${note}.`),
  ];
}
