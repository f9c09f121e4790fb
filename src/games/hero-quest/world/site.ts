import { Entity } from '../../../entities/entity.js';
import type { Place } from '../frame.js';
import type { Quest } from '../quest.js';

/** An entity that stays on its square, and answers when the hero steps there. */
export abstract class Site extends Entity {
  abstract visitedBy(quest: Quest): void;

  /** Its entry in the view. */
  abstract describe(): Place;
}
