import { type Luck, loadedWith } from '../../../../../engine/dice.js';
import { tryOut } from '../../../../../engine/undo.js';
import { listed, percent } from '../../../../../engine/words.js';
import type { BattleAction } from '../rulebook.js';
import { signed } from '../wording.js';
import type { DeepQuestBattle } from './battle.js';
import type { DeepFoe } from './foes.js';
import { isAttack } from './turn.js';

/** What one turn would come to. */
export interface Forecast {
  dealt: number;
  taken: number;
  healed: number;
  /** The change in the hero's focus. */
  focus: number;
  /** The change in what the hero has to spend. */
  gold: number;
  /** The name of the form that the hero would change to. */
  newForm: string | undefined;
  killed: DeepFoe[];
  /** What is dealt to each foe that is left standing. */
  wounded: Map<DeepFoe, number>;
  /** The foes that lose their move. */
  stopped: DeepFoe[];
  /** Whether the hero falls, if only to rise again. */
  isFatal: boolean;
  /** Whether that is the end. */
  isFinal: boolean;
  isWon: boolean;
}

/** The lowest rolls, and no escape. */
export const UNLUCKY: Luck = { roll: loadedWith(0).roll, happens: (chance) => chance >= 1 };

/** Plays the turn by the real rules and takes it back, so the menu can't disagree with what then happens. */
export function forecast(battle: DeepQuestBattle, action: BattleAction): Forecast {
  return tryOut(battle, () => playAndWatch(battle, action));
}

function playAndWatch(battle: DeepQuestBattle, action: BattleAction): Forecast {
  const { hero, standing } = battle;
  const { focus, funds, form } = hero;

  const seen = { dealt: 0, taken: 0, healed: 0, focus: 0, isFatal: false };
  const wounded = new Map<DeepFoe, number>();
  const stopped: DeepFoe[] = [];
  const result = battle.take(action, UNLUCKY, (fact, foe) => {
    if ('damage' in fact) seen[fact.by === 'hero' ? 'dealt' : 'taken'] += fact.damage;
    if ('damage' in fact && fact.by === 'hero' && fact.damage > 0)
      wounded.set(foe, (wounded.get(foe) ?? 0) + fact.damage);
    if (fact.type === 'drank' || fact.type === 'leeched') seen.healed += fact.healed;
    if (fact.type === 'stopped') stopped.push(foe);
    seen.isFatal ||= fact.type === 'revived';
  });
  const isFinal = result === 'lost';
  seen.isFatal ||= isFinal;
  seen.focus = hero.focus - focus;
  const killed = standing.filter(({ isDefeated }) => isDefeated);
  for (const foe of killed) wounded.delete(foe);

  const newForm = isFinal || hero.form === form ? undefined : hero.form?.name;
  return Object.assign(seen, {
    gold: hero.funds - funds,
    newForm,
    killed,
    wounded,
    stopped,
    isFinal,
    isWon: result === 'won',
  });
}

export function describeCost({ isFatal, isFinal, taken }: Forecast): string {
  if (isFinal) return 'DIE';
  return isFatal ? '-1 life' : `take ${taken}`;
}

/**
 * "deal 22, take 9 (-3)", where the bracket is the change in focus. A narrow menu shows only what comes
 * before the first semicolon, so the action's own work goes there, and what poison does meanwhile after.
 */
export function describeForecast(battle: DeepQuestBattle, action: BattleAction, seen: Forecast): string {
  const { hero, target } = battle;
  const { healed, killed, focus, gold, newForm, isFatal, isFinal } = seen;
  const [harm, ...particulars] = harmOf(battle, seen);
  const help = healed > 0 && `heal ${healed}`;
  const misses = killed.length === 0 && hero.chanceToHit(target) === 0 && battle.statsWith(action).blows > 0;
  const [first, ...rest] = (
    action.supply?.healing ? [help, misses && 'miss', harm] : [misses && 'miss', harm, help]
  ).filter(Boolean);
  // Where the turn would look fatal without the healing that its row leaves out, the row gives the net change.
  const isNet = first !== help && seen.taken >= hero.health && !isFatal;
  const net = seen.taken - healed;
  const cost = isNet ? `${net < 0 ? 'gain' : 'lose'} ${Math.abs(net)}` : describeCost(seen);
  if (isNet) rest.push(describeCost(seen));
  const turn = [first, cost].filter(Boolean).join(', ');
  const price = isFatal && !isFinal ? [`uses up ${hero.rulebook.spareLivesNamed(1)}`] : [];
  const headline = focus === 0 ? turn : `${turn} (${signed(focus)})`;
  const changes = [
    gold !== 0 && `${signed(gold)} ${hero.rulebook.tale.gold}`,
    newForm && `you become ${newForm}`,
  ];
  const sequel =
    isFinal || seen.isWon
      ? []
      : [
          ...battle.standing.flatMap((foe) => answersTo(foe, battle, action, seen)),
          boostNote(battle, action),
        ];
  return [headline, ...rest, ...sequel, ...changes, ...particulars, ...price].filter(Boolean).join('; ');
}

/** Whether the action meets "deal 90 first to stop it" or "a block staggers it", and why not if it seems to. */
function answersTo(
  foe: DeepFoe,
  battle: DeepQuestBattle,
  action: BattleAction,
  seen: Forecast,
): (string | false)[] {
  const { poise, stats, current } = foe.moves;
  if (seen.killed.includes(foe)) return [];
  const name = battle.standing.length > 1 ? battle.namesOf(foe).title : 'it';
  if (seen.stopped.includes(foe)) return [poise > 0 && `stops ${name}`];
  // A returned blow counts towards what is dealt, but comes after the move.
  const lateness = poise > 0 && (seen.wounded.get(foe) ?? 0) >= poise && `too late to stop ${name}`;
  if (stats.blows === 0 || current.ifGuarded === undefined) return [lateness];
  if (battle.statsWith(action).block > 0) return [lateness, `staggers ${name}`];
  const isDodge = action.effects.some(({ on, times = 1 }) => on === 'damage-taken' && times < 1);
  return [lateness, isDodge && `not a block, so won't stagger ${name}`];
}

/** A boost to the next attack is not added to one from an earlier turn: the greater counts. */
function boostNote(battle: DeepQuestBattle, action: BattleAction): string | false {
  const { edge } = battle.momentum;
  if (edge === 0) return false;
  const stats = battle.statsWith(action);
  return (
    stats.edge > 0 && !isAttack(stats) && `boosts don't add: +${percent(Math.max(edge, stats.edge))} in all`
  );
}

/** The harm in a word or two, and then what that leaves unsaid of who suffers it. */
function harmOf(battle: DeepQuestBattle, { dealt, killed, wounded }: Forecast): string[] {
  const { standing, leader, target } = battle;
  const wounds = [...wounded].map(([foe, damage]) => `${damage} to ${battle.namesOf(foe).title}`);
  if (killed.length === 0) {
    if (dealt === 0) return [];
    return wounded.size === 1 && wounded.has(target) ? [`deal ${dealt}`] : [`deal ${dealt}`, listed(wounds)];
  }
  if (killed.length === standing.length) return [killed.length > 1 ? 'kill all' : 'kill'];
  const names = killed.map((foe) => battle.namesOf(foe));
  // Killing one that need not fall is a side issue, so the damage to the leader comes first.
  const isSideIssue = !leader.foesToBeat(battle.foes).some((foe) => killed.includes(foe));
  const toLeader = isSideIssue && wounded.get(leader);
  if (toLeader) return [`deal ${toLeader}+kill`, `kill ${listed(names.map(({ title }) => title))}`];
  const kill = `kill ${names.map(({ short }) => short).join('+')}`;
  return wounds.length > 0 ? [kill, `deal ${listed(wounds)}`] : [kill];
}
