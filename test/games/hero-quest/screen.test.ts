import { canChoose, findChoice, isWalking } from '../../../src/engine/choices.js';
import { plainText } from '../../../src/engine/line.js';
import { LARGEST_VIEWPORT, roomIn, SMALLEST_VIEWPORT } from '../../../src/engine/scene.js';
import { counted, pluralOf } from '../../../src/engine/words.js';
import { CLASSIC } from '../../../src/games/hero-quest/classic/content/classic.js';
import { DEEP } from '../../../src/games/hero-quest/deep/content/deep.js';
import { roughly } from '../../../src/games/hero-quest/shared/rules/wording.js';
import { BoardLayout, centreOf } from '../../../src/games/hero-quest/shared/view/layout.js';
import { layOutMenu } from '../../../src/ui/screen/menu-layout.js';
import { gameNamed, rulesetOf } from '../../support/playing.js';
import { CAMPAIGNS } from './campaigns.js';
import { after, atLair, besideSite, foe, battle as melee, RULESET } from './deep/scenes.js';
import { choiceOf, heroQuest, play, rulebook, scene, textOf, viewOf } from './scenes.js';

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

test("at a deep boss's door, a hero who is hurt is told to prepare", () => {
  const told = RULESET.presenter.describe(atLair(1, { health: 20 }).frame()).join(' ');
  expect(told).toMatch(/Estimate: even played well, this fight would probably kill you.*heal first/);
});

describe('in a deep battle', () => {
  const brute = (attack, health = 300) =>
    foe('prowler', 'strike', { usualAttack: [attack, attack], health, maxHealth: 300 });

  test("a block's row counts the hero's gear and tiredness, and warns of the next", () => {
    const game = melee([brute(40)], { gear: ['shield'] });
    const rows = [game.frame(), after(game, 'guard')].map((frame) => findChoice(frame, 'guard').detail);
    expect(rows[0]).toMatch(/^take 4.*; block 90%; a block next turn is \d+% weaker$/);
    const [, taken, blocked] = rows[1].match(/take (\d+).*; block (\d+)%/).map(Number);
    expect(blocked).toBeLessThan(90);
    const [, blow] = RULESET.presenter
      .describe(game.frame())
      .join()
      .match(/Next: \w+ for (\d+)/);
    expect(Math.abs(taken - blow * (1 - blocked / 100))).toBeLessThan(1);
    expect(RULESET.presenter.rules(game.frame()).join()).toContain('Guard will block 90%');
  });

  test('a wind-up comes with a warning against blocking too soon', () => {
    const factsAt = (move) =>
      textIn(RULESET.presenter.scene(melee([foe('giant', move)]).frame(), SMALLEST_VIEWPORT).facts);
    const windUp = Object.keys(DEEP.moves).find((id) => DEEP.moves[id].next);
    expect([factsAt(windUp), factsAt('strike')]).toEqual([expect.stringMatching(/^A block now weakens/), '']);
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

test.each([
  ['deadly', 0, { health: 20 }],
  ['ready', 1, { level: 6, experience: 60, items: ['potion', 'potion'] }],
])('a boss that the travel list calls %s is beaten %i times', (gist, beaten, hero) => {
  const game = atLair(1, hero);
  const { menu } = RULESET.presenter.shortcuts(after(game, 'retreat'))[0];
  const trip = menu.find(({ detail }) => detail.includes('Estimate'));
  expect(trip.detail).toMatch(`1 step (${gist}); Estimate: `);
  after(game, trip.next(game.frame(), 0), 'engage');
  while (game.frame().phase === 'battle') game.play(RULESET.advisor.hint(game.frame()).choice);
  expect(game.frame().view.bossesBeaten).toBe(beaten);
});

test("a pack's name for the fire is the only one used", () => {
  const pack = JSON.stringify({
    game: 'hero-quest',
    tales: { fantasy: { ground: { fire: { name: 'the wreck' } } } },
  });
  const ruleset = rulesetOf('hero-quest', { pack });
  const frame = ruleset.start({ seed: '1' }).frame();
  const said = [
    frame.events.at(-1).text,
    frame.view.goal,
    frame.view.places[0].name,
    ruleset.advisor.hint(frame).reason,
  ];
  expect(said.filter((text) => !/the wreck/i.test(text))).toEqual([]);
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

test('a narrow row keeps what matters most: a distance, or that a boss heals', () => {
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
  expect(sites.filter((row) => !/\d+ steps?/.test(row))).toEqual([]);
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
