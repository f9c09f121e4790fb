import * as v from 'valibot';
import { D6 } from '../../src/engine/dice.js';
import { frameSchema } from '../../src/engine/formats.js';
import { firstTurn, TurnBasedGame } from '../../src/engine/game.js';
import { shownText, snapshotSchema, validated, wholeNumber } from '../../src/engine/schema.js';

/**
 * The smallest game worth keeping: `roll` adds a die, `wait` does nothing, `stop` wins and `yield` loses.
 * `changes` stands for a later release: other `wording`, a `bonus` on each roll, or `extras` in the view.
 */
export function tallyMode({ wording = 'You roll', bonus = 0, extras = () => ({}), choices = [] } = {}) {
  class Tally extends TurnBasedGame {
    constructor(progress, state) {
      super('tally', progress);
      this.state = { ...state };
    }

    ending() {
      const { status, score } = this.state;
      if (status === 'playing') return undefined;
      return { status, cause: wording, scoreParts: [{ label: wording, points: score }] };
    }

    phaseName() {
      return 'counting';
    }

    actions() {
      const idle = ['wait', ...choices].map((id) => [id, () => {}]);
      const endAs = (status) => () => Object.assign(this.state, { status });
      return [['roll', () => this.roll()], ...idle, ['stop', endAs('won')], ['yield', endAs('lost')]].map(
        ([id, take]) => ({ choice: { id, label: `${wording}: ${id}` }, take }),
      );
    }

    roll() {
      const value = this.luck.roll(D6);
      this.state.score += value + bonus;
      this.emit({ type: 'rolled', value, text: `${wording} a ${value}.` });
    }

    view() {
      return { score: this.state.score, goal: `${wording} as you like.`, ...extras(this.state) };
    }

    save() {
      return { ...this.state };
    }
  }

  const event = v.object({ type: shownText, value: wholeNumber(), text: shownText });
  const state = v.object({ score: wholeNumber(), status: v.picklist(['playing', 'won', 'lost']) });
  const view = v.looseObject({ score: wholeNumber(), goal: shownText });
  return {
    id: 'tally',
    title: 'Tally',
    options: [],
    frameSchema: frameSchema('tally', { phases: ['counting'], view, event }),
    hint: () => ({ choice: 'roll', reason: 'It can only add.' }),
    start: (settings) => new Tally(firstTurn(settings, []), { score: 0, status: 'playing' }),
    restore(data) {
      const snapshot = validated(snapshotSchema('tally', state, event), data, 'The saved game');
      return new Tally(snapshot, snapshot.state);
    },
  };
}

export const tally = tallyMode();
