import { canChoose } from '../../../../engine/choices.js';
import { samePoint } from '../../../../engine/grid.js';
import { bestOf } from '../advice/worth.js';
import type { Relic } from '../content/shape.js';
import { choiceFor, FIGHT, PartyBattle } from '../rules/battle.js';
import { type Forecast, forecastOf } from '../rules/forecast.js';
import { Party } from '../rules/party.js';
import { catchWarning } from '../rules/phases/friendly.js';
import type { DeepDungeonRulebook } from '../rules/rulebook.js';
import type { DeepDungeonFrame } from '../schema.js';

/** In health. At any less, the pointer would play well enough to win by itself. */
const FAR_BETTER = 8;
/** To a party with little health left, this share of it is as much. */
const FAR_SHARE = 1 / 3;

/** Where the pointer starts. It is no hint: it only steps round the mistakes that are plain on the screen. */
export function usualChoiceIn(rulebook: DeepDungeonRulebook, frame: DeepDungeonFrame): string | undefined {
  const { phase, view } = frame;
  if (view.battle)
    return inBattle(PartyBattle.shownBy(rulebook, view, view.battle), canChoose(frame, 'flee'));
  const party = new Party(rulebook, view);
  if (phase === 'feed') {
    const wounds = party.members.map(({ wounds }) => wounds);
    return `feed:${wounds.indexOf(Math.max(...wounds)) + 1}`;
  }
  if (phase === 'stair') {
    const isFoodAbout = view.things.some(
      (thing) => thing.type === 'supply' && rulebook.supply(thing.supply).food,
    );
    return party.hungerWith(view.food) > 0 && isFoodAbout && view.oil > 0 ? 'back' : undefined;
  }
  if (phase === 'relic') {
    const useful = view.offer.find((id) => worksFor(party, rulebook.relic(id), rulebook));
    return useful && `take:${useful}`;
  }
  if (phase !== 'friendly') return undefined;
  const wild = view.things.find((thing) => samePoint(thing, view.player));
  const kin = wild?.type === 'wild' ? party.family(wild.kind).length : 0;
  const warning = catchWarning(kin, view.oil, rulebook.content.oil.coaxing);
  return !warning && canChoose(frame, 'catch') ? 'catch' : 'leave';
}

/** Whether any of a relic's effects could come into play, with the party as it is. */
function worksFor({ members, relics }: Party, { effects }: Relic, rulebook: DeepDungeonRulebook): boolean {
  const sources = [...members.map(({ form }) => form.move), ...relics.map((id) => rulebook.relic(id))];
  const hasPoison = sources.some((source) => source.effects.some(({ on }) => on === 'venom'));
  const isFew = members.length <= rulebook.content.few;
  return effects.some(({ when }) => (when !== 'few' || isFew) && (when !== 'venomed' || hasPoison));
}

/**
 * Enter never passes over a win, pays more for one than it need, or loses a monster that another choice would keep.
 * Otherwise it takes the first row that no other beats by far, on its face.
 */
function inBattle(battle: PartyBattle, canFlee: boolean): string {
  const forecasts = battle.plays().map((play) => ({ play, ...forecastOf(battle, play) }));
  const fewest = Math.min(...forecasts.map(({ fallen }) => fallen.length));
  if (fewest > 0 && canFlee) return 'flee';
  const safest = forecasts.filter(({ fallen }) => fallen.length === fewest);
  const wins = safest.filter(({ result }) => result === 'won');
  if (wins.length > 0)
    return choiceFor(bestOf(wins.map(({ play, taken }) => ({ play, value: -taken }))).play);
  const best = Math.max(...safest.map(faceValue));
  const health = battle.party.members.reduce((total, monster) => total + monster.health, 0);
  const far = Math.min(FAR_BETTER, FAR_SHARE * health);
  return choiceFor(safest.find((row) => best - faceValue(row) < far)?.play ?? FIGHT);
}

/** The sum of a row's own numbers, with no thought for the turns to come. */
function faceValue({ dealt, healed, taken, result }: Forecast): number {
  return dealt + healed - taken + (result === 'toppled' ? FAR_BETTER : 0);
}
