import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { RecordBook } from '../../src/app/records/record-book.js';
import { Session } from '../../src/app/session.js';
import { Archive } from '../../src/storage/archive.js';
import { withChecksum } from '../../src/storage/disk/documents.js';
import { botOf, GAMES, RULESETS, rulesetOf, turnsOf } from '../../test/support/playing.js';
import { PtySession } from '../../test/support/pty.js';
import { atMost, BIN, ENV, scratchFolder, sideBySide, timed } from './measure.js';

const ROUNDS = 7;
/** Newer files are not cached. */
const SETTLING_MILLISECONDS = 2100;

function playedBy(bot, ruleset, seed) {
  const choices = [...turnsOf(ruleset.start({ seed }), botOf(ruleset, bot))].map(({ choice }) => choice);
  return Session.start(ruleset, { seed }).retrace(choices);
}

function keep(archive, session) {
  archive.keep(session, { autosave: true });
  session.save();
  session.close();
}

/** One finished game of each rule set, with its score, record and replay. */
async function sampleGames() {
  const home = scratchFolder('sample-games');
  const archive = new Archive(GAMES, home);
  for (const ruleset of RULESETS) keep(archive, playedBy('random', ruleset, 'bench'));
  new RecordBook(archive, GAMES).read();
  const read = (...names) => readFileSync(join(home, ...names), 'utf8');
  return archive.replays().map(({ gameId, mode, path }) => {
    const [header, ...turns] = read('replays', basename(path)).split('\n');
    const [score, record] = [read('scores', mode, `${gameId}.json`), read('records', `${gameId}.json`)];
    return { mode, score, record, header, turns: turns.join('\n') };
  });
}

function edited(text, changes) {
  const { checksum, ...fields } = JSON.parse(text);
  return `${withChecksum({ ...fields, ...changes }).text}\n`;
}

/** Copies of the samples, each with its own id, seed and date. Their replays' turns are never read. */
function historyOf(count, samples) {
  const name = `history-${count}`;
  const write = (folder, file, text) => writeFileSync(join(scratchFolder(join(name, folder)), file), text);
  for (let index = 0; index < count; index++) {
    const { mode, score, record, header, turns } = samples[index % samples.length];
    const date = new Date(Date.UTC(2020, 0, 1, index)).toISOString();
    const gameId = `${date.slice(0, 19).replace(/[-:]/g, '').replace('T', '-')}-00000000`;
    write(
      join('scores', mode),
      `${gameId}.json`,
      edited(score, { gameId, date, seed: `${index}`, score: index % 97 }),
    );
    write('records', `${gameId}.json`, edited(record, { gameId, date }));
    write('replays', `${gameId}-${mode}.jsonl`, edited(header, { gameId }) + turns);
  }
  return scratchFolder(name);
}

async function toScreen(home, args, text, keys = '') {
  const began = performance.now();
  const game = new PtySession(process.execPath, [BIN, ...args], {
    env: { ...ENV, MONSTER_QUEST_HOME: home },
  });
  await game.until(/quit/i);
  game.type(keys);
  await game.until(text);
  const milliseconds = performance.now() - began;
  game.type('q');
  await game.exited;
  return milliseconds;
}

const title = (home) => toScreen(home, [], /History/);

/** From `resume`, one move before the end of a new game, to the end screen. */
function ending(home) {
  const ruleset = rulesetOf('monster-run');
  const seed = `end-${readdirSync(join(home, 'replays')).length}`;
  const { choices } = playedBy('best', ruleset, seed);
  const session = Session.start(ruleset, { seed }).retrace(choices.slice(0, -1));
  keep(new Archive(GAMES, home), session);
  const { hotkey } = session.frame.choices.find(({ id }) => id === choices.at(-1));
  return toScreen(home, ['resume', '--no-animation'], /Back to the title/, hotkey);
}

async function records(home) {
  return (await timed(process.execPath, [BIN, 'records'], undefined, { MONSTER_QUEST_HOME: home }))
    .milliseconds;
}

export async function longHistory() {
  const samples = await sampleGames();
  const [long, short] = [5000, 500].map((count) => historyOf(count, samples));
  await sleep(SETTLING_MILLISECONDS);
  // This first reading fills the caches, which in real use have grown with the history.
  for (const home of [long, short]) await records(home);
  const rows = [];
  for (const [name, measure] of Object.entries({ 'the title': title, 'an ending': ending, records })) {
    const [ours, theirs] = await sideBySide(
      ROUNDS,
      () => measure(long),
      () => measure(short),
    );
    rows.push(atMost(`${name} after 5,000 games, compared with 500`, ours, theirs, 'ms', 2));
  }
  return rows;
}
