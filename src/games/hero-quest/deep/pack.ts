import { PackFormat } from '../../../content/pack.js';
import { overruled, settled } from '../classic/content/settling.js';
import { fitsTogether } from './content/fit.js';
import { nightShape } from './content/shape.js';
import type { NightContent, NightTale } from './content/types.js';
import game from './index.js';

function settle(given: NightContent, builtIn: NightContent): NightContent {
  const content = settled(given, builtIn);
  const foes = Object.entries(content.foes);
  const loners = foes.flatMap(([id, { hours }]) => (hours ? [{ foes: [id] as const, hours }] : []));
  return {
    ...content,
    bands: [...content.bands, ...loners],
    foes: Object.fromEntries(foes.map(([id, row]) => [id, { ...row, cycle: row.stages[0].deck }])),
    tales: Object.fromEntries(
      Object.entries(content.tales).map(([id, tale]) => [id, renamed(tale, content, builtIn)]),
    ),
  };
}

/** As with foes and items, a pack's new name for a row comes before the one that a tale had for it. */
function renamed(tale: NightTale, content: NightContent, builtIn: NightContent): NightTale {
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

export default new PackFormat(game, { shape: nightShape.where(fitsTogether), settle });
