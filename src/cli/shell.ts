import { relative } from 'node:path';

/** One word of a POSIX shell command, on one line, that gives `text` exactly. */
export function shellWord(text: string): string {
  if (/^[\w./:@+-]+$/.test(text)) return text;
  if (!/[\p{Cc}\p{Cf}\u2028\u2029]/u.test(text)) return `'${text.replaceAll("'", "'\\''")}'`;
  return `$'${[...Buffer.from(text)].map((byte) => `\\x${byte.toString(16).padStart(2, '0')}`).join('')}'`;
}

/** How to run the game again, going by how it was run this time. */
export function ownCommand(...args: readonly string[]): string {
  const { npm_command: npm, npm_package_name: project } = process.env;
  const [, path = ''] = process.argv;
  let program = path.endsWith('.js') ? `node ${shellWord(relative('.', path))}` : 'monster-quest';
  if (npm === 'exec') program = project === 'monster-quest' ? 'npx .' : 'npx monster-quest';
  if (npm === 'start' && project === 'monster-quest') program = 'npm start --';
  return [program, ...args.map(shellWord)].join(' ');
}
