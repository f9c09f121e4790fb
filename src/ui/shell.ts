import { relative } from 'node:path';
import { printable } from '../engine/words.js';

/** One word of a POSIX shell command, on one line, that gives `text` exactly. */
export function shellWord(text: string): string {
  if (/^[\w./:@+-]+$/.test(text)) return text;
  if (printable(text) === text) return `'${text.replaceAll("'", "'\\''")}'`;
  // dash has no $'...', and $(...) drops the line feeds at the end. One is the third character of IFS.
  const body = text.replace(/\n+$/, '');
  const lineFeeds = `\${IFS#??}`.repeat(text.length - body.length);
  return `"$(printf '${body.replace(/[^\w ]/gu, inOctal)}')${lineFeeds}"`;
}

function inOctal(character: string): string {
  return [...Buffer.from(character)].map((byte) => `\\${byte.toString(8).padStart(3, '0')}`).join('');
}

/** How to run one of the commands on `operand`, going by how the game was run this time. */
export function ownCommand(command: string, operand: string): string {
  return [ownProgram(), command, ...(operand.startsWith('-') ? ['--'] : []), localWord(operand)].join(' ');
}

function ownProgram(): string {
  const { npm_command: npm, npm_package_name: project } = process.env;
  const [, path = ''] = process.argv;
  if (npm === 'exec') return project === 'monster-quest' ? 'npx .' : 'npx monster-quest';
  if (npm === 'start' && project === 'monster-quest') return 'npm start --';
  const isInstalled = !path.endsWith('.js') || path.includes('node_modules');
  return isInstalled ? 'monster-quest' : `node ${localWord(relative('.', path))}`;
}

/** cmd.exe knows only double quotes. */
function localWord(text: string): string {
  if (process.platform !== 'win32') return shellWord(text);
  return /^[\w.:\\-]+$/.test(text) ? text : `"${text}"`;
}
