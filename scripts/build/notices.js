import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';

const PACKAGE_FOLDER = /^.*node_modules\/(?:@[^/]+\/)?[^/]+/;

/** The licences of the packages that `paths` belong to. Packages with the same text share one copy. */
export function notices(paths) {
  const packagesByText = new Map();
  for (const folder of new Set(paths.flatMap((path) => path.match(PACKAGE_FOLDER) ?? []))) {
    const { name, version, license, author } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
    const file = readdirSync(folder).find((entry) => /^licen[sc]e/i.test(entry));
    const text = file
      ? readFileSync(join(folder, file), 'utf8').replaceAll('\r', '').trim()
      : `By ${author?.name ?? author}, under the ${license} licence.`;
    packagesByText.set(text, [...(packagesByText.get(text) ?? []), `${name} ${version}`]);
  }
  const sections = [...packagesByText].map(([text, names]) => `${names.sort().join('\n')}\n\n${text}\n`);
  return ['Monster Quest bundles these packages.\n', ...sections.sort()].join(`\n${'-'.repeat(40)}\n`);
}
