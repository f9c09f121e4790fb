import { createPrompt, useEffect } from '@inquirer/core';
import { directionOf } from '../terminal/keys.js';
import { useKey } from '../terminal/prompt.js';
import type { Terminal } from '../terminal/terminal.js';

const keyPrompt = createPrompt<string | undefined, { milliseconds: number | undefined }>(
  ({ milliseconds }, done) => {
    useKey((key) => done(directionOf(key) ?? key.name));
    useEffect(() => {
      const timer = milliseconds === undefined ? undefined : setTimeout(() => done(undefined), milliseconds);
      return () => clearTimeout(timer);
    }, []);
    return '';
  },
);

/** The name of the next key, or of its direction if it walks. Undefined once `milliseconds` have passed. */
export function askKey(terminal: Terminal, milliseconds?: number): Promise<string | undefined> {
  return terminal.ask(keyPrompt, { milliseconds });
}

export function isWayBack(key: string | undefined): boolean {
  return key === 'escape' || key === 'q';
}
