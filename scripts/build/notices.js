import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;

const HEADING = /^\s*(Copyright (\(c\)|©|\d|[A-Z])|(The )?(MIT|ISC) License).*/gm;

/** The licences of the packages that `paths` belong to. Each keeps its copyright, and shares any terms that are the same. */
export function notices(paths) {
  const packagesByText = new Map();
  for (const folder of new Set(paths.flatMap((path) => path.match(PACKAGE_FOLDER) ?? []))) {
    const { name, version, license, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const file = readdirSync(folder).find((entry) => /^licen[sc]e/i.test(entry));
    const text = file
      ? readFileSync(join(folder, file), 'utf8').replaceAll('\r', '').trim()
      : `By ${author?.name ?? author}, under the ${license} licence.`;
    const heading = [`${name} ${version}`, ...(text.match(HEADING) ?? []).map((line) => line.trim())].join(
      '\n  ',
    );
    const terms = text
      .replace(HEADING, '')
      .trim()
      .replace(/(?<!\n)\n(?!\n)/g, ' ');
    packagesByText.set(terms, [...(packagesByText.get(terms) ?? []), heading]);
  }
  const sections = [...packagesByText].map(([text, names]) => `${names.sort().join('\n')}\n\n${text}\n`);
  return ['Monster Quest bundles these packages.\n', ...sections.sort()].join(`\n${'-'.repeat(40)}\n`);
}
