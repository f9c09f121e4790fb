import { ScriptedLuck } from '../../../src/authoring/scripted-luck.js';
import { canChoose } from '../../../src/engine/choices.js';
import { plainText } from '../../../src/engine/line.js';
import { SMALLEST_VIEWPORT } from '../../../src/engine/scene.js';
import { canonical } from '../../../src/engine/words.js';
import { CLASSIC } from '../../../src/games/hero-quest/classic/content/classic.js';
import { GLYPHS } from '../../../src/text/glyphs.js';
import { botOf, rulesetOf, seeds, turnsOf } from '../../support/playing.js';
import { answering, best } from './players.js';
import { heroQuest, play, scene, viewOf } from './scenes.js';

const TALES = CLASSIC.tales;
const SETTINGS = Object.keys(TALES);
const toldIn = (setting) => rulesetOf('hero-quest', { setting });
const campaign = (player, setting, seed = 'tale') => [
  ...turnsOf(toldIn(setting).start({ seed }), player, 700),
];

/** The best bot's way through each setting, played once. */
const bestCampaigns = Object.fromEntries(SETTINGS.map((setting) => [setting, campaign(best, setting)]));
const stringsIn = (data) => (typeof data === 'string' ? [data] : Object.values(data).flatMap(stringsIn));
const lineCount = (text) => text.match(/\S.{0,77}(?=\s|$)/g).length;

describe('decisions', () => {
  test('a companion makes monsters miss, and selling it pays', () => {
    expect(viewOf(play(scene({ beside: 'hunter' }), 'right', 'sell-companion')).hero).toMatchObject({
      gold: 15,
      companion: false,
    });
    const { hero, decisions } = viewOf(play(scene({ beside: 'hunter' }), 'right', 'free-companion'));
    expect(hero.companion).toBe(true);
    const luck = new ScriptedLuck(false);
    scene({ hero, plot: { decisions }, foe: {} }, luck).play('guard');
    expect(luck.chances).toEqual([0.55]);
  });

  test("a pledge costs part of each boss's gold, and heals after other wins", () => {
    const plot = { decisions: ['pledge-share'] };
    expect(viewOf(play(scene({ plot, foe: { kind: 'giant', health: 1 } }, 16), 'fight')).hero.gold).toBe(30);
    expect(
      viewOf(play(scene({ plot, foe: { health: 1 }, hero: { health: 60 } }, true, 16, 5), 'fight')).hero
        .health,
    ).toBe(70);
  });

  test('bait adds hides', () => {
    const game = scene({ plot: { decisions: ['lay-bait'] }, foe: { health: 1 } }, true, 16, 5);
    expect(viewOf(play(game, 'fight')).hero.hides).toBe(8);
  });

  test('a question is asked once', () => {
    expect(play(scene({ beside: 'veteran' }), 'right', 'lay-bait', 'talk').frame().phase).toBe('explore');
  });
});

describe('endings', () => {
  test.each([
    ['hearth', ['rest']],
    ['crown', ['rest', 'sell-companion', 'keep-share', 'lay-bait']],
    ['dawn', []],
  ])('a campaign can end in "%s"', (ending, answers) => {
    expect(campaign(answering(...answers)).at(-1).after).toMatchObject({ status: 'won', view: { ending } });
  });

  test('an ending tells what came of each decision', () => {
    const { events, view } = campaign(answering('rest')).at(-1).after;
    expect(view.decisions.length).toBeGreaterThan(1);
    expect(events.slice(0, -1).map(({ text }) => text)).toEqual(
      view.decisions.map((id) => TALES.fantasy.legacies[id]),
    );
  });

  test('a hero who took no side goes back to the road, and scores for the win', () => {
    const game = scene({ plot: { bossesBeaten: 2, waste: 30 }, foe: { kind: 'flier', health: 1 } }, true, 16);
    const { view, outcome } = play(game, 'fight', 'go-home', 'rest').frame();
    expect(view.ending).toBe('road');
    expect(outcome.scoreParts.map(({ points }) => points)).toEqual([750, 20, 500, 597, 170]);
  });
});

describe.each(SETTINGS)('the %s tale', (setting) => {
  const tale = TALES[setting];
  const { presenter, advisor } = toldIn(setting);
  let turns;
  beforeAll(() => {
    turns = [best, botOf(heroQuest, 'erratic')].flatMap((player) =>
      seeds(3).flatMap((seed) => campaign(player, setting, seed)),
    );
  });

  test('opens on a hill, with a fire and a villager who asks for help', () => {
    for (const word of [/hill/, /fire/, /village/, /help/i]) expect(tale.intro.join(' ')).toMatch(word);
  });

  test('is plain ASCII, and shares no sentence with another', () => {
    const others = SETTINGS.filter((id) => id !== setting).flatMap((id) => stringsIn(TALES[id]));
    const drawings = Object.values(tale.landmarks).flatMap(({ small, large }) => [...small, ...large]);
    const words = stringsIn(tale).filter((text) => !drawings.includes(text));
    expect([...words, ...drawings.join('')].filter((text) => !GLYPHS[text] && /[^ -~\n]/.test(text))).toEqual(
      [],
    );
    expect(stringsIn(tale).filter((text) => text.length > 20 && others.includes(text))).toEqual([]);
  });

  test('tells at most six lines at a time, or eight for the last ending, and never one twice running', () => {
    const told = [turns[0].before, ...turns.map(({ after }) => after)].map(({ events }) =>
      events.map(({ text }) => text),
    );
    const most = (texts) => (texts.includes(tale.endings.dawn.text) ? 8 : 6);
    expect(
      told.filter((texts) => texts.reduce((lines, text) => lines + lineCount(text), 0) > most(texts)),
    ).toEqual([]);
    expect(told.flat().filter((text, index, all) => text === all[index - 1])).toEqual([]);
  });

  test('fits the screen, and gives no two choices one name', () => {
    const faulty = turns.filter(({ after }) => {
      const { goal, status, picture } = presenter.scene(after, SMALLEST_VIEWPORT);
      const names = after.choices.flatMap(({ id, label }) => [...new Set([id, canonical(label)])]);
      const isWider = (lines, width) => lines.some((line) => plainText(line).length > width);
      return (
        goal.length > 72 ||
        isWider(status, 38) ||
        isWider(picture, 40) ||
        picture.length > 6 ||
        new Set(names).size < names.length
      );
    });
    expect(faulty.map(({ after }) => presenter.scene(after, SMALLEST_VIEWPORT)).slice(0, 1)).toEqual([]);
  });

  test('never names the last boss before the player chooses to go on', () => {
    const steps = bestCampaigns[setting];
    const before = steps.slice(0, steps.findIndex((step) => canChoose(step.before, 'continue')) + 1);
    const shown = before.map(({ before: frame }) => [
      frame,
      advisor.hint(frame),
      presenter.rules(frame),
      presenter.pages(frame),
    ]);
    expect(before.at(-1).choice).toBe('continue');
    expect(JSON.stringify(shown)).not.toMatch(new RegExp(`${tale.foes.sleeper.name}|sleeper|secret`, 'i'));
  });
});

test('one script gives the same numbers and ids in every setting', () => {
  const words = ['text', 'label', 'detail', 'name', 'goal', 'setting', 'cause'];
  const bare = (frame) =>
    JSON.stringify(frame, (key, value) => (words.includes(key) ? undefined : key === 'unavailable' || value));
  const steps = bestCampaigns.fantasy;
  for (const setting of ['space', 'zombie']) {
    const game = toldIn(setting).start({ seed: 'tale' });
    for (const { choice, after } of steps) expect(bare(play(game, choice).frame())).toBe(bare(after));
  }
});

test('an unknown setting is refused with the choices', () => {
  expect(() => toldIn('noir')).toThrow('Choose fantasy, space or zombie.');
  expect(viewOf(toldIn(' SPACE ').start({ seed: 'any' })).setting).toBe('space');
});
