import type { Frame } from '../../../../engine/frame.js';
import { DIRECTIONS, step } from '../../../../engine/grid.js';
import type { Rng } from '../../../../engine/rng.js';
import type { PhaseRecord, QuestFrame, QuestState, QuestView, SceneId } from '../schema.js';
import { Adventurer } from './hero.js';
import type { Rulebook } from './rulebook.js';
import { idsOf } from './wares.js';
import { ImaginedWorld } from './world/imagined-world.js';

/** Deals a quest that shows this Frame. */
export function imagine(rulebook: Rulebook, frame: QuestFrame, rng: Rng): QuestState {
  const world = new ImaginedWorld(rulebook, frame.view, rng).deal(frame.turn);
  return { ...storySoFar(rulebook, frame, rng), world, phase: phaseOf(rulebook, frame) };
}

/** No Frame tells what has been wasted until the game is won, so until then it is nothing. */
export function storySoFar(
  rulebook: Rulebook,
  frame: Frame<QuestView>,
  rng: Rng,
): Omit<QuestState, 'world' | 'phase'> {
  const { view, phase, status, outcome } = frame;
  const { hero, bossesBeaten, decisions } = view;
  const { land, taleBosses, content } = rulebook;
  const scene = phase === 'talk' && sceneOf(rulebook, frame);
  const isHome = scene === 'aftermath' || scene === 'homecoming' || status === 'won' || phase === 'epilogue';
  const continued = bossesBeaten > taleBosses || (bossesBeaten === taleBosses && !isHome);
  const waste = status === 'won' ? content.score.thrift - (outcome?.scoreParts.at(-1)?.points ?? 0) : 0;
  return {
    hero,
    cameFrom: rng.pick(DIRECTIONS.map((way) => step(hero, way)).filter((square) => land.contains(square))),
    plot: { bossesBeaten, continued, decisions, advised: false, waste },
  };
}

/** The talk that has these answers. */
export function sceneOf({ decisions }: Rulebook, { choices }: Frame): SceneId {
  const [{ id = '' } = {}] = choices;
  if (id === 'go-home') return 'aftermath';
  return id === 'rest' ? 'homecoming' : decisions.get(id).asker;
}

function phaseOf(rulebook: Rulebook, frame: QuestFrame): PhaseRecord {
  const { phase, view } = frame;
  if (view.ending) return { name: 'ended', ending: view.ending };
  if (phase === 'talk') return { name: phase, scene: sceneOf(rulebook, frame) };
  if (phase === 'shop') return { name: phase };
  if (phase === 'explore' || !view.foe) return { name: 'explore' };
  // The hero may have used up some of the kit by now, so only what lasts is known to have been missing.
  const lasting = rulebook.foes
    .get(view.foe.kind)
    .kit.filter((ware) => phase === 'challenge' || !rulebook.supplies.includes(ware));
  const lacked = idsOf(Adventurer.seenIn(rulebook, view).lacking(lasting));
  return { name: phase === 'over' ? 'fallen' : phase, foe: view.foe, lacked };
}
