import { existsSync, readFileSync, realpathSync, statSync } from 'node:fs';
import { dirname, extname, join, resolve } from 'node:path';

export const OWN_PACKAGE = /^monster-quest(\/|$)/;

const SPECIFIERS = /\b(?:from|import|require)\s*\(?\s*['"`]([^'"`\n]+)['"`]/g;
const EXTENSIONS = ['.ts', '.js', '.mts', '.mjs', '.cts', '.cjs'];

export function isScript(file: string): boolean {
  return EXTENSIONS.includes(extname(file).toLowerCase());
}

export function isTypeScript(file: string): boolean {
  return /\.[cm]?ts$/i.test(file);
}

/** The file's one true path, or undefined if it is no file. */
export function realFile(path: string): string | undefined {
  try {
    return statSync(path).isFile() ? realpathSync(path) : undefined;
  } catch {
    return undefined;
  }
}

export function isFolder(path: string): boolean {
  try {
    return statSync(path).isDirectory();
  } catch {
    return false;
  }
}

/** Editors on Windows may save a script with a byte order mark, or as UTF-16. */
export function sourceOf(file: string): string {
  const bytes = readFileSync(file);
  return bytes.toString(bytes[0] === 0xff && bytes[1] === 0xfe ? 'utf16le' : 'utf8').replace(/^\ufeff/, '');
}

/** The script that a relative import means. As in TypeScript, `./foes` and `./foes.js` may both be `foes.ts`. */
export function scriptImported(specifier: string, importer: string): string | undefined {
  if (!/^\.\.?(\/|$)/.test(specifier)) return undefined;
  const path = resolve(dirname(importer), specifier);
  const candidates = [
    path,
    path.replace(/\.([cm]?)js$/, '.$1ts'),
    ...[path, `${path}/index`].flatMap((stem) => EXTENSIONS.map((extension) => stem + extension)),
  ];
  return candidates.filter(isScript).map(realFile).find(Boolean);
}

/** Node refuses, or warns of, an `export` in a `.js` file unless the nearest package.json allows it. */
function isStrayModule(file: string): boolean {
  if (extname(file) !== '.js' || !/^export\s/m.test(sourceOf(file))) return false;
  for (let folder = dirname(file); ; folder = dirname(folder)) {
    const manifest = join(folder, 'package.json');
    if (existsSync(manifest)) return !/"type"\s*:\s*"module"/.test(sourceOf(manifest));
    if (dirname(folder) === folder) return true;
  }
}

/** Whether `entry`, or a script that it imports, is TypeScript, is a stray module or imports this package. */
export function needsCompiler(entry: string): boolean {
  const files = new Set([entry]);
  for (const file of files) {
    if (isTypeScript(file) || isStrayModule(file)) return true;
    for (const [, specifier = ''] of sourceOf(file).matchAll(SPECIFIERS)) {
      if (OWN_PACKAGE.test(specifier)) return true;
      files.add(scriptImported(specifier, file) ?? file);
    }
  }
  return false;
}
