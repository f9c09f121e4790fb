import * as v from 'valibot';
import { defineFromBlueprint } from '../../src/engine/definition.js';
import { D6 } from '../../src/engine/dice.js';
import { TurnBasedGame } from '../../src/engine/game.js';
import { Presenter } from '../../src/engine/presenter.js';
import { eventOf, listOf, prose, wholeNumber } from '../../src/engine/schema.js';

/** The smallest game worth files: `roll` adds a die, `wait` does nothing, `stop` wins and `yield` loses. */
class Tally extends TurnBasedGame {
  phases = { counting: { actions: () => this.actions() } };

  constructor(content, saved, luck) {
    super(saved, saved.state.status === 'playing' ? 'counting' : 'over', luck);
    this.content = content;
    this.state = { ...saved.state };
  }

  actions() {
    const { wording, choices } = this.content;
    const idle = ['wait', ...choices].map((id) => [id, () => 'counting']);
    const endAs = (status) => () => Object.assign(this.state, { status }) && 'over';
    return [['roll', () => this.roll()], ...idle, ['stop', endAs('won')], ['yield', endAs('lost')]].map(
      ([id, take]) => ({ choice: { id, label: `${wording}: ${id}` }, take }),
    );
  }

  roll() {
    const value = this.turn.luck.roll(D6);
    this.state.score += value + this.content.bonus;
    this.turn.emit({ type: 'rolled', value, text: `${this.content.wording} a ${value}.` });
    return 'counting';
  }

  ending() {
    const { wording } = this.content;
    return {
      status: this.state.status,
      cause: wording,
      scoreParts: [{ label: wording, points: this.state.score }],
    };
  }

  view() {
    const { wording, extras } = this.content;
    return { score: this.state.score, goal: `${wording} as you like.`, ...extras(this.state) };
  }

  save() {
    return { ...this.state };
  }
}

class TallyPresenter extends Presenter {
  rules = () => ['Roll for as long as you like.'];
  transcript = ({ view }) => [`Score ${view.score}`];
}

export const tally = defineFromBlueprint({
  id: 'tally',
  title: 'Tally',
  summary: 'Add up dice',
  content: { wording: 'You roll', bonus: 0, extras: () => ({}), choices: [] },
  assemble: (content) => ({
    setUp: () => ({ state: { score: 0, status: 'playing' }, events: [] }),
    createGame: (saved, luck) => new Tally(content, saved, luck),
    presenter: new TallyPresenter(),
    schemas: () => ({
      phases: ['counting'],
      event: eventOf(['rolled'], { value: wholeNumber() }),
      view: v.looseObject({ score: wholeNumber(), goal: prose, speech: v.optional(listOf(prose)) }),
      state: v.object({ score: wholeNumber(), status: v.picklist(['playing', 'won', 'lost']) }),
    }),
  }),
});

/** Stands for a later release: other `wording`, a `bonus` on each roll, more `choices`, or `extras` in the view. */
export const tallyWith = (changes) => tally.withContent({ ...tally.content, ...changes });
