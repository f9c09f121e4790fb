import { readdirSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Session } from '../../src/app/session.js';
import { InputError } from '../../src/engine/errors.js';
import { Archive } from '../../src/storage/archive.js';
import { withChecksum } from '../../src/storage/disk/documents.js';
import { tempFolder } from '../support/command.js';
import { tally } from './tally.js';

export const PIPED = { autosave: false };
export const KEYBOARD = { autosave: true };

/** Where a data folder notes the seed of `newSession`. */
export const SEED_NOTE = join('seeds', '3ba8d02b16fd2a01-tally-classic.txt');

export const newSession = (definition = tally, settings = {}, marks = []) =>
  Session.start(definition.configure(), { seed: 'seven', ...settings }, marks);

/** Plays each choice and saves after it, as the keyboard does. */
export function playOn(session, ...choices) {
  session.save();
  for (const choice of choices) {
    session.play(choice);
    session.save();
  }
}

/** A data folder that doesn't exist yet, in a folder of its own. */
export function newHome(definition = tally) {
  const folder = tempFolder();
  const home = join(folder, 'home');
  const archive = new Archive([definition], home);
  const begin = (options, session = newSession(definition)) => {
    archive.keep(session, { ...PIPED, ...options });
    return { session, files: session.files };
  };
  /** Plays a session from start to close, and says where it was kept. */
  const playAndClose = (options, choices = [], first = undefined) => {
    const { session, files } = begin(options, first);
    playOn(session, ...choices);
    session.close();
    return files;
  };
  return {
    folder,
    home,
    archive,
    begin,
    playAndClose,
    savePath: (stem) => join(home, 'saves', `${stem}.json`),
  };
}

export const filesIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((name) => statSync(join(folder, name)).isFile())
    .sort();

export const textOf = (path) => readFileSync(path, 'utf8');

export const contentsOf = (folder) => filesIn(folder).map((name) => [name, textOf(join(folder, name))]);

export function errorFrom(work) {
  try {
    work();
  } catch (error) {
    return error;
  }
  throw new Error('Nothing was thrown.');
}

/** The message of the InputError that `work` must throw. */
export function refusal(work) {
  const error = errorFrom(work);
  if (!(error instanceof InputError)) throw error;
  return error.message;
}

/** The message of the plain Error that `work` must throw. */
export function failure(work) {
  const error = errorFrom(work);
  expect(error.name).toBe('Error');
  return error.message;
}

const withNewChecksum = ({ checksum, ...fields }, chain) => withChecksum(fields, chain);

/** Edits a save or a score, and makes its checksum right again. */
export function forge(path, edit) {
  const fields = JSON.parse(textOf(path));
  edit(fields);
  writeFileSync(path, withNewChecksum(fields).text);
}

/** Edits a replay as `[header, opening, ...turns]`, and makes its checksums right again. */
export function forgeReplay(path, edit) {
  const lines = textOf(path).trimEnd().split('\n').map(JSON.parse);
  edit(lines);
  const [header, ...rest] = lines;
  let chain = header.gameId;
  const texts = rest.map((line) => {
    const { text, checksum } = withNewChecksum(line, chain);
    chain = checksum;
    return text;
  });
  writeFileSync(path, `${[withNewChecksum(header).text, ...texts].join('\n')}\n`);
}

/** What editors and transfers do to a text file without changing its meaning. */
export const RESPELLINGS = {
  'a byte order mark': (text) => `\ufeff${text}`,
  'CRLF line ends': (text) => text.replaceAll('\n', '\r\n'),
  'CR line ends': (text) => text.replaceAll('\n', '\r'),
  'trimmed lines and no last newline': (text) => text.replace(/ +$/gm, '').trimEnd(),
  'UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le'),
  'big-endian UTF-16': (text) => Buffer.from(`\ufeff${text}`, 'utf16le').swap16(),
};
