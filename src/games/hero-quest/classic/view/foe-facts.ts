import { type Line, toned } from '../../../../engine/line.js';
import { capitalised, counted } from '../../../../engine/words.js';
import { healthBar } from '../../../../text/gauge.js';
import type { Facing } from '../content/terms.js';
import { Battle } from '../rules/battle/battle.js';
import { blowsNeeded, hardestBlow, rangeToHero, usualRangeToFoe } from '../rules/battle/odds.js';
import type { Rulebook } from '../rules/rulebook.js';
import { span } from '../rules/wording.js';
import type { FoeView, QuestView } from '../schema.js';

const FACING_WORDS: Record<Facing, string> = {
  toward: 'facing you',
  away: 'facing away',
  opposite: 'back turned to you',
};

function nextBlowOf(battle: Battle, { attack: [low, high] }: FoeView): string {
  if (high === 0) return 'Off balance: no attack this turn';
  const taken = rangeToHero(battle);
  const name = battle.move.label ? ` (${battle.move.label})` : '';
  const softened = taken.high < high ? `, ${span(taken)} to you` : '';
  return `Attack ${span({ low, high })}${name}${softened}`;
}

function buildOf({ speed, armour, facing }: FoeView): string {
  return `Speed ${speed}, ${armour > 0 ? `armour ${armour}, ` : ''}${FACING_WORDS[facing]}`;
}

/** What sets this foe apart, and before a boss fight all that is needed to judge it. */
function notesOn(battle: Battle, isChallenge: boolean): string[] {
  const { foe, move, rulebook } = battle;
  const { killingBlows, killingBlowAt } = battle.repertoire;
  const feeds = foe.effects.apply('feeding');
  const notes = [];
  if (isChallenge) {
    const blows = blowsNeeded(battle);
    const damage = span(usualRangeToFoe(battle));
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
  if (move.isKillingBlow) notes.push(`Only ${rulebook.spareLivesNamed(1)} can save you`);
  else if (killingBlowAt !== undefined)
    notes.push(`${counted(killingBlows, 'killing blow')}, next at ${killingBlowAt} health`);
  return notes;
}

export function foeHeading({ name, health, maxHealth }: FoeView): Line {
  return [
    toned('strong', `${capitalised(name)} `),
    ...healthBar(health, maxHealth, 12),
    ` ${health}/${maxHealth}`,
  ];
}

export function foePanel(rulebook: Rulebook, view: QuestView, foe: FoeView, isChallenge: boolean): Line[] {
  const battle = Battle.seenIn(rulebook, view, foe);
  const isDeadly = view.hero.health <= rangeToHero(battle).high;
  const threat = nextBlowOf(battle, foe);
  return [
    isDeadly ? [toned('bad', `${threat}: DEADLY`)] : threat,
    buildOf(foe),
    ...notesOn(battle, isChallenge),
  ];
}

export function foeLines(rulebook: Rulebook, view: QuestView, foe: FoeView, isChallenge: boolean): string[] {
  const battle = Battle.seenIn(rulebook, view, foe);
  const warning = view.hero.health <= rangeToHero(battle).high ? ' It could kill you.' : '';
  return [
    `${capitalised(foe.name)}: health ${foe.health}/${foe.maxHealth}. ${buildOf(foe)}.`,
    `${nextBlowOf(battle, foe)}.${warning}`,
    ...notesOn(battle, isChallenge).map((note) => `${note}.`),
  ];
}
