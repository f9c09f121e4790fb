import { Rng } from '../../../src/engine/rng.js';
import { BOSS_TABLE } from '../../../src/games/hero-quest/battle/bestiary.js';
import { BOSSES, WARES } from '../../../src/games/hero-quest/ids.js';
import { countOf, isSupply, priceOf, STOCK } from '../../../src/games/hero-quest/items.js';
import { BOONS } from '../../../src/games/hero-quest/story/decisions.js';
import { best, plainFighter } from './players.js';
import { bossBattle, engaged, kitFor, LEVELS, times } from './scenes.js';
import { canWin, fewestRevivals, fullBags, outfits } from './search.js';

/** The outfits, if any, in which a boss can be beaten. The hero always has the story's one ally. */
function winners(boss, level, { outfit: isOutfitTried = () => true, bag: isBagTried = () => true, changes }) {
  const beaten = BOSSES.indexOf(boss);
  const tried = outfits(beaten).filter(isOutfitTried);
  expect(tried.length).toBeGreaterThan(0);
  return tried.filter((outfit) => {
    const battles = fullBags(outfit, beaten)
      .filter(isBagTried)
      .map((bag) => bossBattle(boss, [...outfit, ...bag], level));
    for (const { hero } of battles) hero.companion = true;
    return canWin(battles, changes);
  });
}

const without = (ware) => (outfit) => !outfit.includes(ware);
const sixAtMost = (bag) => countOf(bag, 'super-potion') <= 6;

// A killing blow leaves the hero no better off than the plain blow it replaces, since a Phoenix Down kept
// is as good as one spent. Without them the last boss is weaker, and its moves don't depend on its health.
const MERCIFUL = { killingBlows: 0 };

describe.each(LEVELS)('at level %i, with the best luck', (level) => {
  test('the first boss cannot be beaten with six Super Potions or fewer', () => {
    expect(winners('giant', level, { bag: sixAtMost })).toEqual([]);
  });

  test('the second cannot be beaten without the short sword, nor the third without the long sword', () => {
    expect(winners('duellist', level, { outfit: without('short-sword') })).toEqual([]);
    expect(winners('flier', level, { outfit: without('long-sword') })).toEqual([]);
  });

  test('the last cannot be beaten without the axe, or without the sandals', () => {
    const outfit = (wares) => !wares.includes('battle-axe') || !wares.includes('sandals');
    expect(winners('sleeper', level, { outfit, changes: MERCIFUL })).toEqual([]);
  });

  test('the last cannot be beaten without the breastplate', () => {
    const outfit = (wares) =>
      wares.includes('battle-axe') && wares.includes('sandals') && !wares.includes('breastplate');
    expect(winners('sleeper', level, { outfit, changes: MERCIFUL })).toEqual([]);
  });

  // The two tests above leave only this outfit.
  test('every win over the last uses three Phoenix Downs', () => {
    expect(fewestRevivals(bossBattle('sleeper', kitFor('sleeper'), level))).toBe(3);
  });
});

describe('the search can find a win', () => {
  test.each(BOSSES)('over the %s, with the kit', (boss) => {
    expect(canWin([bossBattle(boss, kitFor(boss))])).toBe(true);
  });

  test('over a weakened boss, without the kit', () => {
    expect(winners('giant', 1, { bag: sixAtMost, changes: { health: 500 } })).toEqual([
      ['dagger', 'satchel'],
    ]);
    const thinSkinned = { outfit: without('short-sword'), changes: { armour: 20 } };
    expect(winners('duellist', 1, thinSkinned)).not.toEqual([]);
    const barefoot = kitFor('sleeper').filter((ware) => ware !== 'sandals');
    expect(canWin([bossBattle('sleeper', barefoot)], { ...MERCIFUL, health: 700 })).toBe(true);
    expect(fewestRevivals(bossBattle('sleeper', kitFor('sleeper')), { armour: 0 })).toBeLessThan(3);
  });
});

describe('what can be owned', () => {
  test('no boss drops anything that the store would not then sell', () => {
    for (const [index, boss] of BOSSES.entries()) {
      for (const item of BOSS_TABLE[boss].drops) expect(STOCK[item].after).toBeLessThanOrEqual(index + 1);
    }
  });

  test.each([1, 2, 3])("boss %i's gold covers all that it unlocks, even after the pledged share", (rank) => {
    const unlocked = WARES.filter((ware) => STOCK[ware].after === rank);
    expect(unlocked.some((ware) => !isSupply(ware))).toBe(true);
    expect(BOSS_TABLE[BOSSES[rank - 1]].gold - BOONS.share).toBeGreaterThanOrEqual(priceOf(unlocked));
  });

  test('the second and third bosses drop three Phoenix Downs between them', () => {
    const drops = [...BOSS_TABLE.duellist.drops, ...BOSS_TABLE.flier.drops];
    expect(drops.filter((item) => item === 'phoenix-down')).toEqual(times(3, 'phoenix-down'));
  });
});

describe.each([
  ['sensible play', best],
  ['only fighting and drinking', plainFighter],
])('with the kit and %s', (_, player) => {
  const FIGHTS = 30;

  test.each(BOSSES)('the %s falls at least 90%% of the time at every level', (boss) => {
    const luck = Rng.fromSeed(boss, 'fights');
    for (const level of LEVELS) {
      let wins = 0;
      for (let fight = 0; fight < FIGHTS; fight++) {
        const game = engaged(boss, kitFor(boss), luck, { level });
        let frame = game.frame();
        while (frame.phase === 'battle') {
          game.play(player(frame));
          frame = game.frame();
        }
        if (frame.view.bossesBeaten > BOSSES.indexOf(boss)) wins++;
      }
      expect(wins / FIGHTS).toBeGreaterThanOrEqual(0.9);
    }
  });
});
