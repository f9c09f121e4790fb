import {
  at,
  atTheExit,
  choiceOf,
  dungeon,
  evolvedEmoo,
  facing,
  monster,
  play,
  reserves,
  rounds,
  stage,
  times,
  typesOf,
} from './staging.js';

describe('walking', () => {
  test('the four moves go one square each, and visited squares stay mapped', () => {
    const game = stage({ x: 1, y: 1 });
    expect(game.frame().choices.map(({ id }) => id)).toEqual(['up', 'left', 'down', 'right']);
    const squares = ['right', 'up', 'left', 'down'].map((way) => play(game, way).view.player);
    expect(squares.map(({ x, y }) => `${x},${y}`)).toEqual(['2,1', '2,0', '1,0', '1,1']);
    expect(
      game
        .frame()
        .view.map.slice(0, 3)
        .map((row) => row.slice(0, 4)),
    ).toEqual(['...?', '?@.?', '????']);
  });

  test.each([
    [{ x: 0, y: 0 }, ['up', 'left']],
    [{ x: 19, y: 9 }, ['down', 'right']],
  ])('from %j a step into a wall is unavailable and changes nothing', (square, walls) => {
    const game = stage(square);
    const before = game.snapshot();
    expect(
      game
        .frame()
        .choices.filter((choice) => choice.unavailable)
        .map(({ id }) => id),
    ).toEqual(walls);
    for (const wall of walls) expect(() => game.play(wall)).toThrow('A wall is in the way.');
    expect(game.snapshot()).toEqual(before);
  });

  test('revealing shows every monster and the exit, and changes nothing else', () => {
    const game = stage({ monsters: [at(1, 0, monster('octopod')), at(2, 0, monster('emoo'))] });
    const [normal, revealed] = [game.frame(), game.frame(true)];
    expect([normal.view.map[0].slice(0, 4), revealed.view.map[0].slice(0, 4)]).toEqual(['@???', '@OE.']);
    expect(revealed).toEqual({ ...normal, view: { ...normal.view, map: revealed.view.map, exitRow: 4 } });
  });
});

describe('listening', () => {
  test('counts the eight squares around, seen or not, and never the square underfoot', () => {
    const monsters = [
      at(1, 0, monster('emoo')),
      at(2, 1, monster('octopod')),
      at(0, 1, monster('emoo')),
      at(3, 0, monster('emoo')),
    ];
    const game = stage({ monsters });
    expect(game.frame().view.nearby).toBe(2);
    expect(play(game, 'right').view.nearby).toBe(2);
    expect(play(game, 'leave', 'down').view.nearby).toBe(3);
  });

  test.each([
    [17, 3, 'right'],
    [17, 4, 'right'],
    [17, 5, 'right'],
    [19, 2, 'down'],
    [19, 6, 'up'],
  ])('from %i,%i a step %s comes next to Skeletor: a warning, and the exit is marked', (x, y, way) => {
    const game = stage({ x, y });
    expect(game.frame().view).toMatchObject({ exitRow: null, nearby: 0 });
    const { events, view } = play(game, way);
    expect(events[1]).toMatchObject({ type: 'warning', isNew: true });
    expect(view).toMatchObject({ exitRow: 4, nearby: 1 });
    expect(view.map[4][19]).toBe('S');
  });

  test('the mark stays, and the warning comes again only next to him', () => {
    const game = stage({ x: 17, y: 4 });
    const away = play(game, 'right', 'left');
    expect([typesOf(away), away.view.exitRow]).toEqual([['moved'], 4]);
    expect(play(game, 'right').events[1]).toMatchObject({ type: 'warning', isNew: false });
  });

  test('a warning and a meeting can come on one step', () => {
    const game = stage({ x: 17, y: 3, monsters: [at(18, 3, monster('octopod'))] });
    expect(typesOf(play(game, 'right'))).toEqual(['moved', 'warning', 'met']);
  });
});

describe('a friendly monster', () => {
  const emoo = monster('emoo', 3, 5);

  test('shows its numbers and the chance to catch it', () => {
    const frame = facing(emoo).frame();
    expect(frame).toMatchObject({
      phase: 'friendly',
      choices: [{ id: 'catch', chance: 4 / 6 }, { id: 'leave' }],
    });
    expect(frame.view).toMatchObject({ foe: emoo, waiting: [], unmet: { emoo: 0 } });
  });

  test.each([
    [3, 'caught', [emoo]],
    [2, 'fled', []],
  ])('of skill 3 on a roll of %i has %s, and is off the map', (value, type, collection) => {
    const game = facing(emoo, {}, value);
    expect(play(game, 'catch')).toMatchObject({
      phase: 'explore',
      events: [{ type: 'rolled', value }, { type }],
      view: { collection, foe: null },
    });
    expect(play(game, 'left').view.map[0]).toMatch(/^@\.\?/);
    expect(play(game, 'right').phase).toBe('explore');
  });

  test('that is left stays on the map, and can be caught on a later visit', () => {
    const game = facing(emoo, {}, 6);
    expect(play(game, 'leave')).toMatchObject({
      phase: 'explore',
      view: { foe: null, waiting: [at(1, 0, emoo)] },
    });
    expect(play(game, 'left').view.map[0]).toMatch(/^@E\?/);
    expect(play(game, 'right').events[1]).toMatchObject({ type: 'met', isNew: false });
    expect(play(game, 'catch').view).toMatchObject({ collection: [emoo], waiting: [] });
  });
});

describe('evolving', () => {
  test.each([
    ['bugbear', 1],
    ['platypie', 2],
    ['emoo', 3],
  ])('the fifth %s merges the five, with modifier %i', (kind, modifier) => {
    const other = monster(kind === 'emoo' ? 'bugbear' : 'emoo');
    const collection = [monster(kind, 1, 3), other, ...times(3, monster(kind, 2, 4))];
    const frame = play(facing(monster(kind, 3, 6), { collection }, 3), 'catch');
    expect(typesOf(frame)).toEqual(['rolled', 'caught', 'evolved']);
    expect(frame.view.evolved).toEqual({ kind, skill: 10, health: 21, modifier });
    expect(frame.view.collection).toEqual([other]);
  });

  test('five of mixed kinds do nothing', () => {
    const frame = play(facing(monster('emoo'), { collection: times(4, monster('platypie')) }, 6), 'catch');
    expect([frame.view.evolved, frame.view.collection.length]).toEqual([null, 5]);
  });

  test('a new one replaces the old even if it is weaker, as the prompt warned', () => {
    const setting = { collection: times(4, monster('platypie')), evolved: evolvedEmoo(10, 15) };
    const game = facing(monster('platypie'), setting, 6);
    expect(choiceOf(game.frame(), 'catch').detail).toBe('to catch it and swap 90% for 50% to beat Skeletor');
    const { view, events } = play(game, 'catch');
    expect(view.evolved).toEqual({ kind: 'platypie', skill: 10, health: 20, modifier: 2 });
    expect(events[2].text).toContain('It replaces your evolved Emoo.');
  });

  test('is the one safe moment', () => {
    const game = facing(monster('emoo'), { collection: times(4, monster('emoo')) }, 6);
    const moments = [game.frame(), play(game, 'catch'), play(game, 'right')].map((frame) =>
      dungeon.advisor.safeMoment(frame),
    );
    expect(moments).toEqual([undefined, 'the evolution of your Emoos', undefined]);
  });
});

describe('an Octopod', () => {
  const octopod = monster('octopod', 3, 3);

  test('must be fought, by the player even when there is an evolved monster', () => {
    const frame = facing(monster('octopod', 3, 6), { health: 1, evolved: evolvedEmoo(15, 30) }).frame();
    expect(frame).toMatchObject({ phase: 'battle', choices: [{ id: 'fight' }] });
    expect(frame.choices[0].chance).toBeCloseTo(0.564474, 6);
  });

  test('each round costs the lower total 1 health and a tie nothing; wounds last, and it is gone', () => {
    const game = facing(octopod, { evolved: evolvedEmoo(15, 30) }, 1, 6, 2, 5, ...rounds(3, 6, 1));
    const { events, view, phase } = play(game, 'fight');
    expect(events.slice(0, 3)).toMatchObject([
      {
        type: 'round',
        die: 1,
        foeDie: 6,
        health: 9,
        foeHealth: 3,
        text: '1 + 6 = 7 against 6 + 3 = 9: you down to 9.',
      },
      { die: 2, foeDie: 5, health: 9, foeHealth: 3, text: '2 + 6 = 8 against 5 + 3 = 8: a tie.' },
      {
        die: 6,
        foeDie: 1,
        health: 9,
        foeHealth: 2,
        text: '6 + 6 = 12 against 1 + 3 = 4: the Octopod down to 2.',
      },
    ]);
    expect([events.length, events.at(-1).type, phase, view.evolved.health]).toEqual([
      6,
      'victory',
      'explore',
      30,
    ]);
    expect(play(game, 'left', 'right')).toMatchObject({ phase: 'explore', view: { player: { health: 9 } } });
  });

  test('that beats the player ends the game', () => {
    const frame = play(facing(octopod, { health: 2 }, ...rounds(2, 1, 6)), 'fight');
    expect(frame).toMatchObject({
      status: 'lost',
      phase: 'over',
      outcome: { cause: 'beaten by an Octopod' },
    });
  });
});

describe('Skeletor', () => {
  test('throws a player with no evolved monster back to the start, unhurt', () => {
    const game = atTheExit(null);
    expect(choiceOf(game.frame(), 'right')).toMatchObject({
      chance: 0,
      detail: expect.stringMatching(/throws you back/),
    });
    const frame = play(game, 'right');
    expect(typesOf(frame)).toEqual(['moved', 'met', 'thrown-back']);
    expect(frame).toMatchObject({
      phase: 'explore',
      view: { player: { x: 0, y: 0, health: 10 }, exitRow: 4 },
    });
    expect(frame.view.map[4][19]).toBe('S');
  });

  test('only the step onto him has a chance, and the fight has the same one', () => {
    const game = atTheExit(evolvedEmoo(9, 22));
    const chances = game.frame().choices.map(({ chance }) => chance);
    expect(chances).toEqual([undefined, undefined, undefined, expect.closeTo(0.622386, 6)]);
    const frame = play(game, 'right');
    expect(frame).toMatchObject({ phase: 'battle', choices: [{ id: 'fight', chance: chances[3] }] });
    expect(frame.view.foe).toEqual({ kind: 'skeletor', skill: 10, health: 20 });
  });

  test('is beaten by twenty wounds from the evolved monster, which wins the game', () => {
    const frame = play(atTheExit(evolvedEmoo(9, 22), {}, 1, 2, ...rounds(20, 2, 1)), 'right', 'fight');
    expect(frame.events[1].text).toBe('2 + 12 = 14 against 1 + 12 = 13: Skeletor down to 19.');
    expect(typesOf(frame).slice(-2)).toEqual(['victory', 'escaped']);
    expect(frame).toMatchObject({ status: 'won', view: { player: { health: 10 }, evolved: { health: 21 } } });
  });

  test('ends the game by beating the evolved monster', () => {
    const frame = play(atTheExit(evolvedEmoo(9, 15), {}, ...rounds(15, 1, 2)), 'right', 'fight');
    expect(frame).toMatchObject({ status: 'lost', outcome: { cause: 'beaten by Skeletor' } });
    expect(frame.events.at(-1).text).toMatch(/^Skeletor beat your evolved Emoo/);
  });
});

describe('running out of monsters', () => {
  const lastChance = {
    collection: times(2, monster('emoo')),
    spare: [...reserves('emoo', 2), at(0, 9, monster('bugbear'))],
  };

  test('loses the game as soon as no kind can reach five, and says why', () => {
    const frame = play(facing(monster('emoo'), lastChance, 1), 'catch');
    expect(frame).toMatchObject({ status: 'lost', outcome: { cause: 'too few monsters left to evolve' } });
    expect(frame.events.at(-1)).toMatchObject({
      type: 'stranded',
      text: expect.stringMatching(/five of any kind/),
    });
  });

  test.each([
    [
      'a waiting monster makes up the five',
      { monsters: [at(3, 3, monster('emoo'))], visited: [{ x: 3, y: 3 }] },
    ],
    ['an evolved monster is held', { evolved: evolvedEmoo(5, 15) }],
  ])('does not if %s', (_, setting) => {
    expect(play(facing(monster('emoo'), { ...lastChance, ...setting }, 1), 'catch').status).toBe('playing');
  });
});

describe('the score', () => {
  const octopods = Array.from({ length: 7 }, (_, x) => at(x, 7, monster('octopod')));
  const setting = { health: 8, monsters: octopods };
  const pointsOf = ({ outcome }) =>
    Object.fromEntries(outcome.scoreParts.map(({ label, points }) => [label, points]));

  test('of a win rewards speed, health and monsters left alone', () => {
    const frame = play(
      atTheExit(evolvedEmoo(9, 22), setting, ...rounds(20, 2, 1)),
      'up',
      'down',
      'right',
      'fight',
    );
    expect(pointsOf(frame)).toEqual({
      'Octopods beaten': 15,
      'An evolved monster': 100,
      Escape: 500,
      Speed: 496,
      'Health left': 80,
      'Monsters left in peace': 50,
    });
    expect(frame.view.score).toBe(1241);
  });

  test('for speed stops at zero, however slow the win', () => {
    const game = atTheExit(evolvedEmoo(9, 22), setting, ...rounds(20, 2, 1));
    const frame = play(game, ...times(300, ['up', 'down']).flat(), 'right', 'fight');
    expect(pointsOf(frame).Speed).toBe(0);
  });

  test('of a loss is only what was earned on the way', () => {
    const frame = play(atTheExit(evolvedEmoo(9, 15), setting, ...rounds(15, 1, 2)), 'right', 'fight');
    expect(pointsOf(frame)).toEqual({ 'Octopods beaten': 15, 'An evolved monster': 100 });
  });
});
