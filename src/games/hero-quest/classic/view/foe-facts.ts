import { type Line, toned } from '../../../../engine/line.js';
import { Memo } from '../../../../engine/memo.js';
import type { Panel } from '../../../../engine/scene.js';
import { capitalised, counted } from '../../../../engine/words.js';
import { healthBar } from '../../../../text/gauge.js';
import { clipped, widthOf } from '../../../../text/width.js';
import { wrap } from '../../../../text/wrap.js';
import type { Facing } from '../../shared/content/terms.js';
import { span } from '../../shared/rules/wording.js';
import type { FoeView, QuestView } from '../../shared/schema.js';
import { type BoardLayout, filled, withBackdrop } from '../../shared/view/layout.js';
import { FoePortrait, type Pose, stageTitleOf } from '../../shared/view/portrait.js';
import { HOOKS } from '../content/hooks.js';
import { ClassicQuestBattle } from '../rules/battle/battle.js';
import { blowsNeeded, hardestBlow, rangeToHero, usualRangeToFoe } from '../rules/battle/odds.js';
import type { ClassicQuestRulebook } from '../rules/rulebook.js';

const FACING_WORDS: Record<Facing, string> = {
  toward: 'facing you',
  away: 'facing away',
  opposite: 'back turned to you',
};

function nextBlowOf(battle: ClassicQuestBattle, { attack: [low, high] }: FoeView): string {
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
function notesOn(battle: ClassicQuestBattle, isChallenge: boolean): string[] {
  const { foe, move, rulebook } = battle;
  const { killingBlows, killingBlowAt } = battle.moves;
  const feeds = HOOKS.read('feeding', foe.effects);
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

export function foePanel(
  rulebook: ClassicQuestRulebook,
  view: QuestView,
  foe: FoeView,
  isChallenge: boolean,
): Line[] {
  const battle = ClassicQuestBattle.seenIn(rulebook, view, foe);
  const isDeadly = view.hero.health <= rangeToHero(battle).high;
  const threat = nextBlowOf(battle, foe);
  return [
    isDeadly ? [toned('bad', `${threat}: DEADLY`)] : threat,
    buildOf(foe),
    ...notesOn(battle, isChallenge),
  ];
}

export function foeLines(
  rulebook: ClassicQuestRulebook,
  view: QuestView,
  foe: FoeView,
  isChallenge: boolean,
): string[] {
  const battle = ClassicQuestBattle.seenIn(rulebook, view, foe);
  const warning = view.hero.health <= rangeToHero(battle).high ? ' It could kill you.' : '';
  return [
    `${capitalised(foe.name)}: health ${foe.health}/${foe.maxHealth}. ${buildOf(foe)}.`,
    `${nextBlowOf(battle, foe)}.${warning}`,
    ...notesOn(battle, isChallenge).map((note) => `${note}.`),
  ];
}

/** Kept clear of a doubled portrait, for what is said beneath it. */
const CAPTION_ROWS = 12;

/** Wrapping is slow, and the words are the same at every blow. */
const wrappings = new Memo<Line[]>(20);

/** A boss by itself: its portrait, its health, and what is known of how to beat it. */
export function bossStage(
  rulebook: ClassicQuestRulebook,
  foe: FoeView,
  pose: Pose,
  layout: BoardLayout,
): Panel {
  const kind = rulebook.foes.get(foe.kind);
  const { width, height, scale } = layout;
  const portrait = new FoePortrait(rulebook, kind, { width, height: height - CAPTION_ROWS });
  const inner = width - 2 * scale * scale;
  const figures = `${foe.health}/${foe.maxHealth}`;
  const { weakness } = kind.part;
  const advice = wrappings.get(`${inner} ${weakness}`, () =>
    wrap([toned('faint', weakness)], inner, widthOf),
  );
  const caption: Line[] = [
    [toned('faint', '─'.repeat(inner))],
    healthBar(foe.health, foe.maxHealth, inner),
    [toned('strong', `${clipped(capitalised(foe.name), inner - figures.length - 1)} `), figures],
    '',
    ...advice,
  ];
  const lines = [...portrait.lines(pose, width), ...caption.map((line) => filled(line, width, 0.5))];
  return {
    title: stageTitleOf(rulebook, kind, width),
    tone: 'fire',
    lines: withBackdrop(rulebook.tale, layout, lines.slice(0, height)),
  };
}
