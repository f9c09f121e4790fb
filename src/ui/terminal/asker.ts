import { PassThrough, Writable } from 'node:stream';
import { setImmediate } from 'node:timers/promises';
import { createPromptModule } from 'inquirer';
import type { Key } from './keys.js';
import { type MenuAnswer, type MenuQuestion, menuPrompt, type TextQuestion, textPrompt } from './prompts.js';

type Questions = { menu: MenuQuestion; text: TextQuestion };

export type KeySource = () => Promise<Key>;

export function askMenu(question: MenuQuestion, keys: KeySource): Promise<MenuAnswer> {
  return ask(keys, (prompt) => prompt<{ answer: MenuAnswer }>({ ...question, type: 'menu', name: 'answer' }));
}

export function askText(question: TextQuestion, keys: KeySource): Promise<string | null> {
  return ask(keys, (prompt) =>
    prompt<{ answer: string | null }>({ ...question, type: 'text', name: 'answer' }),
  );
}

/**
 * Runs one inquirer prompt on streams of its own, and hands it keys one at a time. Left to read the
 * terminal, a prompt would swallow the keys that were typed for whatever follows it.
 */
async function ask<T>(
  keys: KeySource,
  begin: (prompt: ReturnType<typeof createPromptModule<Questions>>) => Promise<{ answer: T }>,
): Promise<T> {
  const input = new PassThrough();
  const output = new Writable({ write: (_chunk, _encoding, written) => written() });
  const abandon = new AbortController();
  const prompt = createPromptModule<Questions>({ input, output, signal: abandon.signal });
  const answered = begin(prompt.registerPrompt('menu', menuPrompt).registerPrompt('text', textPrompt));
  let settled = false;
  const settle = () => {
    settled = true;
  };
  answered.then(settle, settle);
  try {
    for (await setImmediate(); !settled; await setImmediate()) {
      const { name, text } = await keys();
      input.emit('keypress', text, { name, sequence: text });
    }
  } catch (error) {
    abandon.abort();
    throw error;
  }
  return (await answered).answer;
}
