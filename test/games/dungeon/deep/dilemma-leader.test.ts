import format from '../../../../src/games/dungeon/deep/pack.js';
import { FORKED } from './forked-pack.js';
import { choice, monster, play } from './staging.js';

/** A game that stands at a dilemma with just this option. */
function standingAt(option, party) {
  const rows = Object.entries(FORKED.dilemmas).map(([id, row]) => [id, { ...row, options: [option] }]);
  const pack = format.read({ ...FORKED, dilemmas: Object.fromEntries(rows) }).text;
  const rules = format.game.configure({ pack });
  const snapshot = rules.start({ seed: 'stall' }).snapshot();
  const game = rules.restore({ ...snapshot, state: { ...snapshot.state, party } });
  return { rules, game, frame: play(game, 'up') };
}

const TWIN = { label: 'Twin', text: 'There are two.', gain: { kin: true } };
const PIE = { label: 'Pie', text: 'It is hot.', gain: { food: 1 } };
const party = () => ['bugbear', 'crowbar', 'emoo', 'emoo'].map((kind) => monster(kind));

test('at a dilemma, one key takes the lead round the party for nothing, and the terms follow', () => {
  const { game, frame } = standingAt(TWIN, party());
  expect(choice(frame, 'front:2').hotkey).toBe('i');
  const changed = play(game, 'front:2 front:3');
  expect([changed.phase, changed.view.oil]).toEqual(['dilemma', frame.view.oil]);
  expect(choice(changed, 'option:1').detail).toBe('get a homely Emoo');
  expect(play(game, 'front:4 front:1').view).toEqual(frame.view);
});

test.each([
  ['it makes no difference', PIE, party()],
  ['there is nobody else', TWIN, [monster('emoo')]],
])('the leader is not offered for change when %s', (_, option, members) => {
  expect(standingAt(option, members).frame.choices.map(({ id }) => id)).toEqual(['option:1', 'leave']);
});

test('the hint brings the right monster to the front, and then trades', () => {
  const { rules, game } = standingAt(TWIN, party());
  const followHint = () => {
    const hint = rules.advisor.hint(game.frame());
    play(game, hint.choice);
    return hint.choice;
  };
  expect([followHint(), followHint(), followHint()]).toEqual(['front:2', 'front:3', 'option:1']);
});
