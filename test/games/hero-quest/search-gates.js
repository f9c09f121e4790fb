// Searches for ways past each boss, and prints what it finds for gates.test.ts to judge.
import { Rng } from '../../../src/engine/rng.js';
import { BossSearch } from '../../../src/games/hero-quest/classic/advice/gates/search.js';
import { countOf } from '../../../src/games/hero-quest/shared/rules/wares.js';
import { fullBags, outfits } from './outfits.js';
import { best, plainFighter } from './players.js';
import { BOSSES, bossBattle, engaged, kitFor, LEVELS, rulebook } from './scenes.js';

const search = new BossSearch(rulebook);

/** The outfits, if any, in which a boss can be beaten. The hero always has the story's one ally. */
function winners(boss, level, { outfit: isOutfitTried = () => true, bag: isBagTried = () => true, changes }) {
  const beaten = BOSSES.indexOf(boss);
  const tried = outfits(beaten).filter(isOutfitTried);
  if (tried.length === 0) throw new Error(`No outfit was tried against the ${boss}.`);
  return tried.filter((outfit) => {
    const bags = fullBags(outfit, beaten).filter(isBagTried);
    return search.canWin(
      bags.map((bag) => bossBattle(boss, [...outfit, ...bag], level, ['free-companion'])),
      changes,
    );
  });
}

const without = (ware) => (outfit) => !outfit.includes(ware);
const sixAtMost = (bag) => countOf(bag, 'super-potion') <= 6;
const isQuick = (outfit) => outfit.includes('battle-axe') && outfit.includes('sandals');

// A killing blow leaves the hero no better off than the plain blow it replaces, since a Phoenix Down kept
// is as good as one spent. Without them the last boss is weaker, and its moves don't depend on its health.
const MERCIFUL = { killingBlows: 0 };

const gatesAt = (level) => ({
  fewPotions: winners('giant', level, { bag: sixAtMost }),
  noShortSword: winners('duellist', level, { outfit: without('short-sword') }),
  noLongSword: winners('flier', level, { outfit: without('long-sword') }),
  noAxeOrSandals: winners('sleeper', level, { outfit: (wares) => !isQuick(wares), changes: MERCIFUL }),
  noBreastplate: winners('sleeper', level, {
    outfit: (wares) => isQuick(wares) && !wares.includes('breastplate'),
    changes: MERCIFUL,
  }),
  revivals: search.fewestRevivals(bossBattle('sleeper', kitFor('sleeper'), level)),
});

const barefoot = kitFor('sleeper').filter((ware) => ware !== 'sandals');
const weakened = {
  fewPotions: winners('giant', 1, { bag: sixAtMost, changes: { health: 500 } }),
  noShortSword: winners('duellist', 1, { outfit: without('short-sword'), changes: { armour: 20 } }),
  winsBarefoot: search.canWin([bossBattle('sleeper', barefoot)], { ...MERCIFUL, health: 700 }),
  revivals: search.fewestRevivals(bossBattle('sleeper', kitFor('sleeper')), { armour: 0 }),
};

const FIGHTS = 30;

function winRatesByLevel(boss, player) {
  const luck = Rng.fromSeed(boss, 'fights');
  return LEVELS.map((level) => {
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
    return wins / FIGHTS;
  });
}

const byBoss = (measure) => Object.fromEntries(BOSSES.map((boss) => [boss, measure(boss)]));

console.log(
  JSON.stringify({
    gates: LEVELS.map(gatesAt),
    weakened,
    winsWithKit: byBoss((boss) => search.canWin([bossBattle(boss, kitFor(boss))])),
    winRates: {
      'sensible play': byBoss((boss) => winRatesByLevel(boss, best)),
      'only fighting and drinking': byBoss((boss) => winRatesByLevel(boss, plainFighter)),
    },
  }),
);
