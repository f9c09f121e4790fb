import { ScriptedLuck } from '../../../src/authoring/scripted-luck.js';
import { overlay } from '../../../src/content/overlay.js';
import { describeConformance } from '../../support/conformance.js';
import { botOf, gameNamed } from '../../support/playing.js';
import { monsterRun, race, texts } from './race.js';

const classic = gameNamed('monster-run');
const variant = (changes) => classic.withContent(overlay(classic.content, changes));

const richer = variant({
  treats: { apple: { name: 'apple', symbol: 'a', count: 2, effects: [{ on: 'attack', plus: 4 }] } },
  monsters: { zombie: { name: 'Zombie', symbol: 'z', count: 3, power: 7 } },
});

describe('a new treat and a new monster are only content', () => {
  const ruleset = richer.configure({ board: 'Saz......F' });

  test('the rules, the odds, the hint and the wording all follow them', () => {
    const game = ruleset.start({ seed: '1' }, new ScriptedLuck(1, 1, 5));
    for (const choice of ['roll', 'take', 'roll']) game.play(choice);
    expect(game.frame().choices.slice(0, 2)).toMatchObject([
      { id: 'boost', chance: 4 / 6, detail: 'to win; needs 3+' },
      { id: 'fight', chance: 0, detail: 'to win; no die will do' },
    ]);
    expect(ruleset.advisor.hint(game.frame()).reason).toMatch(/^Use your treat \(67% to win\)/);
    expect(ruleset.presenter.rules().join(' ')).toMatch(/an apple \(a\) adds 4.*7 for a Zombie/);
    game.play('boost');
    expect(texts(game.frame())[1]).toBe('5 + apple 4 = 9 against 7: score 2. You beat the Zombie!');
  });

  test('a generated board holds them', () => {
    const { board } = richer.configure().start({ seed: '1' }).frame().view;
    expect([board.match(/a/g).length, board.match(/z/g).length]).toEqual([2, 3]);
  });

  describeConformance(richer.configure(), 6);
});

test('a treat that was saved under another balance keeps its worth', () => {
  const saved = race('S3..F', { position: 1, phase: 'monster', treat: 2 }).game.snapshot();
  const tuned = variant({ treats: { pumpkin: { effects: [{ on: 'attack', plus: 3 }] } } }).configure();
  const [boost] = tuned.restore(saved).frame().choices;
  expect(boost.chance).toBe(monsterRun.restore(saved).frame().choices[0].chance);
  expect(botOf(tuned, 'best')(tuned.restore(saved).frame())).toBe('boost');
});
