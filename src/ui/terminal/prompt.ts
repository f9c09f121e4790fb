import { PassThrough, Writable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { type createPrompt, useKeypress } from '@inquirer/core';
import type { Key } from './keys.js';

/** What inquirer's `createPrompt` makes. */
export type Prompt<Answer, Config> = ReturnType<typeof createPrompt<Answer, Config>>;

type KeypressHandler = Parameters<typeof useKeypress>[0];
type Keypress = Parameters<KeypressHandler>[0] & { readonly key: Key };
/** inquirer's own type leaves out the cursor. */
type Readline = Parameters<KeypressHandler>[1] & { readonly cursor: number };

export interface KeySource {
  /** Returns once there may be a key to take. */
  wait(): Promise<void>;
  take(): Key | undefined;
}

/** So wide that inquirer never wraps a row: what it is given already fits. */
const COLUMNS = 10_000;
/** readline's keys for editing a line. Its others would close it, or stop the process. */
const EDITING_KEY = /^ctrl-([abefkuw])$/;

/**
 * Runs an inquirer prompt on streams of its own. It is handed keys one at a time, since left to read the
 * terminal it would swallow those typed for whatever follows. It draws through the Terminal's canvas.
 */
export async function runPrompt<Answer, Config>(
  prompt: Prompt<Answer, Config>,
  config: Config,
  keys: KeySource,
): Promise<Answer> {
  const input = new PassThrough();
  const output = new Writable({ write: (_text, _encoding, written) => written() });
  Object.assign(output, { columns: COLUMNS });
  const controller = new AbortController();
  const answer = prompt(config, { input, output, signal: controller.signal });
  let isOpen = true;
  const closed = Promise.allSettled([answer]).then(() => {
    isOpen = false;
  });
  try {
    while (isOpen) {
      await Promise.race([closed, keys.wait()]);
      const key = isOpen ? keys.take() : undefined;
      if (!key) continue;
      input.emit('keypress', key.text, keypressOf(key));
      // If that key answered the prompt, it closes before the event loop turns, and the next key stays queued.
      await Promise.race([closed, setImmediate()]);
    }
  } catch (interruption) {
    controller.abort();
    await closed;
    throw interruption;
  }
  return answer;
}

/** inquirer's `useKeypress`, for a prompt that `runPrompt` runs. */
export function useKey(handler: (key: Key, readline: Readline) => void): void {
  useKeypress((keypress, readline) => handler((keypress as Keypress).key, readline as Readline));
}

function keypressOf(key: Key): Keypress {
  const letter = EDITING_KEY.exec(key.name)?.[1];
  return { name: letter ?? key.name, ctrl: letter !== undefined, shift: false, key };
}
