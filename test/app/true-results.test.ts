import { cpSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { FinishedGame } from '../../src/app/finished-game.js';
import { Launcher } from '../../src/app/launcher.js';
import { dailySeed } from '../../src/app/seeds.js';
import { Session } from '../../src/app/session.js';
import { Archive } from '../../src/storage/archive.js';
import { forge, KEYBOARD, newHome, newSession, playOn } from '../storage/support.js';
import { tally } from '../storage/tally.js';
import { call, jsonLines, tempFolder } from '../support/command.js';
import { botOf, GAMES, rulesetOf, turnsOf } from '../support/playing.js';

const marksIn = (archive) => archive.scores('tally').entries.map(({ marks }) => marks);

const watch = (archive, seed, isByKeyboard = true) =>
  new Launcher(isByKeyboard, () => archive).noteWatched({
    ruleset: tally.configure(),
    settings: { seed },
  });

const choicesOf = (ruleset, seed, bot) =>
  [...turnsOf(ruleset.start({ seed }), botOf(ruleset, bot))].map(({ choice }) => choice);

describe('a seed', () => {
  test.each([
    ['finished', ({ playAndClose }) => playAndClose(KEYBOARD, ['stop'])],
    [
      'begun under another name',
      ({ playAndClose }) => playAndClose(KEYBOARD, ['roll'], newSession(tally, { name: 'Bo' })),
    ],
    [
      'begun and deleted',
      ({ playAndClose, archive }) => archive.deleteSlot(playAndClose(KEYBOARD, ['roll']).slot),
    ],
    ['watched', ({ archive }) => watch(archive, 'seven')],
    [
      'finished before there were notes',
      ({ playAndClose, home }) => {
        playAndClose(KEYBOARD, ['stop']);
        rmSync(join(home, 'seeds'), { recursive: true });
      },
    ],
  ])('that was %s makes a repeat, and no other seed does', async (_, attempt) => {
    const place = newHome();
    await attempt(place);
    const { gameId, isRepeat } = place.playAndClose(KEYBOARD, ['roll', 'stop']);
    place.playAndClose(KEYBOARD, ['stop'], newSession(tally, { seed: '../Seven' }));
    const repeats = place.archive.scores('tally').entries.filter(({ marks }) => marks.length > 0);
    expect([isRepeat, repeats]).toMatchObject([true, [{ gameId, marks: ['repeat'] }]]);
  });

  test('is not used up by a glance, a piped replay, or a look at the game in hand, nor a daily by a replay', async () => {
    const { archive, playAndClose } = newHome();
    playAndClose(KEYBOARD, []);
    await watch(archive, 'seven', false);
    playAndClose({ slot: 'one' }, ['roll']);
    await watch(archive, 'seven');
    playOn(archive.resume('one', KEYBOARD), 'stop');
    await watch(archive, dailySeed());
    playAndClose(KEYBOARD, ['stop'], newSession(tally, { seed: dailySeed() }));
    expect(marksIn(archive)).toEqual([[], []]);
  });

  test('that older scores share counts for the one that was begun first', () => {
    const { home, archive, playAndClose } = newHome();
    for (const [year, choices] of [
      [2001, ['roll', 'stop']],
      [2000, ['stop']],
    ]) {
      const { gameId } = playAndClose(KEYBOARD, choices);
      const older = { format: 1, marks: [], gameId: `${year}0101-000000-00000000` };
      forge(join(home, 'scores', 'tally', `${gameId}.json`), (score) => Object.assign(score, older));
    }
    rmSync(join(home, 'seeds'), { recursive: true });
    expect(marksIn(archive)).toEqual([['repeat'], []]);
  });

  test('that was repeated stays so when its score is copied elsewhere', () => {
    const [here, there] = [newHome(), newHome()];
    here.playAndClose(KEYBOARD, ['roll']);
    here.playAndClose(KEYBOARD, ['stop']);
    cpSync(join(here.home, 'scores'), join(there.home, 'scores'), { recursive: true });
    expect(marksIn(there.archive)).toEqual([['repeat']]);
  });
});

test('a race that is lost to a rival is not listed as won', () => {
  const home = tempFolder();
  const input = choicesOf(rulesetOf('monster-run'), '7', 'random').join('\n');
  const race = call(['monster-run', '--seed', '7', '--rival', 'best', '--save', 'a', '--json'], {
    home,
    input,
  });
  expect(jsonLines(race.stdout).at(-1)).toMatchObject({ status: 'won', rival: { winner: 'rival' } });
  expect(call(['scores', 'monster-run'], { home }).stdout).toMatch(/Hero +\d+ +home /);
  const [{ scores }] = jsonLines(call(['scores', '--json'], { home }).stdout);
  expect(scores).toMatchObject([{ result: 'won', raceWinner: 'rival' }]);
});

test('a classic win invites the player to the deep rules only until they have played them', () => {
  const archive = new Archive(GAMES, tempFolder());
  const invitationAfter = (options) => {
    const ruleset = rulesetOf('monster-run', options);
    const session = Session.start(ruleset, { seed: '7' }).retrace(choicesOf(ruleset, '7', 'best'));
    archive.keep(session, KEYBOARD);
    session.save();
    session.close();
    return new FinishedGame(session, archive, GAMES).invitation?.title;
  };
  expect([{}, { rules: 'deep' }, {}].map(invitationAfter)).toEqual([
    'Deep Monster Run',
    undefined,
    undefined,
  ]);
});

test('a deep game that was begun and left counts as played', () => {
  const archive = new Archive(GAMES, tempFolder());
  const begun = Session.start(rulesetOf('monster-run', { rules: 'deep' }), { seed: '7' });
  archive.keep(begun, KEYBOARD);
  begun.play(begun.frame.choices[0].id);
  begun.save();
  begun.close();
  const ruleset = rulesetOf('monster-run');
  const won = Session.start(ruleset, { seed: '7' }).retrace(choicesOf(ruleset, '7', 'best'));
  expect(new FinishedGame(won, archive, GAMES).invitation).toBeUndefined();
});
