import { describeWay } from '../../../engine/grid.js';
import { type Line, toned } from '../../../engine/line.js';
import type { Page } from '../../../engine/presenter.js';
import { canMakeFive, stockOf, strongestFirst } from '../advice/plan.js';
import { CATCHES_TO_EVOLVE, EVOLVED_MODIFIERS, FRIENDLY_KINDS, SKELETOR } from '../content.js';
import { ofKind } from '../formulas.js';
import type { DungeonFrame, DungeonView, FriendlyKind } from '../frame.js';
import { AVERAGE_MONSTER, filledOut } from '../odds.js';
import { monsterText, oddsText, pluralOf, statsText } from '../wording.js';
import { TONES } from './portraits.js';
import { evolvedSentence } from './prose.js';

/** It has no art, since line mode and screen readers read it too. */
export function partyPage({ view, status }: DungeonFrame): Page {
  const lines = [
    evolvedLine(view, status === 'playing'),
    `To beat: ${monsterText(SKELETOR)}.`,
    ...FRIENDLY_KINDS.flatMap((kind) => kindLines(kind, view)),
  ];
  return { hotkey: 'p', title: 'Party', lines };
}

function evolvedLine({ evolved }: DungeonView, isPlaying: boolean): Line {
  if (!evolved) return 'No evolved monster yet.';
  return [toned('treasure', isPlaying ? evolvedSentence(evolved) : `Evolved ${monsterText(evolved)}.`)];
}

function kindLines(kind: FriendlyKind, view: DungeonView): Line[] {
  const heading = `${pluralOf(kind)}: ${ofKind(kind, view.collection).length} of ${CATCHES_TO_EVOLVE} caught`;
  return [
    '',
    [toned(TONES[kind], heading), `, ${view.unmet[kind]} still hidden. Modifier ${EVOLVED_MODIFIERS[kind]}.`],
    ...ofKind(kind, view.collection).map((monster) => `  Caught: ${statsText(monster)}`),
    ...strongestFirst(ofKind(kind, view.waiting)).map(
      (monster) => `  Waiting: ${statsText(monster)} (${describeWay(view.player, monster)})`,
    ),
    [toned('faint', `  ${outlookText(kind, view)}`)],
  ];
}

function outlookText(kind: FriendlyKind, view: DungeonView): string {
  const stock = stockOf(kind, view);
  const faced = view.foe?.kind === kind ? [view.foe] : [];
  if (!canMakeFive({ ...stock, waiting: [...stock.waiting, ...faced] }))
    return 'Too few are left to make five.';
  const five = filledOut(kind, stock.held, AVERAGE_MONSTER);
  return `Made up to five with average ones: ${statsText(five)}; wins ${oddsText(five)}.`;
}
