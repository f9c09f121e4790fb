import { existsSync, readFileSync, realpathSync } from 'node:fs';
import { delimiter, join, relative } from 'node:path';
import { printable } from '../engine/words.js';

const NAME = 'monster-quest';
const SCRIPT = `bin/${NAME}.js`;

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

/** The same, for a command with flags. */
export function ownCommandWith(command: string, flags: Readonly<Record<string, string | true>>): string {
  return [ownProgram(), ...[command, ...flagWords(flags)].map(localWord)].join(' ');
}

/** A value that begins with a dash would pass for a flag if it stood alone. */
export function flagWords(flags: Readonly<Record<string, string | true>>): string[] {
  return Object.entries(flags).flatMap(([flag, value]) => {
    if (value === true) return `--${flag}`;
    return value.startsWith('-') ? `--${flag}=${value}` : [`--${flag}`, value];
  });
}

/** npx asks the registry for a name that the project lacks, and this package is not on it. */
export function ownProgram(): string {
  const { npm_command: npm, npm_package_name: project, npm_config_local_prefix: root = '.' } = process.env;
  const [, invoked = ''] = process.argv;
  const script = realPathOf(invoked) ?? invoked;
  const isAt = (...names: string[]) => realPathOf(join(...names)) === script;
  if (npm === 'start' && project === NAME) return 'npm start --';
  if (npm === 'exec' && isAt(SCRIPT)) return 'npx .';
  if (npm === 'exec' && isAt(root, 'node_modules', NAME, SCRIPT)) return `npx ${NAME}`;
  const manager = process.env.npm_config_user_agent?.split('/')[0];
  if (manager === 'yarn' && project === NAME) return 'yarn start';
  if (manager === 'yarn' && isDependency()) return `yarn ${NAME}`;
  // A package manager puts folders of its own on the path, which the player's shell will not have.
  const folders = (process.env.PATH ?? '')
    .split(delimiter)
    .filter((folder) => !((npm || manager) && folder.includes('node_modules')));
  // On Windows the command is no link, but a small script that stands beside the packages.
  if (folders.some((folder) => isAt(folder, NAME) || isAt(folder, 'node_modules', NAME, SCRIPT))) return NAME;
  const near = relative('.', script);
  return `node ${localWord(near.length < script.length ? near : script)}`;
}

/** Whether the project that Yarn is running in has this package. A current Yarn has no node_modules to look in. */
function isDependency(): boolean {
  try {
    const { dependencies, devDependencies } = JSON.parse(
      readFileSync(process.env.npm_package_json ?? 'package.json', 'utf8'),
    );
    return NAME in { ...dependencies, ...devDependencies };
  } catch {
    return false;
  }
}

function realPathOf(path: string): string | undefined {
  return existsSync(path) ? realpathSync(path) : undefined;
}

/** cmd.exe knows only double quotes. */
function localWord(text: string): string {
  if (process.platform !== 'win32') return shellWord(text);
  return /^[\w.:\\-]+$/.test(text) ? text : `"${text}"`;
}
