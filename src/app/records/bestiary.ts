import type { Species } from '../../engine/chronicle.js';
import { type Chronicled, isOf, rowsByGame } from './chronicles.js';
import type { GameRecord } from './record-store.js';

export function bestiaryIn(ruleSets: readonly Chronicled[], records: readonly GameRecord[]) {
  const all = rowsByGame(ruleSets, ({ bestiary }) => bestiary);
  const found = all.flatMap(({ mode, row }) => {
    const witnesses = records.filter((record) => record.mode === mode && meetingsIn(record, row).length > 0);
    return witnesses.length > 0 ? pageOf(mode, row, witnesses, ruleSets) : [];
  });
  return { found, remaining: all.length - found.length };
}

function meetingsIn({ bestiary }: GameRecord, species: Species) {
  return bestiary.filter(({ id }) => id === species.id);
}

/** It speaks only of the rule sets and the settings that the species was met in. */
function pageOf(
  mode: string,
  species: Species,
  witnesses: readonly GameRecord[],
  ruleSets: readonly Chronicled[],
) {
  const entries = ruleSets.flatMap(({ game, chronicle }) => {
    const told = chronicle.bestiary.find(({ id }) => id === species.id);
    const own = witnesses.filter((record) => isOf(game, record));
    return told && own.length > 0 ? { rules: game.rules, told, own } : [];
  });
  const names = entries.flatMap(({ told, own }) =>
    own.flatMap(({ setting = '' }) => told.names?.get(setting) ?? []),
  );
  const meetings = witnesses.flatMap((record) => meetingsIn(record, species));
  return {
    id: species.id,
    mode,
    name: [...new Set(names)].join(' / ') || species.name,
    friendly: species.isFriendly === true,
    met: meetings.reduce((total, { met }) => total + met, 0),
    beaten: meetings.reduce((total, { beaten }) => total + beaten, 0),
    facts: entries.map(({ rules, told }) => ({ rules, text: told.facts })),
  };
}
