import { PackFormat } from '../../../content/pack.js';
import { overruled, settled } from '../shared/content/settling.js';
import { type DeepContent, type DeepTale, deepShape } from './content/shape.js';
import { warnOfUnusedContent } from './content/unused.js';
import { validate } from './content/validation.js';
import game from './index.js';

function settle(given: DeepContent, builtIn: DeepContent): DeepContent {
  const content = settled(given, builtIn);
  const foes = Object.entries(content.foes);
  const loners = foes.flatMap(([id, { hours }]) => (hours ? [{ foes: [id] as const, hours }] : []));
  return {
    ...content,
    bands: [...content.bands, ...loners],
    tales: Object.fromEntries(
      Object.entries(content.tales).map(([id, tale]) => [id, renamed(tale, content, builtIn)]),
    ),
  };
}

/** As with foes and items, a pack's new name for a row comes before the one that a tale had for it. */
function renamed(tale: DeepTale, content: DeepContent, builtIn: DeepContent): DeepTale {
  const isLeft = (id: string) =>
    Object.values(builtIn.tales).some(({ names }) => names[id] === tale.names[id]);
  const tables = ['callings', 'skills', 'perks', 'quirks'] as const;
  const changed = tables.map((table) => overruled(content[table], builtIn[table], 'name', isLeft));
  return {
    ...tale,
    names: Object.assign(
      {},
      tale.names,
      ...changed,
      overruled(content.moves, builtIn.moves, 'label', isLeft),
    ),
  };
}

export default new PackFormat(game, { shape: deepShape.where(validate).where(warnOfUnusedContent), settle });
