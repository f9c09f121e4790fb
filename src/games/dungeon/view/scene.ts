import { sightDistance } from '../../../engine/grid.js';
import { type Line, toned } from '../../../engine/line.js';
import type { Scene } from '../../../engine/presenter.js';
import { percent } from '../../../engine/words.js';
import { planFor } from '../advice/plan.js';
import { isFriendly, nameOf, SKELETOR, skeletorSquare } from '../content.js';
import { powerOf } from '../formulas.js';
import type { DungeonFrame, DungeonView, FriendlyMonster } from '../frame.js';
import { chanceAgainstSkeletor } from '../odds.js';
import { BOARD_WIDTH, board, status } from './board.js';
import { duel } from './duel.js';
import { forecast, toneOfChance } from './forecast.js';
import { evolvedPortrait, monsterPortrait, type Portrait, playerPortrait } from './portraits.js';

type Panel = Pick<Scene, 'picture' | 'facts'>;

export function sceneOf(frame: DungeonFrame): Scene {
  return {
    accent: 'magic',
    goal: goalOf(frame),
    boardTitle: 'The dungeon',
    boardWidth: BOARD_WIDTH,
    board: board(frame.view),
    status: status(frame.view),
    ...panelOf(frame),
  };
}

/** A game that more catching could save is not sent to its doom. */
const GOOD_ENOUGH = 0.9;

function goalOf({ status, view }: DungeonFrame): string {
  if (status !== 'playing') return status === 'won' ? 'You are free.' : 'The dungeon keeps you.';
  if (!view.evolved)
    return `Catch five of a kind whose skill adds up past Skeletor's ${powerOf(SKELETOR)}, and escape.`;
  if (view.foe?.kind === 'skeletor') return 'Beat Skeletor, and you are free.';
  if (chanceAgainstSkeletor(view.evolved) < GOOD_ENOUGH && planFor(view).aim !== 'fight') {
    return 'Evolve a stronger five, or risk this one on Skeletor at the right wall.';
  }
  return view.exitRow === null
    ? 'Find Skeletor and the exit, somewhere along the right wall.'
    : 'Step onto Skeletor (S) to fight for the exit.';
}

function panelOf({ status, view }: DungeonFrame): Panel {
  const { foe, evolved } = view;
  if (status === 'lost')
    return { picture: captioned(monsterPortrait(foe?.kind ?? 'skeletor'), []), facts: [] };
  if (foe) return isFriendly(foe) ? meeting(foe, view) : duel(view, foe);
  const picture = evolved
    ? captioned(evolvedPortrait(evolved.kind), [
        status === 'won' ? 'Victory to your' : 'Your evolved',
        nameOf(evolved.kind),
      ])
    : captioned(playerPortrait(), ['Step into the', 'fog to find', 'monsters.']);
  return { picture, facts: status === 'won' ? [] : walkingFacts(view) };
}

export function captioned(portrait: Portrait, caption: readonly string[]): Line[] {
  return portrait.map((row, y) => [row, '  ', caption[y - 1] ?? '']);
}

function meeting(monster: FriendlyMonster, view: DungeonView): Panel {
  const { kind, skill, health } = monster;
  const caption = [nameOf(kind), `skill ${skill}, health ${health}`, `needs a ${skill}+`];
  return { picture: captioned(monsterPortrait(kind), caption), facts: forecast(monster, view) };
}

function walkingFacts({ evolved, exitRow, player }: DungeonView): Line[] {
  const facts: Line[] = [];
  if (evolved) {
    const chance = chanceAgainstSkeletor(evolved);
    facts.push(['Chance against Skeletor: ', toned(toneOfChance(chance), percent(chance))]);
  }
  if (exitRow !== null && sightDistance(player, skeletorSquare(exitRow)) === 1) {
    facts.push([toned('bad', 'Skeletor is next to you!')]);
  }
  return facts;
}
