import type { Species } from '../../engine/chronicle.js';
import { hasRuleSet } from '../adventures.js';
import { type Chronicled, rowsByGame } from './chronicles.js';
import type { GameRecord } from './record-store.js';

/** How often a species was met and beaten under one rule set, and in which settings. */
interface Tally {
  met: number;
  beaten: number;
  readonly settings: Set<string>;
}

/** A rule set's species, with a tally for each one that has been met, by id. */
interface TalliedRuleSet extends Chronicled {
  readonly tallies: ReadonlyMap<string, Tally>;
}

export function bestiaryIn(ruleSets: readonly Chronicled[], records: readonly GameRecord[]) {
  const tallied = ruleSets.map((ruleSet) => ({
    ...ruleSet,
    tallies: talliesOf(records.filter((record) => hasRuleSet(record, ruleSet.game))),
  }));
  const all = rowsByGame(ruleSets, ({ bestiary }) => bestiary);
  const found = all
    .map(({ mode, pack, row }) => ({ ...pageOf(mode, row, tallied), pack }))
    .filter(({ met }) => met > 0);
  return { found, remaining: all.length - found.length };
}

function talliesOf(records: readonly GameRecord[]): Map<string, Tally> {
  const tallies = new Map<string, Tally>();
  for (const { bestiary, setting = '' } of records) {
    for (const { id, met, beaten } of bestiary) {
      const tally = tallies.get(id) ?? { met: 0, beaten: 0, settings: new Set() };
      tally.met += met;
      tally.beaten += beaten;
      tally.settings.add(setting);
      tallies.set(id, tally);
    }
  }
  return tallies;
}

/** It speaks only of the rule sets and the settings that the species was met in. */
function pageOf(mode: string, species: Species, ruleSets: readonly TalliedRuleSet[]) {
  const entries = ruleSets.flatMap(({ game, chronicle, tallies }) => {
    const version = chronicle.bestiary.find(({ id }) => id === species.id);
    const tally = tallies.get(species.id);
    return game.id === mode && version && tally ? { rules: game.rules, version, ...tally } : [];
  });
  const names = entries.flatMap(({ version, settings }) =>
    [...settings].flatMap((setting) => version.names?.find((each) => each.setting === setting)?.name ?? []),
  );
  return {
    id: species.id,
    mode,
    name: [...new Set(names)].join(' / ') || species.name,
    friendly: species.isFriendly === true,
    met: entries.reduce((total, { met }) => total + met, 0),
    beaten: entries.reduce((total, { beaten }) => total + beaten, 0),
    facts: entries.map(({ rules, version }) => ({ rules, text: version.facts })),
  };
}
