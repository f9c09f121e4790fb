import { counted, listed } from '../../engine/words.js';
import { builtInAdventure, hasRuleSet, type ShippedPack } from '../adventures.js';
import type { Streak } from '../daily.js';
import { bestiaryIn } from './bestiary.js';
import { type Chronicled, rowsByGame } from './chronicles.js';
import { Progress } from './progress.js';
import type { GameRecord } from './record-store.js';

/** Adds up `records`, which come oldest first. Endings and monsters yet to be found are only counted. */
export function summaryOf(
  ruleSets: readonly Chronicled[],
  records: readonly GameRecord[],
  packs: readonly ShippedPack[] = [],
) {
  const progress = new Progress(records);
  return {
    feats: featsIn(ruleSets, records),
    endings: endingsIn(ruleSets, records),
    bestiary: bestiaryIn(ruleSets, records),
    difficulties: difficultiesIn(ruleSets, progress),
    packs: packsIn(packs, progress),
  };
}

export type Summary = ReturnType<typeof summaryOf>;

/** This is what `records --json` prints, so its fields are fixed. */
export interface Records extends Summary {
  readonly streak: Streak;
}

function featsIn(ruleSets: readonly Chronicled[], records: readonly GameRecord[]) {
  const withFeats = records.filter(({ feats }) => feats.length > 0);
  return ruleSets.flatMap(({ game, chronicle }) =>
    chronicle.feats.map(({ id, name, asks }) => {
      const first = withFeats.find((record) => hasRuleSet(record, game) && record.feats.includes(id));
      return {
        id,
        mode: game.id,
        rules: game.rules,
        name,
        asks,
        earned: first !== undefined,
        date: first?.date ?? null,
      };
    }),
  );
}

function endingsIn(ruleSets: readonly Chronicled[], records: readonly GameRecord[]) {
  const all = rowsByGame(ruleSets, ({ endings }) => endings);
  const withEndings = records.filter(({ ending }) => ending !== undefined);
  const found = all.flatMap(({ mode, pack, row: { id, setting, name } }) => {
    const first = withEndings.find((record) => record.mode === mode && record.ending === id);
    return first ? { id, mode, setting, name, date: first.date, pack } : [];
  });
  return { found, remaining: all.length - found.length };
}

function difficultiesIn(ruleSets: readonly Chronicled[], progress: Progress) {
  return ruleSets
    .filter(({ game, pack }) => game.rules === 'deep' && !pack)
    .map(({ game }) => {
      const { mode, rules, levels } = builtInAdventure(game);
      return { mode, rules, beaten: progress.beatenIn({ mode, rules }), levels };
    });
}

function packsIn(packs: readonly ShippedPack[], progress: Progress) {
  return packs.map((pack) => {
    const { id, mode, rules, name, levels } = pack;
    return { id, mode, rules, name, beaten: progress.beatenIn(pack), levels };
  });
}

/** What a game has added to the records, in a sentence or none. */
export function newsBetween(before: Summary, after: Summary): string | undefined {
  const feats = after.feats.filter(({ earned }, index) => earned && !before.feats[index]?.earned);
  const harder = after.difficulties.filter(
    ({ beaten, levels }, index) => levels > 1 && beaten > (before.difficulties[index]?.beaten ?? 0),
  );
  const packs = after.packs.filter(({ beaten }, index) => beaten > (before.packs[index]?.beaten ?? 0));
  const monsters = before.bestiary.remaining - after.bestiary.remaining;
  const { found, remaining } = after.endings;
  const news = [
    ...(feats.length > 0
      ? [`the ${feats.length > 1 ? 'feats' : 'feat'} ${listed(feats.map(({ name }) => `"${name}"`))}`]
      : []),
    ...harder.map(({ beaten }) => `difficulty ${beaten} beaten`),
    ...packs.map(
      ({ name, beaten, levels }) => `${name} beaten${levels > 1 ? ` at difficulty ${beaten}` : ''}`,
    ),
    ...(remaining < before.endings.remaining
      ? [`ending ${found.length} of ${found.length + remaining}`]
      : []),
    ...(monsters > 0 ? [`${counted(monsters, 'monster')} met`] : []),
  ];
  return news.length > 0 ? `New in your records: ${news.join('; ')}.` : undefined;
}
