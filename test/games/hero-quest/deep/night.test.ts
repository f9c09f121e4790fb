import { isAvailable } from '../../../../src/engine/choices.js';
import { plainText } from '../../../../src/engine/line.js';
import { DEEP } from '../../../../src/games/hero-quest/deep/content/deep.js';
import definition from '../../../../src/games/hero-quest/deep/index.js';
import { wrapped } from '../../../../src/text/wrap.js';
import { interpret } from '../../../../src/ui/lines/command.js';
import { layOutMenu } from '../../../../src/ui/screen/menu-layout.js';
import { seeds } from '../../../support/playing.js';
import { after, atLair, battle, besideSite, choiceOf, foe, RULESET, staged, textOf } from './scenes.js';

const standOn = (person, edit = (_state) => {}, options = {}) =>
  staged((state) => {
    const { x, y } = state.world.people[person];
    Object.assign(state.hero, { x, y });
    state.world.people[person].known = true;
    edit(state);
  }, options);

describe('the clock', () => {
  test('steps, turns and hunts take time', () => {
    expect(after(besideSite('well'), 'right').view.minutes).toBe(2);
    expect(after(battle([foe('prowler', 'jab')]), 'guard', 'guard').view.minutes).toBe(4);
    const hunted = after(staged(), 'hunt');
    expect([hunted.phase, hunted.view.minutes]).toEqual(['battle', 20]);
  });

  test('the fire moves out a square an hour, leaves ash, and spares wet ground', () => {
    const { world } = staged().snapshot().state;
    const { map } = staged((state) => Object.assign(state.world, { minutes: 240 })).frame(true).view;
    const origin = world.people.mapmaker;
    const squares = map.flatMap((row, y) =>
      [...row].map((symbol, x) => ({
        symbol,
        was: world.ground[y][x],
        steps: Math.abs(x - origin.x) + Math.abs(y - origin.y),
      })),
    );
    for (const { symbol, was, steps } of squares.filter((square) => /[.^~Tx,]/.test(square.symbol)))
      expect(symbol).toBe(was === '~' || steps > 4 ? was : steps === 4 ? 'x' : ',');
  });

  test('a step into the fire is warned of, hurts, and never kills', () => {
    const nextToFire = (health) =>
      staged((state) => {
        Object.assign(state.world, {
          minutes: 60,
          ground: state.world.ground.map(() => '.'.repeat(15)),
          sites: [],
        });
        Object.assign(state.hero, {
          health,
          x: state.world.people.mapmaker.x,
          y: state.world.people.mapmaker.y,
        });
      });
    const { id, detail } = nextToFire(50)
      .frame()
      .choices.find((choice) => choice.detail?.includes('fire'));
    expect(detail).toBe('into the fire: -5 health');
    expect([50, 3].map((health) => after(nextToFire(health), id).view.hero.health)).toEqual([45, 1]);
  });

  test('the fire takes a side site at the hour that was shown', () => {
    const [{ burnsAt }] = besideSite('well').frame().view.sites;
    const frame = after(
      besideSite('well', (state) => Object.assign(state.world, { minutes: burnsAt - 1 })),
      'hunt',
    );
    expect(frame.view.sites).toEqual([]);
    expect(textOf(frame)).toContain('and takes the holy well');
  });

  test('a boss grows by the hour, and meeting it heals nothing', () => {
    const { foe: boss, hero } = atLair(1, { health: 40 }).frame().view;
    expect([boss.maxHealth, hero.health]).toEqual([Math.round(DEEP.foes.giant.health * 1.1), 40]);
  });

  test('each townsperson heals once, and only when asked', () => {
    const game = standOn('child', (state) => Object.assign(state.hero, { health: 10, focus: 0 }));
    expect(after(game, 'talk').view.hero.health).toBe(10);
    const frame = after(game, 'patch-up');
    expect(frame.view).toMatchObject({ minutes: 20, tended: ['child'], hero: { health: 45, focus: 6 } });
    expect(choiceOf(frame, 'patch-up').unavailable).toBe('Pip has nothing left to give.');
  });
});

describe('travel', () => {
  /** From the heart of the fire to a side site six steps east, with no monsters about. */
  function journeyAt(minutes) {
    const land = { ...DEEP.land, encounters: { wild: 0, elsewhere: 0 } };
    const ruleset = definition.withContent({ ...DEEP, land }).configure();
    const game = staged(
      ({ world, hero, lessons }) => {
        for (const [x, person] of Object.values(world.people).entries())
          Object.assign(person, { x, y: 14, known: true });
        for (const [x, lair] of Object.values(world.lairs).entries())
          Object.assign(lair, { x: 10 + x, y: 14 });
        Object.assign(world.people.mapmaker, { x: 0, y: 0 });
        const filled = (square) => world.ground.map(() => square.repeat(15));
        Object.assign(world, {
          minutes,
          ground: filled('.'),
          chart: filled('.'),
          sites: [{ id: 'well', x: 6, y: 0, known: true }],
        });
        Object.assign(hero, { x: 0, y: 0 });
        lessons.push('fire', 'scorch');
      },
      { ruleset },
    );
    const journey = ruleset.presenter
      .shortcuts(game.frame())[0]
      .menu.find(({ label }) => label.includes('well'));
    for (let taken = 0; journey.next(game.frame(), taken); taken++)
      game.play(journey.next(game.frame(), taken));
    const { x, health } = game.frame().view.hero;
    return { detail: journey.detail, x, health };
  }

  test('warns of the fire on the way, and goes on through it and through the hour', () => {
    expect(journeyAt(174)).toEqual({
      detail: '6 steps (-5 hp); through the flames; burns at 6:00',
      x: 6,
      health: 95,
    });
  });

  test.each(seeds(5))('asks no health for the first walk to the fire, which takes none: %s', (seed) => {
    const game = RULESET.start({ seed });
    game.play('warden');
    const [journey] = RULESET.presenter.shortcuts(game.frame())[0].menu;
    expect(journey.label).toMatch(/^x /);
    expect(journey.detail).toMatch(/^\d+ steps?$/);
  });

  test('gives a deadline once', () => {
    expect(journeyAt(0).detail).toBe('6 steps (by 6:00); then it burns');
  });

  test('stops short of a flame that it gave no warning of', () => {
    expect(journeyAt(176)).toMatchObject({ x: 2, health: 95 });
  });
});

describe('the store', () => {
  const visit = (options, gold = 0) => {
    const game = standOn('storekeeper', (state) => Object.assign(state.hero, { gold, items: [] }), options);
    game.play('talk');
    return game;
  };

  test('has its stock and its prices from the seed', () => {
    const shelves = seeds(8).map((seed) => visit({ seed }).frame().view.shelf);
    expect(new Set(shelves.map((shelf) => shelf.map(({ item }) => item).join())).size).toBeGreaterThan(5);
    expect(
      new Set(shelves.map((shelf) => shelf.find(({ item }) => item === 'long-sword').price)).size,
    ).toBeGreaterThan(5);
  });

  test('charges the price shown, sells out, and is restocked when a boss falls', () => {
    const game = visit({}, 100);
    const { price, left } = game.frame().view.shelf.find(({ item }) => item === 'potion');
    const frame = after(game, ...Array.from({ length: left }, () => 'potion'));
    expect(frame.view.hero.gold).toBe(100 - price * left);
    expect(choiceOf(frame, 'potion').unavailable).toMatch('Sold out');
    const { phase } = battle([foe('giant', 'strike', { health: 1 })]).snapshot().state;
    const snapshot = game.snapshot();
    const won = after(RULESET.restore({ ...snapshot, state: { ...snapshot.state, phase } }), 'fight');
    expect(won.view.shelf.find(({ item }) => item === 'potion').left).toBe(left);
  });

  test.each(Object.keys(DEEP.tales))('begins each %s row with words that fit it', (setting) => {
    const ruleset = definition.configure({ setting });
    for (const seed of seeds(4)) {
      const { entries } = layOutMenu(visit({ ruleset, seed }, 999).frame().choices, 40, 12);
      expect(
        entries
          .flat()
          .map(plainText)
          .filter((row) => row.includes('…')),
      ).toEqual([]);
    }
  });

  test.each([
    ['warden', ['vial']],
    ['stalker', ['gauntlet']],
    ['kindler', ['gauntlet', 'vial']],
  ])('tells a %s what is of no use to them', (calling, idle) => {
    const rows = seeds(6).flatMap((seed) => visit({ calling, seed }).frame().choices);
    const told = rows.filter(({ detail }) => detail?.includes('no use to you')).map(({ id }) => id);
    expect([...new Set(told)].sort()).toEqual(idle);
  });

  test('takes plain words, and never mistakes buying for using', () => {
    const read = (line, game) => interpret(line, game.frame(), RULESET.presenter);
    const [shop, fight] = [visit({}, 100), battle([foe('prowler', 'jab')], { items: ['bomb'] })];
    expect(read('buy a bomb', shop)).toEqual(read('bomb', shop));
    expect(read('throw bomb', fight)).toEqual(read('bomb', fight));
    expect(read('use bash', fight)).toEqual(read('bash', fight));
    expect(read('buy bomb', fight)).not.toEqual(read('bomb', fight));
  });
});

describe('side sites', () => {
  test('each world has six, from ten or more', () => {
    const worlds = seeds(30).map((seed) =>
      RULESET.start({ seed })
        .frame(true)
        .view.sites.map(({ id }) => id),
    );
    for (const ids of worlds) expect(new Set(ids).size).toBe(6);
    expect(new Set(worlds.flat()).size).toBeGreaterThanOrEqual(10);
  });

  test.each(DEEP.sites)(
    '%s puts two answers that differ in play, leaves a pauper a choice, and is then gone',
    (id) => {
      const arrive = (gold) => {
        const game = besideSite(id, (state) => Object.assign(state.hero, { health: 50, gold, items: [] }));
        game.play('right');
        return game;
      };
      const { choices } = arrive(50).frame();
      expect(choices).toHaveLength(2);
      expect(choices[0].detail).not.toBe(choices[1].detail);
      expect(arrive(0).frame().choices.filter(isAvailable)).toHaveLength(2);
      for (const choice of choices)
        expect(after(arrive(50), choice.id).view).toMatchObject({ sites: [], decisions: [choice.id] });
    },
  );

  test.each([
    ['wreck', 'save-the-trapped', { hero: { health: 40, level: 2 } }],
    ['pedlar', 'pay-the-pedlar', { hero: { gold: 0, hides: 5, items: ['super-potion'] } }],
    ['forge', 'hone-your-weapon', { minutes: 132, hero: { attack: 4 } }],
    ['well', 'spare-the-water', { minutes: 42 }],
  ])('at the %s, %s has its price', (id, answer, view) => {
    const game = besideSite(id, (state) => {
      Object.assign(state.hero, { health: 50, gold: 10, hides: 15, items: [] });
      state.world.minutes = 100;
    });
    expect(after(game, 'right', answer).view).toMatchObject(view);
  });

  test('one that a pauper leaves is still there', () => {
    const game = besideSite('pedlar', (state) => Object.assign(state.hero, { gold: 0 }));
    expect(after(game, 'right', 'leave')).toMatchObject({
      phase: 'explore',
      view: { sites: [{ id: 'pedlar' }], decisions: [] },
    });
  });

  test.each(Object.entries(DEEP.decisions).filter(([, { gives }]) => gives))(
    '%s says what its gift does, and fits it in a full bag',
    (id, { asker, gives }) => {
      const items = ['bomb', 'bomb', 'bomb'];
      const game = besideSite(asker, (state) => Object.assign(state.hero, { gold: 50, items }));
      expect(choiceOf(after(game, 'right'), id).detail).toMatch(
        /^get a [\w ]+ \((heals \d+|rise from death.*)\)/,
      );
      expect(after(game, id).view.hero.items).toEqual([...items, ...gives]);
    },
  );

  test('the ending recalls every decision, a few at a time', () => {
    const decisions = [
      'save-the-trapped',
      'leave-offering',
      'spare-the-water',
      'walk-them-home',
      'turn-him-in',
    ];
    const game = staged((state) => {
      Object.assign(state.plot, { bossesBeaten: 3, decisions });
      state.phase = { name: 'talk', scene: 'homecoming' };
    });
    const frames = ['rest', 'go-on', 'go-on'].map((choice) => after(game, choice));
    const legacies = decisions.map((id) => DEEP.tales.fantasy.legacies[id]);
    expect(frames.map(textOf)).toEqual([
      legacies.slice(0, 3).join('\n'),
      legacies.slice(3).join('\n'),
      DEEP.tales.fantasy.endings.hearth.text,
    ]);
    expect(frames[2].status).toBe('won');
  });
});

describe.each(Object.entries(DEEP.tales))('the %s tale', (setting, tale) => {
  const rowsOf = (text) => wrapped([text], 40).length;
  const others = Object.values(DEEP.tales).filter((other) => other !== tale);

  test('has its own words for every site, answer, calling and perk', () => {
    const tables = {
      questions: DEEP.sites,
      legacies: Object.keys(DEEP.decisions),
      flavour: Object.keys({ ...DEEP.callings, ...DEEP.perks }),
    };
    for (const [table, ids] of Object.entries(tables)) {
      for (const id of ids) {
        expect([id, tale[table][id]]).toEqual([id, expect.stringMatching(/^[ -~]+$/)]);
        expect(others.map((other) => other[table][id])).not.toContain(tale[table][id]);
      }
    }
  });

  test('names and draws every foe', () => {
    for (const id of Object.keys(DEEP.foes))
      expect([id, tale.foes[id]?.entrance, tale.portraits[id]]).toEqual([
        id,
        expect.any(String),
        expect.arrayContaining([expect.stringMatching(/\S/)]),
      ]);
  });

  test('says at most six lines at a time', () => {
    const speeches = Object.values(tale.people).flatMap(({ name, news }) =>
      news.map((line) => `${name}: "${line}"`),
    );
    expect([...speeches, ...Object.values(tale.questions)].filter((text) => rowsOf(text) > 6)).toEqual([]);
    expect(Object.values(tale.legacies).filter((text) => rowsOf(text) > 2)).toEqual([]);
  });

  test('plays the same game', () => {
    const play = (ruleset) => after(staged(undefined, { ruleset }), 'hunt', 'fight').view.hero;
    expect(play(definition.configure({ setting }))).toEqual(play(RULESET));
  });
});

test('each difficulty adds one named handicap to those below it', () => {
  const felt = [1, 2, 3, 4, 5].map((level) => {
    const ruleset = definition.configure({ difficulty: `${level}` });
    const hurt = () =>
      standOn('storekeeper', (state) => Object.assign(state.hero, { health: 10 }), { ruleset });
    const rested = after(hurt(), 'patch-up').view;
    const named = DEEP.handicaps.filter(({ name }) =>
      ruleset.presenter.rules(hurt().frame()).join().includes(name),
    );
    expect(named).toEqual(DEEP.handicaps.slice(0, level - 1));
    return [
      after(hurt(), 'talk').view.shelf[0].price,
      rested.hero.health,
      rested.minutes,
      atLair(3, {}, { ruleset }).frame().view.foe.usualAttack[0],
    ];
  });
  const changes = felt
    .slice(1)
    .map((row, level) => row.map((figure, index) => Math.sign(figure - felt[level][index])));
  expect(changes).toEqual([
    [1, 0, 0, 0],
    [0, -1, 0, 0],
    [0, 0, 1, 0],
    [0, 0, 0, 1],
  ]);
});
