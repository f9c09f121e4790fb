import { Effects } from '../../../src/entities/effect.js';
import { priceOf } from '../../../src/games/hero-quest/shared/rules/wares.js';
import { resultsOf } from './in-plain-node.js';
import { BOSSES, LEVELS, rulebook, times } from './scenes.js';

const { gates, weakened, winsWithKit, winRates } = resultsOf('search-gates.js');

describe.each(LEVELS)('at level %i, with the best luck', (level) => {
  const winners = gates[level - 1];

  test('the first boss cannot be beaten with six Super Potions or fewer', () => {
    expect(winners.fewPotions).toEqual([]);
  });

  test('the second cannot be beaten without the short sword, nor the third without the long sword', () => {
    expect(winners.noShortSword).toEqual([]);
    expect(winners.noLongSword).toEqual([]);
  });

  test('the last cannot be beaten without the axe, or without the sandals', () => {
    expect(winners.noAxeOrSandals).toEqual([]);
  });

  test('the last cannot be beaten without the breastplate', () => {
    expect(winners.noBreastplate).toEqual([]);
  });

  // The two tests above leave only one outfit.
  test('every win over the last uses three Phoenix Downs', () => {
    expect(winners.revivals).toBe(3);
  });
});

describe('the search can find a win', () => {
  test.each(BOSSES)('over the %s, with the kit', (boss) => {
    expect(winsWithKit[boss]).toBe(true);
  });

  test('over a weakened boss, without the kit', () => {
    expect(weakened.fewPotions).toEqual([['dagger', 'satchel']]);
    expect(weakened.noShortSword).not.toEqual([]);
    expect(weakened.winsBarefoot).toBe(true);
    expect(weakened.revivals).toBeLessThan(3);
  });
});

describe('what can be owned', () => {
  const { foes } = rulebook.content;

  test('no boss drops anything that the store would not then sell', () => {
    for (const { rank, row } of rulebook.bosses) {
      for (const item of row.drops ?? []) expect(rulebook.items.get(item).isOnSaleAfter(rank)).toBe(true);
    }
  });

  test.each([1, 2, 3])("boss %i's gold covers all that it unlocks, even after the pledged share", (rank) => {
    const unlocked = rulebook.stock.filter(({ row }) => row.after === rank);
    const pledged = new Effects([rulebook.decisions.get('pledge-share')]);
    expect(unlocked.some(({ row }) => row.kind !== 'supply')).toBe(true);
    expect(pledged.apply('hoard', foes[BOSSES[rank - 1]].gold)).toBeGreaterThanOrEqual(priceOf(unlocked));
  });

  test('the second and third bosses drop three Phoenix Downs between them', () => {
    const drops = [...foes.duellist.drops, ...foes.flier.drops];
    expect(drops.filter((item) => item === 'phoenix-down')).toEqual(times(3, 'phoenix-down'));
  });
});

describe.each(['sensible play', 'only fighting and drinking'])('with the kit and %s', (player) => {
  test.each(BOSSES)('the %s falls at least 90%% of the time at every level', (boss) => {
    expect(winRates[player][boss].map((rate) => rate >= 0.9)).toEqual(LEVELS.map(() => true));
  });
});
