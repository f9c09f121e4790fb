// Compares the screen's estimates of readiness with what then happens: node scripts/run.js scripts/figures/readiness.js [GAMES]
import { chooseAtRandom } from '../../src/engine/choices.js';
import { plainText } from '../../src/engine/line.js';
import { botOf, rulesetOf, turnsOf } from '../../test/support/playing.js';

const games = Number(process.argv[2] ?? 100);
/** The share of random choices outside boss fights, so that weak parties reach the boss too. */
const SLIPS = 0.1;

const GAMES = {
  dungeon: {
    isBossFight: ({ view }) => view.battle?.breed === 'skeletor',
    estimateAt: (presenter, frame) =>
      presenter
        .pages(frame)[0]
        .lines.map(plainText)
        .join()
        .match(/Estimate: ([^.]+)/)?.[1],
    isWon: (_before, after) => after.status === 'won',
  },
  'hero-quest': {
    isBossFight: ({ view }) => view.battle?.foes[0].boss > 0,
    estimateAt: (presenter, frame) =>
      presenter
        .shortcuts(frame)[0]
        .menu.map(({ detail }) => detail.match(/\((ready|risky|deadly)\)/)?.[1])
        .find(Boolean),
    isWon: (before, after) => after.view.bossesBeaten > before.view.bossesBeaten,
  },
};

for (const [id, { isBossFight, estimateAt, isWon }] of Object.entries(GAMES)) {
  const ruleset = rulesetOf(id, { rules: 'deep' });
  const best = botOf(ruleset, 'best');
  const player = (frame, random) => {
    if (frame.phase === 'challenge') return 'engage';
    return (!isBossFight(frame) && random() < SLIPS ? chooseAtRandom : best)(frame, random);
  };
  const results = {};
  for (let game = 1; game <= games; game++) {
    let estimate;
    for (const { before, after } of turnsOf(ruleset.start({ seed: `ready-${game}` }), player)) {
      if (!isBossFight(before) && isBossFight(after)) estimate = estimateAt(ruleset.presenter, before);
      if (!estimate || !isBossFight(before) || (isBossFight(after) && after.status === 'playing')) continue;
      results[estimate] ??= { fights: 0, won: 0 };
      results[estimate].fights++;
      if (isWon(before, after)) results[estimate].won++;
    }
  }
  console.log(id);
  console.table(results);
}
