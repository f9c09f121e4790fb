import { readFileSync } from 'node:fs';
import { parse } from 'yaml';
import { plainText } from '../../../../src/engine/line.js';
import { seeds } from '../../../support/playing.js';
import { measureRace } from './figures.js';
import { withPack } from './night.js';

describe.each(['long-moor', 'old-mill-pond', 'one-more-go'])('%s', (id) => {
  const ruleset = withPack(parse(readFileSync(`examples/packs/${id}.yaml`, 'utf8')));

  test('rewards thought, and asks for it six times a game or more', () => {
    const { best, greedy, asked } = measureRace(ruleset, seeds(12));
    expect(best.score).toBeGreaterThanOrEqual(2 * greedy.score);
    expect(asked.mean).toBeGreaterThanOrEqual(6);
  });

  test('has room for its sky, its scenery and its whole legend in the smallest window', () => {
    const frame = ruleset.start({ seed: '1' }).frame();
    const { board, status } = ruleset.presenter.scene(frame, { columns: 80, rows: 24 });
    const { text, monsters } = ruleset.presenter.rulebook.content;
    const shown = [...board, ...status].map(plainText).join('\n');
    for (const part of [
      'Dawn in',
      text.scenery[0].trim(),
      ...Object.values(monsters).map(({ name }) => `] ${name},`),
    ])
      expect(shown).toContain(part);
  });
});
