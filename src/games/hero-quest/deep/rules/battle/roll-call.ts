import type { Opponent } from './opponent.js';

/** How the player is told which foe is meant. */
export interface Called {
  /** "wolf", or in company "wolf B". */
  readonly name: string;
  /** For the middle of a sentence: "the wolf", or "wolf B". */
  readonly title: string;
  /** For a narrow menu: "B", or "boss". */
  readonly tag: string;
}

/** Monsters in company are lettered as they arrive, and keep their letters when others fall. */
export function calledAmong(opponents: readonly Opponent[], opponent: Opponent): Called {
  const { name, title, tag: own } = opponent.foe;
  if (own) return { name, title, tag: own };
  const place = opponents.filter(({ foe }) => !foe.tag).indexOf(opponent);
  const tag = String.fromCharCode('A'.charCodeAt(0) + place);
  return opponents.length > 1
    ? { name: `${name} ${tag}`, title: `${name} ${tag}`, tag }
    : { name, title, tag };
}
