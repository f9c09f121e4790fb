import { InputError } from '../../../src/engine/errors.js';
import { HOLLOW_LANE } from '../../../src/games/monster-run/shared/content/hollow-lane.js';
import { facing, monsterRun, race, texts } from './race.js';

const ids = (frame) => frame.choices.map(({ id }) => id);
const FACES = [1, 2, 3, 4, 5, 6];

describe('moving', () => {
  test.each(FACES)('the one action when idle is to roll, and a %i moves that far', (die) => {
    const run = race('S.......F');
    expect(ids(run.frame())).toEqual(['roll']);
    const frame = run.play('roll', die);
    expect(frame).toMatchObject({ phase: 'idle', turn: 1, view: { position: die } });
    expect(frame.events).toMatchObject([
      { type: 'rolled', value: die },
      { type: 'moved', from: 0, to: die },
    ]);
  });

  test.each([3, 6])('reaching or passing the finish wins, with a %i', (die) => {
    expect(race('S..F', { score: 4 }).play('roll', die)).toMatchObject({
      status: 'won',
      phase: 'over',
      choices: [],
      view: { position: 3, score: 4 },
      outcome: { scoreParts: [{ points: 4 }] },
    });
  });

  test('a board with nothing between start and finish is won by any roll', () => {
    expect(race('SF').play('roll', 1).status).toBe('won');
  });

  test('a tile that is passed over does nothing', () => {
    expect(race('Sc3p.F').play('roll', 4)).toMatchObject({ phase: 'idle', view: { treat: 0 } });
  });
});

describe('treats', () => {
  test.each([
    ['c', 1, 'candy'],
    ['p', 2, 'pumpkin'],
  ])('%s is worth %i, and taking it scores nothing', (tile, treat, name) => {
    const run = race(`S${tile}.F`);
    const found = run.play('roll', 1);
    expect(found.phase).toBe('treat');
    expect(ids(found)).toEqual(['take', 'ignore']);
    expect(found.events.at(-1)).toEqual({ type: 'met', tile, text: `You find a ${name}.` });
    expect(run.play('take')).toMatchObject({ phase: 'idle', view: { position: 1, score: 0, treat } });
  });

  test('taking replaces the treat carried, even with a worse one', () => {
    const run = race('Sc.F', { position: 1, phase: 'treat', treat: 2 });
    expect(run.frame().choices[0].detail).toBe('replaces your pumpkin');
    const frame = run.play('take');
    expect(frame.view.treat).toBe(1);
    expect(texts(frame)).toEqual(['You take the candy and drop your pumpkin.']);
  });

  test('ignoring keeps the treat carried', () => {
    const frame = race('Sp.F', { position: 1, phase: 'treat', treat: 1 }).play('ignore');
    expect(frame).toMatchObject({ phase: 'idle', view: { position: 1, treat: 1 } });
  });
});

describe('monsters', () => {
  test('the three actions keep their order, and the treat needs a treat', () => {
    const run = race('S2.F');
    const met = run.play('roll', 1);
    expect(met.events.at(-1)).toEqual({ type: 'met', tile: '2', text: 'A Werewolf of power 4 jumps out!' });
    expect(ids(met)).toEqual(['boost', 'fight', 'run']);
    expect(() => run.play('boost')).toThrow('You carry no treat.');
    expect(ids(facing(2, 1).frame())).toEqual(['boost', 'fight', 'run']);
  });

  test('the types have power 2, 4 and 5', () => {
    expect(Object.values(HOLLOW_LANE.monsters).map(({ symbol, power }) => `${symbol}:${power}`)).toEqual([
      '1:2',
      '2:4',
      '3:5',
    ]);
  });

  const fights = [2, 4, 5].flatMap((power, index) => [0, 1, 2].map((treat) => [index + 1, treat, power]));

  test.each(fights)(
    'type %i with treat %i: each die scores or sets back the difference',
    (type, treat, power) => {
      const choice = treat > 0 ? 'boost' : 'fight';
      for (const die of FACES) {
        const margin = die + treat - power;
        const frame = facing(type, treat).play(choice, die);
        expect(frame.phase).toBe('idle');
        expect(frame.view).toMatchObject({
          score: Math.max(0, margin),
          position: 6 + Math.min(0, margin),
          treat: 0,
        });
        expect(frame.events.slice(0, 2)).toMatchObject([
          { type: 'rolled', value: die },
          { type: 'fought', total: die + treat, power, won: margin >= 0 },
        ]);
      }
      const { chance } = facing(type, treat)
        .frame()
        .choices.find(({ id }) => id === choice);
      expect(chance).toBe(FACES.filter((die) => die + treat >= power).length / 6);
    },
  );

  test('a plain roll neither uses nor loses the treat', () => {
    expect(facing(3, 2).play('fight', 4).view).toMatchObject({ position: 5, score: 0, treat: 2 });
  });

  test('a used treat adds nothing to the next fight', () => {
    const run = race('S11.F', { position: 1, phase: 'monster', treat: 2 });
    run.play('boost', 3);
    run.play('roll', 1);
    expect(run.play('fight', 3).view.score).toBe(3 + 1);
  });

  test('every roll shows its sum', () => {
    expect(texts(facing(3, 2).play('boost', 4))[1]).toBe(
      '4 + pumpkin 2 = 6 against 5: score 1. You beat the Vampire!',
    );
    expect(texts(facing(2).play('fight', 1))).toEqual([
      'You roll a 1.',
      '1 against 4: back 3. You lose to the Werewolf.',
      'You go back to tile 3.',
    ]);
  });

  test('running away goes back 3, rolls no die and keeps the treat', () => {
    expect(facing(1, 1).play('run')).toMatchObject({
      phase: 'idle',
      view: { position: 3, score: 0, treat: 1 },
    });
  });

  test('going back stops at the start', () => {
    const nearStart = () => race('S3..F', { position: 1, phase: 'monster' });
    expect(nearStart().frame().choices[2].detail).toBe('back 1 tile');
    expect(nearStart().play('run').view.position).toBe(0);
    expect(nearStart().play('fight', 1).view.position).toBe(0);
  });

  test.each(['c', 'p', '1', '3'])('a %s reached by going back has no effect', (tile) => {
    const atMonster = () => race(`S${tile}..2.F`, { position: 4, phase: 'monster' });
    const unmoved = { phase: 'idle', view: { position: 1, score: 0, treat: 0 } };
    expect(atMonster().play('run')).toMatchObject(unmoved);
    expect(atMonster().play('fight', 1)).toMatchObject(unmoved);
  });

  test('a taken treat and a beaten monster are there again', () => {
    const run = race('Sp13.F');
    const lap = () => {
      run.play('roll', 1);
      run.play('take');
      run.play('roll', 1);
      run.play('boost', 6);
      run.play('roll', 1);
      return run.play('run').view;
    };
    expect(lap()).toEqual({ board: 'Sp13.F', position: 0, score: 6, treat: 0 });
    expect(lap().score).toBe(12);
  });
});

describe('restoring', () => {
  test.each([
    ['a position off the board', { position: 9 }],
    ['an idle runner on the finish', { position: 4 }],
    ['an ending short of the finish', { phase: 'over' }],
    ['a fight with no monster', { position: 1, phase: 'monster' }],
    ['a treat that is not there', { position: 2, phase: 'treat' }],
    ['a state that passes by itself', { phase: 'moving' }],
    ['a treat that is no number', { treat: 'candy' }],
    ['a board with a strange tile', { board: 'Sc1xF' }],
    ['a board with no finish', { board: 'S' }],
    ['a score below zero', { score: -1 }],
  ])('refuses %s', (_, state) => {
    expect(() => race('Sc1.F', state)).toThrow(InputError);
  });

  test('refuses what is no snapshot', () => {
    expect(() => monsterRun.restore(null)).toThrow(InputError);
  });
});
