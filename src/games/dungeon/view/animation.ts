import { type Line, toned } from '../../../engine/line.js';
import type { Beat } from '../../../engine/presenter.js';
import { CATCHES_TO_EVOLVE, isFriendly, KINDS, nameOf } from '../content.js';
import type { DungeonFrame, DungeonMonster, EvolvedMonster, FriendlyMonster } from '../frame.js';
import { oddsText, pluralOf, skillText } from '../wording.js';
import { status } from './board.js';
import { duel } from './duel.js';
import { evolvedPortrait, monsterPortrait, TONES } from './portraits.js';
import { captioned, sceneOf } from './scene.js';

const MILLISECONDS = {
  round: 170,
  longestBattle: 2100,
  lastRound: 350,
  throw: 250,
  merging: 170,
  reveal: 900,
};

export function animate(before: DungeonFrame, after: DungeonFrame): Beat[] {
  const { foe } = before.view;
  if (!foe) return [];
  return isFriendly(foe) ? catching(foe, before, after) : battle(foe, before, after);
}

function battle(foe: DungeonMonster, before: DungeonFrame, after: DungeonFrame): Beat[] {
  const { view } = before;
  const backdrop = sceneOf(before);
  const rounds = after.events.filter((event) => event.type === 'round');
  const pace = Math.min(MILLISECONDS.round, Math.floor(MILLISECONDS.longestBattle / rounds.length));
  return rounds.map((round, index) => {
    const player = foe.kind === 'skeletor' ? view.player : { ...view.player, health: round.health };
    return {
      scene: { ...backdrop, status: status({ ...view, player }), ...duel(view, foe, round) },
      // The duel shows each sum, and messages piling up would push its portraits off the screen.
      told: 0,
      milliseconds: index === rounds.length - 1 ? MILLISECONDS.lastRound : pace,
    };
  });
}

function catching(monster: FriendlyMonster, before: DungeonFrame, after: DungeonFrame): Beat[] {
  const roll = after.events.find((event) => event.type === 'rolled');
  if (!roll) return [];
  const backdrop = sceneOf(before);
  const beat = (picture: Line[], fact: string, milliseconds: number): Beat => ({
    scene: { ...backdrop, picture, facts: [[toned('strong', fact)]] },
    told: 0,
    milliseconds,
  });
  const { kind } = monster;
  const verdict = after.events.some(({ type }) => type === 'caught') ? 'Caught!' : 'It flees!';
  const die = ['┌───┐', `│ ${roll.value} │ needs ${monster.skill}+`, '└───┘'];
  const thrown = beat(captioned(monsterPortrait(kind), die), verdict, MILLISECONDS.throw);
  const { evolved } = after.view;
  if (!evolved || !after.events.some(({ type }) => type === 'evolved')) return [thrown];
  return [
    thrown,
    ...[6, 4, 2, 1, 0].map((gap) =>
      beat(gathering(monster, gap), `Your ${pluralOf(kind)} are evolving...`, MILLISECONDS.merging),
    ),
    beat(unveiling(evolved), `★ An evolved ${nameOf(kind)}! ★`, MILLISECONDS.reveal),
  ];
}

const PANEL_WIDTH = 34;

/** The five close ranks inside a ring of sparks. */
function gathering({ kind }: FriendlyMonster, gap: number): Line[] {
  const spaced = (mark: string, count: number) => {
    const row = Array.from({ length: count }, () => mark).join(' '.repeat(gap));
    return row.padStart((PANEL_WIDTH + row.length) / 2);
  };
  const outer = [toned('treasure', spaced('·', 3))];
  const inner = [toned('treasure', spaced('★', 4))];
  return [outer, inner, [toned(TONES[kind], spaced(KINDS[kind].symbol, CATCHES_TO_EVOLVE))], inner, outer];
}

function unveiling(evolved: EvolvedMonster): Line[] {
  const caption = [
    `skill ${skillText(evolved)}`,
    `health ${evolved.health}`,
    `${oddsText(evolved)} v Skeletor`,
  ];
  return captioned(evolvedPortrait(evolved.kind), caption);
}
