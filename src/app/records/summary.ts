import type { Streak } from '../daily.js';
import { type Chronicled, isOf } from './chronicles.js';
import type { GameRecord } from './record-store.js';

/** The records of many games added together, with nothing in it that has yet to be found. `records` come oldest first. */
export function summaryOf(ruleSets: readonly Chronicled[], records: readonly GameRecord[]) {
  return {
    feats: featsIn(ruleSets, records),
    endings: endingsIn(ruleSets, records),
    bestiary: bestiaryIn(ruleSets, records),
    difficulties: difficultiesIn(ruleSets, records),
  };
}

export type Summary = ReturnType<typeof summaryOf>;

/** This is what `records --json` prints, so its fields are fixed. */
export interface Records extends Summary {
  readonly streak: Streak;
}

function featsIn(ruleSets: readonly Chronicled[], records: readonly GameRecord[]) {
  return ruleSets.flatMap(({ game, chronicle }) =>
    chronicle.feats.map(({ id, name, asks }) => {
      const first = records.find((record) => isOf(game, record) && record.feats.includes(id));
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
  const all = shared(ruleSets, ({ endings }) => endings);
  const found = all.flatMap(({ mode, row: { id, setting, name } }) => {
    const first = records.find((record) => record.mode === mode && record.ending === id);
    return first ? { id, mode, setting, name, date: first.date } : [];
  });
  return { found, remaining: all.length - found.length };
}

function bestiaryIn(ruleSets: readonly Chronicled[], records: readonly GameRecord[]) {
  const all = shared(ruleSets, ({ bestiary }) => bestiary);
  const found = all.flatMap(({ mode, row: { id, name, isFriendly = false } }) => {
    const meetings = records.flatMap((record) =>
      record.mode === mode
        ? record.bestiary.flatMap((times) => (times.id === id ? { record, ...times } : []))
        : [],
    );
    if (meetings.length === 0) return [];
    // Only the rule sets and the settings that it was met in may speak of it.
    const pages = ruleSets.flatMap(({ game, chronicle }) => {
      const species = chronicle.bestiary.find((other) => other.id === id);
      const settings = meetings.flatMap(({ record }) => (isOf(game, record) ? [record.setting ?? ''] : []));
      if (!species || settings.length === 0) return [];
      return {
        rules: game.rules,
        facts: species.facts,
        names: settings.flatMap((setting) => species.names?.get(setting) ?? []),
      };
    });
    const total = (count: 'met' | 'beaten') => meetings.reduce((sum, times) => sum + times[count], 0);
    return {
      id,
      mode,
      name: [...new Set(pages.flatMap(({ names }) => names))].join(' / ') || name,
      friendly: isFriendly,
      met: total('met'),
      beaten: total('beaten'),
      facts: pages.map(({ rules, facts }) => ({ rules, text: facts })),
    };
  });
  return { found, remaining: all.length - found.length };
}

function difficultiesIn(ruleSets: readonly Chronicled[], records: readonly GameRecord[]) {
  return ruleSets
    .filter(({ game }) => game.rules === 'deep')
    .map(({ game }) => ({
      mode: game.id,
      rules: game.rules,
      beaten: records.reduce(
        (most, record) => (isOf(game, record) ? Math.max(most, record.difficultyBeaten) : most),
        0,
      ),
      levels: game.options.find(({ name }) => name === 'difficulty')?.values?.length ?? 1,
    }));
}

/** Each game's rows, with those that its rule sets share given once. */
function shared<Row extends { readonly id: string }>(
  ruleSets: readonly Chronicled[],
  rowsOf: (chronicle: Chronicled['chronicle']) => readonly Row[],
): { mode: string; row: Row }[] {
  const all = ruleSets.flatMap(({ game, chronicle }) =>
    rowsOf(chronicle).map((row) => ({ mode: game.id, row })),
  );
  return all.filter((one) => one === all.find(({ mode, row }) => mode === one.mode && row.id === one.row.id));
}
