import { findChoice } from '../../../../engine/choices.js';
import { type Point, samePoint } from '../../../../engine/grid.js';
import type { Routine, Shortcut } from '../../../../engine/presenter.js';
import { capitalised } from '../../../../engine/words.js';
import { Atlas } from '../advice/atlas.js';
import type { Judge } from '../advice/judge.js';
import type { Rulebook } from '../rules/rulebook.js';
import type { DescentEvent, DescentFrame, DescentView } from '../schema.js';
import type { Words } from './words.js';

type Trip = Routine<DescentFrame>;

/** As many as have a digit to pick them. */
const PLACES_OFFERED = 9;
const NEWS: readonly DescentEvent['type'][] = ['sighted', 'noticed', 'tip', 'dark'];

/** Offers the walks that save typing. */
export class Shortcuts {
  constructor(
    private readonly rulebook: Rulebook,
    private readonly words: Words,
    private readonly judge: Judge,
  ) {}

  offeredAt({ phase, view }: DescentFrame): Shortcut<DescentFrame>[] {
    if (phase !== 'explore') return [];
    const places = this.words.places(view, new Atlas(this.rulebook, view));
    const offered = places.filter((_, index) => index < PLACES_OFFERED - 1 || index === places.length - 1);
    const menu = offered.map(({ square, name, oil }) => ({
      label: capitalised(name),
      detail: `${oil} oil`,
      next: this.walk((now) => this.towards(square, now)),
    }));
    return [
      { hotkey: 'x', label: 'Explore', routine: this.explore() },
      ...(menu.length > 0 ? [{ hotkey: 't', label: 'Travel', menu }] : []),
    ];
  }

  private explore(): Trip {
    return {
      label: 'Explore',
      excuse: 'Nothing more to find is worth the oil. Press t to travel.',
      next: this.walk((view) => {
        const errands = this.judge.errandsIn(view);
        const errand = errands.scavenging();
        return errand && errands.atlas.routeTo(errand.square)[0];
      }),
    };
  }

  private towards(square: Point, view: DescentView): string | undefined {
    return samePoint(square, view.player) ? undefined : new Atlas(this.rulebook, view).routeTo(square)[0];
  }

  /** Stops at any news, and before any step that has a warning, which can then be taken by starting again. */
  private walk(stepFrom: (view: DescentView) => string | undefined): Trip['next'] {
    return (frame, taken) => {
      if (frame.phase !== 'explore') return undefined;
      if (taken > 0 && frame.events.some(({ type }) => NEWS.includes(type))) return undefined;
      const choice = stepFrom(frame.view);
      return choice && taken > 0 && findChoice(frame, choice)?.detail ? undefined : choice;
    };
  }
}
