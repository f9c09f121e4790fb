import { homedir, userInfo } from 'node:os';
import { isAbsolute, join } from 'node:path';
import { InputError } from '../engine/errors.js';
import { ifPossible } from './disk/faults.js';

const NAME = 'monster-quest';

/** Where the platform keeps a program's data. The home folder is asked for last, as there may be none. */
export function dataFolder(env = process.env, platform = process.platform): string {
  if (env.MONSTER_QUEST_HOME) return env.MONSTER_QUEST_HOME;
  if (platform === 'win32') return join(env.LOCALAPPDATA || inHome('AppData', 'Local'), NAME, 'Data');
  if (platform === 'darwin') return inHome('Library', 'Application Support', NAME);
  // The XDG specification has a relative path ignored.
  const { XDG_DATA_HOME: shared = '' } = env;
  return isAbsolute(shared) ? join(shared, NAME) : inHome('.local', 'share', NAME);
}

function inHome(...names: string[]): string {
  const home = ifPossible(homedir) || ifPossible(() => userInfo().homedir);
  if (home) return join(home, ...names);
  throw new InputError('There is no home folder to keep games in. Set MONSTER_QUEST_HOME to a folder.');
}
