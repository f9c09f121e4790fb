import { canChoose, findChoice, isAvailable, isWalking } from '../../../src/engine/choices.js';
import { plainText } from '../../../src/engine/line.js';
import { LARGEST_VIEWPORT, roomIn, SMALLEST_VIEWPORT } from '../../../src/engine/scene.js';
import { counted, pluralOf } from '../../../src/engine/words.js';
import { CLASSIC } from '../../../src/games/hero-quest/classic/content/classic.js';
import { ClassicQuestBattle } from '../../../src/games/hero-quest/classic/rules/battle/battle.js';
import { damageToFoe, rangeToHero } from '../../../src/games/hero-quest/classic/rules/battle/odds.js';
import { DEEP } from '../../../src/games/hero-quest/deep/content/deep.js';
import { roughly } from '../../../src/games/hero-quest/shared/rules/wording.js';
import { BoardLayout, centreOf } from '../../../src/games/hero-quest/shared/view/layout.js';
import { layOutMenu } from '../../../src/ui/screen/menu-layout.js';
import { gameNamed, rulesetOf, viaJson } from '../../support/playing.js';
import { CAMPAIGNS } from './campaigns.js';
import { after, atLair, besideSite, foe, battle as melee, RULESET } from './deep/scenes.js';
import { choiceOf, heroQuest, play, rulebook, scene, textOf, viewOf } from './scenes.js';

const pointerOn = (frame, { presenter } = heroQuest) =>
  presenter.usualChoice(frame) ?? frame.choices.find(isAvailable).id;
const MENUS = CAMPAIGNS.flatMap(({ ruleset, frames }) =>
  frames
    .filter((frame) => frame.status === 'playing' && !isWalking(frame))
    .map((frame) => ({ ruleset, frame })),
);
const menusIn = (phase, rules) =>
  MENUS.filter(
    ({ frame, ruleset }) =>
      frame.phase === phase && (!rules || rules === (ruleset.options.rules ?? 'classic')),
  );

describe('the pointer starts', () => {
  test('in a store on nothing that is refused, sold, dropped or just dropped', () => {
    const stores = menusIn('shop');
    expect(stores.filter(({ frame }) => frame.events[0].type === 'dropped').length).toBeGreaterThan(0);
    for (const { frame, ruleset } of stores) {
      const id = ruleset.presenter.usualChoice(frame);
      expect(canChoose(frame, id)).toBe(true);
      expect(id).not.toMatch(/^(sell|drop:)/);
      expect(frame.events).not.toContainEqual(expect.objectContaining({ type: 'dropped', item: id }));
    }
  });

  test("on the boss's kit, piece by piece, and then on the door", () => {
    const game = scene({ phase: 'shop', hero: { hides: 200 } });
    const taken = [];
    while (game.frame().phase === 'shop') {
      taken.push(pointerOn(game.frame()));
      game.play(taken.at(-1));
    }
    expect(taken).toEqual(['satchel', ...Array(9).fill('super-potion'), 'exit']);
  });

  test('on Retreat before a boss that would win', () => {
    const frame = play(scene({ beside: 'giant' }), 'right').frame();
    expect([findChoice(frame, 'engage').chance, pointerOn(frame)]).toEqual([0, 'retreat']);
    expect(pointerOn(atLair(3, { health: 5 }).frame(), rulesetOf('hero-quest', { rules: 'deep' }))).toBe(
      'retreat',
    );
    const sure = menusIn('challenge').filter(({ frame }) => findChoice(frame, 'engage').chance > 0.9);
    expect(new Set(sure.map(({ frame }) => pointerOn(frame)))).toEqual(new Set(['engage']));
  });

  test('on Retreat, with a reason, where the fight could be lost and an errand is left', () => {
    const arrived = RULESET.start({ seed: 'kqp3qn' });
    after(
      arrived,
      ...'warden right fight target fight target fight fight deep-well right fight fight fight'.split(' '),
    );
    after(arrived, ...'right right right down right right left down down down'.split(' '));
    const told = [60, 80, 100].map((health) => {
      const snapshot = viaJson(arrived.snapshot());
      snapshot.state.hero.health = health;
      const before = RULESET.restore(snapshot).frame();
      const facts = RULESET.presenter.describe(before).join();
      return [pointerOn(before, RULESET), facts.match(/probably kill|heal first/)?.[0]];
    });
    expect(told).toEqual([
      ['retreat', 'heal first'],
      ['engage', undefined],
      ['engage', undefined],
    ]);
  });

  test('on Fight under a deadly blow only if it may end the fight, or a spare life is there to spend', () => {
    const deadly = menusIn('battle', 'classic')
      .map(({ frame }) => ({
        frame,
        battle: ClassicQuestBattle.seenIn(rulebook, frame.view, frame.view.foe),
      }))
      .filter(({ battle }) => battle.hero.health <= rangeToHero(battle).high);
    expect(deadly.length).toBeGreaterThan(20);
    for (const { frame, battle } of deadly) {
      const { hero, foe } = battle;
      const mayFight = hero.spareLives > 0 || damageToFoe(battle, hero.attackDice.low) >= foe.health;
      expect(canChoose(frame, pointerOn(frame))).toBe(true);
      expect(pointerOn(frame) !== 'fight' || mayFight).toBe(true);
    }
    expect(pointerOn(scene({ foe: {}, hero: { health: 15, items: ['potion'] } }).frame())).toBe('potion');
  });

  test('on no blow that cannot land, and in the deep rules on no death that can be avoided', () => {
    for (const { frame, ruleset } of menusIn('battle')) {
      const { id, chance, detail } = findChoice(frame, pointerOn(frame, ruleset));
      const isDoomed = frame.choices
        .filter(isAvailable)
        .every((row) => row.id === 'target' || /DIE|-1 life/.test(row.detail));
      if (!isDoomed) expect(`${id} ${chance}: ${detail}`).not.toMatch(/^fight 0:|^fight.*: miss|DIE/);
    }
  });
});

describe('in a deep battle', () => {
  const brute = (attack, health = 300) =>
    foe('prowler', 'strike', { usualAttack: [attack, attack], health, maxHealth: 300 });
  const startOf = (...scene) => pointerOn(melee(...scene).frame(), RULESET);

  test('the pointer leaves Fight for a far better row, or for a potion in time', () => {
    expect(startOf([brute(5)])).toBe('fight');
    expect(startOf([brute(28)])).toBe('riposte');
    expect(startOf([brute(32)], { focus: 0 })).toBe('guard');
    expect(startOf([brute(28, 1)])).toBe('fight');
    expect(startOf([brute(8, 40)], { health: 9, focus: 0, items: ['potion'] })).toBe('potion');
  });

  test('the next move costs what Fight would take, whatever softens it', () => {
    const softening = Object.keys(DEEP.perks).filter((id) =>
      DEEP.perks[id].effects.some(({ on }) => on === 'damage-taken'),
    );
    expect(softening.length).toBeGreaterThan(1);
    for (const perk of softening) {
      const frame = melee([brute(24), brute(24)], { perks: [perk] }).frame();
      const [, blow] = RULESET.presenter
        .describe(frame)
        .join()
        .match(/Next: strike for (\d+)/);
      expect(findChoice(frame, 'fight').detail).toMatch(`take ${2 * blow}`);
    }
  });
});

test('a travel list starts on a place that the goal names, or keeps a weak hero from the boss', () => {
  const seen = new Set();
  for (const { ruleset, frames } of CAMPAIGNS)
    for (const frame of frames.filter((each, at) => at % 5 === 0 && isWalking(each))) {
      const { goal, hero, map } = frame.view;
      const { menu } = ruleset.presenter.shortcuts(frame).find(({ hotkey }) => hotkey === 't');
      const usual = menu.find(({ isUsual }) => isUsual);
      const rash = menu.find(({ isRash }) => isRash);
      if (/^Beat/.test(goal) && hero.level === 1) expect(rash).toBe(menu[0]);
      if (!usual) continue;
      expect(usual).not.toBe(rash);
      if (/^Beat/.test(goal) && rash) continue;
      const place = frame.view.places.find(({ name }) =>
        usual.label.toLowerCase().includes(name.toLowerCase()),
      );
      const mark = map[place.y][place.x];
      expect(goal).toMatch(`(${mark})`);
      seen.add(mark);
    }
  expect([...seen]).toEqual(expect.arrayContaining(['x', 'M', 'G', '$', '1', '2']));
});

const travelIn = (ruleset, frame) =>
  ruleset.presenter.shortcuts(frame).find(({ hotkey }) => hotkey === 't').menu;

test('a travel list does not lead straight back to a boss after a retreat', () => {
  const challenges = menusIn('challenge');
  expect(new Set(challenges.map(({ ruleset }) => ruleset.options.rules)).size).toBe(2);
  for (const { ruleset, frame } of challenges) {
    const { frames } = CAMPAIGNS.find((campaign) => campaign.frames.includes(frame));
    const before = frames[frames.indexOf(frame) - 1];
    if (!isWalking(before)) continue;
    const retreated = { ...before, events: [{ type: 'retreated', text: '' }] };
    expect(travelIn(ruleset, retreated).filter(({ isRash }) => isRash)).toHaveLength(1);
  }
});

test('a travel list starts with the patching-up at hand, for a hero who is badly hurt', () => {
  const { ruleset, frames } = CAMPAIGNS.find(({ ruleset }) => ruleset.options.rules === 'deep');
  const frame = frames.find((each) => canChoose(each, 'patch-up'));
  const firstRowWith = (health) =>
    travelIn(ruleset, {
      ...frame,
      view: { ...frame.view, hero: { ...frame.view.hero, health, items: [] } },
    })[0];
  const care = firstRowWith(3);
  expect([care.isUsual, care.next(frame, 0), care.next(frame, 1)]).toEqual([true, 'patch-up', undefined]);
  expect(firstRowWith(90).label).not.toBe(care.label);
});

test('names are made plural as English makes them', () => {
  const names = ['Gel Patch', 'Remedy', 'Key', 'Cup of Tea', 'Smelling Salts', 'hide'];
  expect(names.map(pluralOf).join()).toBe('Gel Patches,Remedies,Keys,Cups of Tea,Smelling Salts,hides');
  expect(counted(2, 'Gel Patch')).toBe('2 Gel Patches');
});

test('every chance on a menu says what it is the chance of', () => {
  const gambles = MENUS.flatMap(({ frame }) => frame.choices.filter(({ chance }) => chance !== undefined));
  const said = gambles.map(({ id, detail }) => `${id} ${detail.match(/^to (hit|win|get away|flee)/)?.[0]}`);
  expect(new Set(said)).toEqual(new Set(['fight to hit', 'engage to win', 'run to get away', 'run to flee']));
});

test('an estimate is never about more than something', () => {
  expect([0.999, 0.8, 0.001].map(roughly)).toEqual(['over 99%', 'about 80%', 'under 1%']);
  const hints = menusIn('challenge', 'classic').map(
    ({ frame, ruleset }) => ruleset.advisor.hint(frame).reason,
  );
  expect(hints.join()).toMatch('win over 99% of the time');
});

test('a travel list leaves out where you stand, and cuts no row short', () => {
  const talks = CAMPAIGNS.flatMap(({ ruleset, frames }) =>
    frames
      .filter((frame) => isWalking(frame) && frame.events.some(({ type }) => type !== 'moved'))
      .map((frame) => ruleset.presenter.shortcuts(frame).find(({ hotkey }) => hotkey === 't').menu),
  );
  for (const menu of talks.filter((_, index) => index % 5 === 0)) {
    const rows = menu.map(({ label, detail }) => ({ id: label, label, detail }));
    expect(layOutMenu(rows, 40, 16).entries.flat().map(plainText).join('\n')).not.toMatch(
      /\.\.|(?<!Patch up )here|\b0 (steps|off)/,
    );
  }
});

test('a narrow row keeps what matters most: a deadline, or that a boss heals', () => {
  const narrow = (rows) => layOutMenu(rows, 40, 16).entries.map((entry) => entry.map(plainText).join());
  const sites = CAMPAIGNS.filter(({ ruleset }) => ruleset.options.rules === 'deep')
    .flatMap(({ ruleset, frames }) =>
      frames
        .filter((frame) => isWalking(frame) && frame.turn % 10 === 0)
        .map((frame) => ruleset.presenter.shortcuts(frame)[0].menu),
    )
    .flatMap((menu) => narrow(menu.map(({ label, detail }) => ({ label, detail }))))
    .filter((row) => row.includes('! '));
  const runs = menusIn('battle')
    .filter(({ frame }) => canChoose(frame, 'run') && /boss heals/.test(findChoice(frame, 'run').detail))
    .map(({ frame }) => narrow(frame.choices).find((row) => row.startsWith('r Run')));
  expect(Math.min(sites.length, runs.length)).toBeGreaterThan(10);
  expect(sites.filter((row) => !/burns at \d+:00/.test(row))).toEqual([]);
  expect(runs.filter((row) => !/boss heals|DIE|-1 life/.test(row))).toEqual([]);
});

test('a facing is told in plain words, and the sandals say that they multiply', () => {
  const told = ['toward', 'away', 'opposite'].map(
    (facing) =>
      heroQuest.presenter
        .describe(scene({ foe: { facing } }).frame())
        .join()
        .match(/Speed \d, ([^.]*)/)[1],
  );
  expect(told).toEqual(['facing you', 'facing away', 'back turned to you']);
  const sandals = menusIn('shop', 'deep')
    .map(({ frame }) => findChoice(frame, 'sandals'))
    .find(Boolean);
  expect(sandals.detail).toContain('1.5x chance to run');
});

test('a purchase is followed by no reproach', () => {
  const game = play(scene({ phase: 'shop', hero: { hides: 7 } }), 'satchel');
  expect(choiceOf(game, 'satchel').unavailable).toBe('You have the Satchel.');
  expect(pointerOn(game.frame())).toBe('exit');
});

test('a finished quest has no goal', () => {
  const goals = CAMPAIGNS.map(({ frames }) => frames.at(-1))
    .filter(({ status }) => status !== 'playing')
    .map(({ view }) => view.goal);
  expect(goals).toContain('None. You have reached the ending "Cold Grass".');
  for (const goal of goals) expect(goal).toMatch(/^None\. /);
});

test.each(['fantasy', 'space', 'zombie'])(
  "the secret boss's ending recalls all three answers, in %s",
  (setting) => {
    const decisions = ['free-companion', 'keep-share', 'lay-bait'];
    const ruleset = rulesetOf('hero-quest', { setting });
    const plot = { bossesBeaten: 3, continued: true, decisions };
    const game = scene(
      { ruleset, plot, foe: { kind: 'sleeper', health: 1 } },
      { roll: (dice) => dice.low, happens: () => true },
    );
    expect(viewOf(play(game, 'fight')).ending).toBe('dawn');
    for (const id of decisions) expect(textOf(game)).toContain(rulebook.content.tales[setting].legacies[id]);
  },
);

test("each deep level's description fits its row of the menu", () => {
  const { values } = gameNamed('hero-quest', 'deep').options.find(({ name }) => name === 'difficulty');
  const rows = values.map(({ id, summary }) => ({ id, label: `Level ${id}`, detail: summary }));
  expect(layOutMenu(rows, 76, 11).entries.map(({ length }) => length)).toEqual([1, 1, 1, 1, 1]);
});

test('the row for a Potion is the twin of the Super Potion only when it would drink one', () => {
  const twinsWith = (items, where = { foe: {} }) => {
    const frame = scene({ ...where, hero: { health: 50, items } }).frame();
    return frame.choices.flatMap(({ id }) => heroQuest.presenter.twinOf(frame, id) ?? []);
  };
  expect([['super-potion'], ['potion', 'super-potion'], []].map((items) => twinsWith(items))).toEqual([
    ['super-potion'],
    [],
    [],
  ]);
  expect(twinsWith(['super-potion'], { phase: 'shop' })).toEqual([]);
});

const MEDIUM = { columns: 140, rows: 45 };
const WINDOWS = [SMALLEST_VIEWPORT, MEDIUM, LARGEST_VIEWPORT];
const textIn = (lines) => lines.map(plainText).join('\n');
const SAMPLES = CAMPAIGNS.flatMap(({ ruleset: { presenter }, frames }) =>
  frames
    .filter(
      (frame, at) => at % 29 === 0 || [frame, frames[at + 1]].some((each) => each?.phase === 'challenge'),
    )
    .map((frame) => ({ presenter, frame, tale: CLASSIC.tales[frame.view.setting] })),
);
const ON_FOOT = SAMPLES.filter(({ frame }) => isWalking(frame));

test.each([
  [SMALLEST_VIEWPORT, 36, 15],
  [{ columns: 120, rows: 40 }, 62, 30],
  [LARGEST_VIEWPORT, 92, 45],
])('in %j the board is always %i by %i, and all fits', (viewport, width, height) => {
  for (const { presenter, frame } of SAMPLES) {
    const { board, boardWidth, status, stage } = presenter.scene(frame, viewport);
    const lines = [...board, ...(stage?.lines ?? [])];
    expect([boardWidth, board.length]).toEqual([width, height]);
    expect(height + status.length).toBeLessThanOrEqual(roomIn(viewport).height);
    expect(Math.max(...lines.map((line) => plainText(line).length))).toBeLessThanOrEqual(width);
  }
});

describe('landmarks', () => {
  test.each(WINDOWS)('hide no mark, wild ground or fire, in %j', (viewport) => {
    const { scale, width } = new BoardLayout(viewport);
    const margin = (width - 30 * scale) / 2;
    for (const { presenter, frame, tale } of ON_FOOT) {
      const board = presenter.scene(frame, viewport).board.map(plainText);
      const drawn = frame.view.map.map((squares, y) =>
        squares.replace(/[^.^~?,]/g, (_, x) => {
          const { column, row } = centreOf({ x, y }, scale);
          return board[row][margin + column].replace(tale.ground.wild.glyph, 'T');
        }),
      );
      expect(drawn).toEqual(frame.view.map);
    }
  });

  test('are named in the legend and to a screen reader just when their person or boss is on the map', () => {
    const named = new Set();
    for (const { presenter, frame, tale } of ON_FOOT) {
      const legend = textIn(presenter.scene(frame, SMALLEST_VIEWPORT).picture);
      const heard = presenter.describe(frame).find((line) => line.startsWith('Scenery'));
      for (const [who, { name }] of Object.entries(tale.landmarks)) {
        const isMarked = who === 'mapmaker' || frame.view.places.some(({ id }) => id === who);
        expect([legend.includes(`${name.replace('the ', '')} `), heard.includes(`${name}, `)]).toEqual([
          isMarked,
          isMarked,
        ]);
        if (isMarked) named.add(name);
      }
    }
    expect(named.size).toBe(18);
  });

  test.each(WINDOWS)('are in the legend as they are drawn, in %j', (viewport) => {
    for (const { presenter, frame, tale } of ON_FOOT) {
      const { board, picture } = presenter.scene(frame, viewport);
      const name = tale.landmarks.mapmaker.name.replace('the ', '');
      expect(textIn(board)).toContain(textIn(picture).match(`(\\S) ${name}`)[1]);
    }
  });

  test('have nothing in them that marks something to meet', () => {
    const drawings = Object.values(CLASSIC.tales).flatMap(({ landmarks }) =>
      Object.values(landmarks).flatMap(({ small, large }) => [small.join(''), large.join('')]),
    );
    for (const drawing of drawings) expect(drawing.match(/[a-z\d$*!+()@]/gi)).toEqual(['@']);
  });

  test('stand round the fire from the first turn, and a large map names them and the people', () => {
    const game = scene({ beside: 'mapmaker' });
    const board = (viewport) => textIn(heroQuest.presenter.scene(game.frame(), viewport).board);
    expect(board(SMALLEST_VIEWPORT)).toMatch('⌂ ⌂ ⌂');
    expect(heroQuest.presenter.describe(game.frame())).toContain('Scenery: the village, 1 right.');
    play(game, 'right');
    expect(board(MEDIUM)).toMatch('x(@)');
    for (const name of ['Odo at the village', 'at the ditch', 'Bessa', 'Wren'])
      expect(board(MEDIUM)).toMatch(name);
  });
});

describe('a boss', () => {
  const isWhole = (portrait, { stage }) => portrait.every((row) => textIn(stage.lines).includes(row.trim()));

  test('has the stage, with its whole portrait, in the smallest window', () => {
    const met = SAMPLES.filter(({ frame }) => frame.view.foe?.boss && frame.status === 'playing');
    expect(new Set(met.map(({ frame: { view } }) => view.setting + view.foe.kind)).size).toBe(12);
    for (const { presenter, frame, tale } of met)
      expect(isWhole(tale.portraits[frame.view.foe.kind], presenter.scene(frame, SMALLEST_VIEWPORT))).toBe(
        true,
      );
  });

  test('keeps its portrait in a crowd, and what the stage has no room for is said beside it', () => {
    const crowd = [foe('flier', 'soar'), ...Array(4).fill(foe('shell', 'strike'))];
    const shown = RULESET.presenter.scene(melee(crowd).frame(), SMALLEST_VIEWPORT);
    expect(isWhole(CLASSIC.tales.fantasy.portraits.flier, shown)).toBe(true);
    expect(textIn([...shown.stage.lines, ...shown.facts]).match(/Next:/g)).toHaveLength(5);
  });
});

test('panels show the errands, the bag, the gear and the perks', () => {
  const panelsIn = (presenter, frame) =>
    Object.fromEntries(
      presenter.scene(frame, MEDIUM).panels.map(({ title, lines }) => [title, textIn(lines)]),
    );
  const hero = { gear: ['satchel'], items: ['super-potion', 'super-potion'] };
  const game = scene({ hero, world: { boss: { known: true, met: false } } });
  expect(panelsIn(heroQuest.presenter, game.frame())).toMatchObject({
    Errands: expect.stringMatching(/○ Beat Gorm +\(1\)\n● Satchel +\n○ Super Potion +2 of 9/),
    'Bag, 2 of 9': expect.stringMatching(/Super Potion +2/),
    Gear: expect.stringMatching(/Dagger +hits 26-30\nSatchel/),
    Places: expect.stringMatching(/Gorm +4→ 3↑/),
  });
  expect(panelsIn(heroQuest.presenter, scene().frame()).Errands.trim()).toMatch(/^○ Find Odo +\(M\)$/);
  const { presenter, frame } = SAMPLES.findLast(({ frame }) => frame.view.hero.perks?.length === 2);
  const night = RULESET.presenter;
  expect(panelsIn(night, besideSite('well').frame()).Places).toMatch(/! The holy well +1→/);
  const drunk = besideSite('well');
  drunk.play('right');
  drunk.play(drunk.frame().choices[0].id);
  expect(panelsIn(night, drunk.frame()).Errands).toMatch('● Visit the holy well');
  expect(panelsIn(presenter, frame).Perks.trim().split('\n')).toHaveLength(2);
});
