import { canChoose, findChoice } from '../../../../engine/choices.js';
import type { Frame } from '../../../../engine/frame.js';
import { shoppingList } from '../advice/travel.js';
import { Battle } from '../rules/battle/battle.js';
import { cannotPierce, chanceToHitFoe, rangeToHero } from '../rules/battle/odds.js';
import { sensiblePlay } from '../rules/battle/sensible-play.js';
import type { Rulebook } from '../rules/rulebook.js';
import type { QuestFrame } from '../schema.js';

/** With a smaller chance to win, Enter retreats. */
const FAIR_ODDS = 0.5;

/** Where the pointer starts, so that Enter is never a plain mistake. */
export function pointerIn(rulebook: Rulebook, frame: QuestFrame): string | undefined {
  const { phase, view } = frame;
  if (phase === 'shop') return inStore(frame, shoppingList(rulebook, view)[0]?.id);
  if (phase === 'challenge')
    return (findChoice(frame, 'engage')?.chance ?? 0) < FAIR_ODDS ? 'retreat' : 'engage';
  return phase === 'battle' && view.foe ? inBattle(Battle.seenIn(rulebook, view, view.foe)) : undefined;
}

/** More of what was just bought, or else what is `wanted`, unless that was just dropped. Failing both, the door. */
export function inStore(frame: Frame, wanted: string | undefined): string {
  const itemOf = (type: string) =>
    frame.events.flatMap((event) => (event.type === type && 'item' in event ? [String(event.item)] : []));
  const dropped = itemOf('dropped');
  return (
    [...itemOf('bought'), wanted].find((id) => id && !dropped.includes(id) && canChoose(frame, id)) ?? 'exit'
  );
}

/** Fight, unless the answer could kill or the blow can do nothing. */
function inBattle(battle: Battle): string {
  if (battle.hero.health <= rangeToHero(battle).high || cannotPierce(battle))
    return sensiblePlay(battle).tactic.id;
  return chanceToHitFoe(battle) === 0 ? 'guard' : 'fight';
}
