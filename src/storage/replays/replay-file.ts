import { constants, copyFileSync, fsyncSync, readFileSync } from 'node:fs';
import type { Session } from '../../app/session.js';
import { digest } from '../disk/documents.js';
import { newGameId } from '../disk/fields.js';
import { isPresent } from '../disk/reading.js';
import { withFile } from '../disk/writing.js';
import { type FileKind, OutputFile } from '../output-file.js';
import { gameRecordedIn } from './format.js';
import { Recording, stoppedMessage } from './recording.js';

/** All that differs between the replays of two runs of one script. */
const RUN_FIELDS = /"(?:gameId|checksum)":"[\da-f-]+"/g;

const REPLAY: FileKind = {
  description: 'a readable replay',
  matches: (path) => gameRecordedIn(path) !== undefined,
  backUp: backUpReplay,
};

/** A replay that the user has asked for. Throws an InputError unless one may be written there. */
export function replayFile(path: string, inputs?: readonly string[]): OutputFile {
  return new OutputFile(path, REPLAY, inputs);
}

/** Writes a game that has been played already. Gives a message if the replay holds only part of it. */
export function writeReplay(path: string, session: Session): string | undefined {
  const recording = Recording.of(newGameId(), session);
  if (!recording.isEmpty) replayFile(path).write(recording.text(session));
  return stoppedMessage(path, recording);
}

/** A backup is named after the game in it, so it replaces no other, and reruns of one game share one. */
export function backUpReplay(path: string): void {
  const fingerprint = fingerprintOf(path);
  for (let copy = 1; ; copy++) {
    const backup = `${path}.${fingerprint.slice(0, 8)}${copy > 1 ? `-${copy}` : ''}.bak`;
    if (!isPresent(backup)) {
      copyFileSync(path, backup, constants.COPYFILE_EXCL);
      withFile(backup, 'r+', fsyncSync);
      return;
    }
    if (REPLAY.matches(backup) && fingerprintOf(backup) === fingerprint) return;
  }
}

function fingerprintOf(path: string): string {
  return digest(readFileSync(path, 'latin1').replace(RUN_FIELDS, ''));
}
