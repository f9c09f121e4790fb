import { counted, listed } from '../../engine/words.js';
import type { Summary } from './summary.js';

/** What a game has added to the records, in a sentence or none. */
export function newsBetween(before: Summary, after: Summary): string | undefined {
  const feats = after.feats.filter(({ earned }, index) => earned && !before.feats[index]?.earned);
  const harder = after.difficulties.filter(
    ({ beaten, levels }, index) => levels > 1 && beaten > (before.difficulties[index]?.beaten ?? 0),
  );
  const monsters = before.bestiary.remaining - after.bestiary.remaining;
  const { found, remaining } = after.endings;
  const news = [
    ...(feats.length > 0
      ? [`the ${feats.length > 1 ? 'feats' : 'feat'} ${listed(feats.map(({ name }) => `"${name}"`))}`]
      : []),
    ...harder.map(({ beaten }) => `difficulty ${beaten} beaten`),
    ...(remaining < before.endings.remaining
      ? [`ending ${found.length} of ${found.length + remaining}`]
      : []),
    ...(monsters > 0 ? [`${counted(monsters, 'monster')} met`] : []),
  ];
  return news.length > 0 ? `New in your records: ${news.join('; ')}.` : undefined;
}
