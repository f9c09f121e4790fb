import { DEEP } from '../../../../src/games/hero-quest/deep/content/deep.js';
import definition from '../../../../src/games/hero-quest/deep/index.js';
import { viaJson } from '../../../support/playing.js';
import { after, battle, choiceOf, foe, RULESET, textOf } from './scenes.js';

const LEVEL_3 = { experience: DEEP.hero.levels[2], perks: ['scavenger', 'field-dressing'] };
const outcomeOf = ({ view: { hero, foe: target } }) => [hero.health, target.health, hero.focus];
const said = (game) => RULESET.presenter.describe(game.frame()).join('\n');

describe('callings and skills', () => {
  test('the game opens on three callings, each with its own skills', () => {
    const first = RULESET.start({ seed: 'any' }).frame();
    expect([first.phase, ...first.choices.map(({ id }) => id)]).toEqual([
      'calling',
      'warden',
      'stalker',
      'kindler',
    ]);
    const skills = first.choices.flatMap(({ id: calling }) =>
      battle([foe('prowler', 'strike')], LEVEL_3, { calling })
        .frame()
        .choices.slice(1, 4)
        .map(({ id }) => id),
    );
    expect(skills).toEqual(Object.keys(DEEP.skills));
  });

  // At level 3 the hero deals 14, and the foe strikes for 20.
  test.each([
    ['warden', 'fight', [60, 86, 4]],
    ['warden', 'guard', [75, 100, 6]],
    ['warden', 'riposte', [75, 80, 2]],
    ['warden', 'bash', [80, 86, 0]],
    ['stalker', 'guard', [75, 100, 4]],
    ['stalker', 'venom', [60, 87, 2]],
    ['stalker', 'vanish', [80, 100, 1]],
    ['stalker', 'flurry', [60, 76, 1]],
    ['kindler', 'fight', [60, 86, 6]],
    ['kindler', 'flare', [60, 82, 3]],
    ['kindler', 'leech', [68, 86, 3]],
    ['kindler', 'wither', [62, 86, 4]],
  ])('a %s who chooses %s leaves health, foe and focus at %j', (calling, choice, outcome) => {
    const game = battle([foe('prowler', 'strike')], { ...LEVEL_3, health: 80, focus: 4 }, { calling });
    expect(outcomeOf(after(game, choice))).toEqual(outcome);
  });

  test('temper lasts the battle, and vanishing sharpens one attack', () => {
    const dealt = (calling, skill) => {
      const game = battle([foe('prowler', 'strike', { deck: ['jab', 'jab', 'jab'] })], LEVEL_3, { calling });
      game.play(skill);
      return [after(game, 'fight'), after(game, 'fight')].map(({ events }) => events[0].damage);
    };
    expect(dealt('warden', 'temper')).toEqual([16, 16]);
    expect(dealt('stalker', 'vanish')).toEqual([28, 14]);
  });

  test('a stalker earns focus by striking a foe that is not attacking', () => {
    const focusAfter = (move) =>
      after(battle([foe('prowler', move)], { focus: 0 }, { calling: 'stalker' }), 'fight').view.hero.focus;
    expect(['howl', 'strike'].map(focusAfter)).toEqual([1, 0]);
  });

  test('a skill needs its focus, but Fight is always there', () => {
    const frame = battle([foe('darter', 'flit')], { focus: 1 }).frame();
    expect(choiceOf(frame, 'bash').unavailable).toBe('You have 1 grit.');
    expect(choiceOf(frame, 'fight')).toEqual({
      id: 'fight',
      label: 'Fight',
      hotkey: 'f',
      detail: 'miss, take 10',
    });
  });

  test('each level offers three perks that the hero lacks, from fifteen or more', () => {
    expect(Object.keys(DEEP.perks).length).toBeGreaterThanOrEqual(15);
    const game = battle([foe('prowler', 'strike', { health: 1 })], { experience: DEEP.hero.levels[2] - 1 });
    const first = after(game, 'fight');
    const second = after(game, first.choices[1].id);
    expect([first, second].map(({ phase, choices }) => [phase, choices.length])).toEqual([
      ['perk', 3],
      ['perk', 3],
    ]);
    expect(choiceOf(second, first.choices[1].id)).toBeUndefined();
    expect(after(game, second.choices[0].id)).toMatchObject({
      phase: 'explore',
      view: { hero: { perks: [first.choices[1].id, second.choices[0].id] } },
    });
  });

  test('a new perk and a new move are rows of content, which the menu and the words follow', () => {
    const perks = {
      ...DEEP.perks,
      spite: { name: 'Spite', effects: [{ on: 'burst', plus: 1, when: 'wounded' }] },
    };
    const moves = {
      ...DEEP.moves,
      leer: {
        label: 'leer',
        effects: [
          { on: 'thorns', plus: 9 },
          { on: 'blows', becomes: 2 },
        ],
      },
    };
    const ruleset = definition.withContent({ ...DEEP, perks, moves }).configure();
    const frame = battle([foe('prowler', 'leer')], { perks: ['spite'], health: 50 }, { ruleset }).frame();
    expect(choiceOf(frame, 'fight').detail).toBe('deal 24, take 49');
    expect(ruleset.presenter.describe(frame)).toContain('Next: leer for 2 x 20; hitting it costs 9.');
  });
});

describe('foes', () => {
  test.each([
    ['lunge', 'Next: lunge for 40; a block staggers it.'],
    ['charge', 'Next: charge for 60; deal 40 first to stop it; a block staggers it.'],
    ['crush', 'Next: crush for 30; damage ignores blocks; takes 1.5x damage.'],
    ['paw', 'Next: wind up, no attack; then charge for 60; unless dealt 40 on that turn.'],
    [
      'inhale',
      'Next: deep breath, no attack; then dragonfire for 50; which ignores blocks; unless dealt 8 on that turn.',
    ],
    ['strain', 'Next: strain, no attack; then spores for 80; which ignores blocks.'],
    ['sip', 'Next: sip for 20; an unblocked hit drains 1 grit.'],
  ])('a %s is shown, with what answers it', (move, line) => {
    expect(said(battle([foe('prowler', move)]))).toContain(line);
  });

  test('a guarded lunge staggers, a crush ignores the guard, and enough damage stops a charge', () => {
    expect(after(battle([foe('prowler', 'lunge')]), 'guard').view.foe.move).toBe('reel');
    expect(after(battle([foe('prowler', 'crush')]), 'guard').view.hero.health).toBe(70);
    const healthAfter = (maxHealth) =>
      after(battle([foe('brute', 'charge', { maxHealth, health: 30 })]), 'fight').view.hero.health;
    expect([30, 31].map(healthAfter)).toEqual([100, 40]);
  });

  test('armour stops only weapons, and poison fades', () => {
    const against = (choice) =>
      after(battle([foe('shell', 'strike')], { items: ['bomb'] }, { calling: 'stalker' }), choice).view.foe;
    expect(['fight', 'bomb', 'venom'].map(against)).toMatchObject([
      { health: 93, armour: 5 },
      { health: 60 },
      { health: 89, poison: 8 },
    ]);
  });

  test('both of a pair act, changing target is free, and one that falls makes no move', () => {
    const game = battle([foe('prowler', 'jab'), foe('darter', 'lunge', { health: 12 })]);
    expect(choiceOf(game.frame(), 'fight').detail).toBe('deal 12, take 50');
    expect(after(game, 'target').view).toMatchObject({
      minutes: 0,
      hero: { health: 100 },
      foe: { kind: 'darter' },
    });
    expect(after(game, 'fight').view).toMatchObject({ hero: { health: 90 }, foe: { kind: 'prowler' } });
  });

  test('a Phoenix Down raises the hero, and the menu tells a fall from a death', () => {
    const game = battle([foe('prowler', 'strike')], { health: 20, items: ['phoenix-down'] });
    expect(choiceOf(game.frame(), 'fight').detail).toBe('deal 12, -1 life; uses up a Phoenix Down');
    expect(choiceOf(battle([foe('prowler', 'strike')], { health: 20 }).frame(), 'fight').detail).toBe(
      'deal 12, DIE',
    );
    expect(after(game, 'fight').view.hero).toMatchObject({ health: 40, items: [] });
    expect(after(battle([foe('prowler', 'strike')], { health: 20 }), 'fight').outcome.cause).toBe(
      'beaten by a wolf',
    );
  });
});

describe('each choice has its moment', () => {
  const boss = (move, rest) =>
    foe('giant', move, { health: 200, maxHealth: 220, usualAttack: [12, 12], ...rest });
  test.each([
    ['fight', [foe('prowler', 'strike', { health: 12 })], { focus: 0 }, /it kills the wolf, and you take 0/],
    ['guard', [foe('prowler', 'lunge', { health: 24 })], { focus: 0 }, /you take 10, not 40/],
    [
      'bomb',
      [foe('darter', 'lunge', { health: 30 }), foe('darter', 'lunge', { health: 30 })],
      { items: ['bomb'], focus: 0 },
      /it kills blood bat A and blood bat B, and you take 0/,
    ],
    ['potion', [boss('feint')], { health: 10, items: ['potion'], focus: 0 }, /death of you/],
    [
      'run',
      [foe('brute', 'howl', { health: 300, maxHealth: 300 })],
      { health: 40, focus: 0 },
      /50% to get away/,
    ],
    ['riposte', [boss('sweep', { usualAttack: [20, 20] })], { focus: 3 }, /you take 10, not 40/],
    ['bash', [boss('inferno')], { focus: 4 }, /stops the dragonfire/],
    [
      'target',
      [foe('brute', 'howl', { health: 24, usualAttack: [7, 7] }), foe('darter', 'crush', { health: 12 })],
      { focus: 0 },
      /Turn to blood bat B/,
    ],
  ])('the hint says %s, and why', (choice, foes, hero, reason) => {
    expect(RULESET.advisor.hint(battle(foes, hero).frame())).toEqual({
      choice,
      reason: expect.stringMatching(reason),
    });
  });
});

test('a boss begins its second stage at half health, and its escort leaves when it falls', () => {
  const game = battle([foe('duellist', 'strike', { health: 55 })]);
  const turned = after(game, 'fight');
  expect(turned.view.battle.foes).toMatchObject([{ stage: 2, armour: 0 }, { kind: 'prowler' }]);
  expect(textOf(turned)).toContain('He unbuckles his plate');
  const won = after(
    battle([foe('giant', 'strike', { health: 1, stage: 2 }), foe('prowler', 'strike')]),
    'fight',
  );
  expect(won.view).toMatchObject({ bossesBeaten: 1, battle: null, hero: { health: 100 } });
});

test('a miss or a drink is shown before what poison does meanwhile', () => {
  const frame = battle([foe('darter', 'flit', { poison: 8 })], { health: 50 }).frame();
  expect(['fight', 'potion'].map((id) => choiceOf(frame, id).detail)).toEqual([
    'miss, take 10; deal 8',
    'heal 30, take 10; deal 8',
  ]);
});

test('a blow that does no harm does 0, and not -0', () => {
  const { events } = after(battle([foe('prowler', 'strike')], {}, { calling: 'stalker' }), 'vanish');
  expect(events.find(({ type }) => type === 'attack').damage).toBe(0);
});

describe('foes in company', () => {
  const wolf = (health) => foe('prowler', 'jab', { health });
  const boss = (health) => foe('duellist', 'jab', { health, stage: 2 });

  test.each([
    ['fight', [wolf(10), wolf(50)], 'kill A, take 10'],
    ['bomb', [wolf(50), wolf(10)], 'kill B, take 10; deal 40 to wolf A'],
    ['bomb', [wolf(10), wolf(10)], 'kill all, take 0'],
    ['bomb', [wolf(50), wolf(50)], 'deal 80, take 20; 40 to wolf A and 40 to wolf B'],
    ['bomb', [boss(50), wolf(10)], 'deal 40+kill, take 10; kill wolf A'],
    ['fight', [boss(10), wolf(50)], 'kill boss, take 0'],
  ])('the forecast of a %s says who suffers it (%#)', (choice, foes, detail) => {
    expect(choiceOf(battle(foes, { items: ['bomb'] }).frame(), choice).detail).toBe(detail);
  });

  test('twins are told apart, and keep their letters', () => {
    const game = battle([wolf(10), wolf(50)]);
    expect(said(game)).toMatch(/^Wolf A \(your target\):.*^Wolf B:/ms);
    expect(textOf(after(game, 'fight'))).toBe(
      'You hit wolf A for 12.\nWolf A falls.\nWolf B hits you for 10.',
    );
    expect(said(game)).toMatch(/^Wolf B: health 50/);
  });

  test('a crier calls for help at half health, unless it is felled from above that', () => {
    const game = battle([foe('crier', 'jab', { health: 51 })], { perks: ['giant-killer'] });
    expect(said(game)).toContain('calls help at 50');
    expect(after(game, 'fight').view.battle.foes).toMatchObject([{ health: 39 }, { kind: 'darter' }]);
    expect(
      after(battle([foe('crier', 'jab', { health: 12, maxHealth: 20 })]), 'fight').view.battle,
    ).toBeNull();
  });

  test('a cinder shrugs off the blast that hurts its neighbour', () => {
    const game = battle([foe('cinder', 'jab'), wolf(100)], { items: ['bomb'] });
    expect(said(game)).toContain('blast-proof');
    expect(after(game, 'bomb').view.battle.foes).toMatchObject([{ health: 100 }, { health: 60 }]);
  });
});

test('a block on the turn after a block is a third weaker, until the hero does something else', () => {
  const game = battle([foe('prowler', 'strike', { deck: Array(5).fill('strike') })]);
  const taken = ['guard', 'riposte', 'guard', 'fight', 'guard'].map(
    (choice) => after(game, choice).events.find(({ by }) => by === 'foe').damage,
  );
  expect(taken).toEqual([5, 10, 10, 20, 5]);
  expect(said(game)).toContain('Tired: blocks are 33% weaker.');
});

describe('perks', () => {
  test.each([
    ['warden', 'riposte', 'deal 50, take 13 (-2); heal 6'],
    ['stalker', 'venom', 'deal 11, take 50 (-2); heal 1'],
  ])('a share of what is dealt heals a %s who uses %s', (calling, skill, gist) => {
    const foes = [foe('prowler', 'strike', { usualAttack: [50, 50] })];
    const game = battle(foes, { perks: ['blood-price'] }, { calling });
    expect(choiceOf(game.frame(), skill).detail).toContain(gist);
  });

  test('a blow that comes with an item counts as striking', () => {
    const hero = { perks: ['quick-hands', 'opportunist'], health: 50, focus: 0 };
    const detailAgainst = (kind, move) =>
      choiceOf(battle([foe(kind, move)], hero, { calling: 'stalker' }).frame(), 'potion').detail;
    expect(detailAgainst('prowler', 'howl')).toBe('heal 30, take 0 (+1); deal 17');
    expect(detailAgainst('darter', 'flit')).toBe('heal 30, take 10; miss');
  });

  function neverOffered(calling, perks, bossesBeaten) {
    const ruleset = definition
      .withContent({ ...DEEP, night: { ...DEEP.night, perksOffered: 20 } })
      .configure();
    const game = battle(
      [foe('prowler', 'jab', { health: 1 })],
      { experience: 12, perks },
      { calling, ruleset },
    );
    const snapshot = viaJson(game.snapshot());
    snapshot.state.plot.bossesBeaten = bossesBeaten;
    const frame = after(ruleset.restore(snapshot), 'fight');
    return Object.keys(DEEP.perks).filter((id) => !perks.includes(id) && !choiceOf(frame, id));
  }

  test('one that needs poison is offered only to a build that has some', () => {
    expect(neverOffered('warden', [], 0)).toEqual(['cruel-streak']);
    expect(neverOffered('warden', ['tainted-edge'], 0)).toEqual([]);
    expect(neverOffered('stalker', [], 1)).toEqual([]);
  });

  test('those for the road are not offered once the last boss is next', () => {
    expect(neverOffered('stalker', [], 2)).toEqual([
      'first-blood',
      'back-to-wall',
      'relish',
      'field-dressing',
      'scavenger',
    ]);
  });
});

test('a skill that heals as the foe strikes shows what the turn comes to', () => {
  const game = battle([foe('prowler', 'strike')], { health: 50 }, { calling: 'kindler' });
  expect(choiceOf(game.frame(), 'leech').detail).toMatch(/^deal 12, take 20 \(-1\); heal 7;/);
  expect(after(game, 'leech').view.hero.health).toBe(37);
  const frail = battle([foe('prowler', 'strike')], { health: 18 }, { calling: 'kindler' });
  expect(choiceOf(frail.frame(), 'leech').detail).toMatch(/^deal 12, lose 13 \(-1\); heal 7; take 20;/);
});
