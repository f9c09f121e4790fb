/** What users can import, by its name in dist/, with its module in src/. package.json's `exports` lists the same. */
export const ENTRIES = { index: 'index', kit: 'kit', testing: 'testing' };
