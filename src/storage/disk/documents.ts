import { join } from 'node:path';
import { messageOf } from '../../engine/errors.js';
import { listing } from './reading.js';

/** Reads a folder of JSON files. Whatever can't be read gives a message, and stops no other. */
export function readEach<T>(
  folder: string,
  read: (path: string) => T,
): { documents: T[]; problems: string[] } {
  const documents: T[] = [];
  const problems: string[] = [];
  const attempt = (work: () => void) => {
    try {
      work();
    } catch (error) {
      problems.push(messageOf(error));
    }
  };
  attempt(() => {
    for (const name of listing(folder)) {
      if (!name.startsWith('.') && name.endsWith('.json'))
        attempt(() => documents.push(read(join(folder, name))));
    }
  });
  return { documents, problems };
}
