// Compares the screen's estimates of readiness with what then happens: npm run figures:readiness -- [GAMES] [PACK_ID...]
import { chooseAtRandom } from '../../src/engine/choices.js';
import { plainText } from '../../src/engine/line.js';
import { shippedPacks } from '../../src/storage/packs/shipped-packs.js';
import { botOf, gameNamed, turnsOf } from '../../test/support/playing.js';

const [games = 100, ...packIds] = process.argv.slice(2);
/** The share of random choices outside boss fights, so that weak parties reach the boss too. */
const RANDOM_SHARE = 0.1;

const GAMES = {
  dungeon: {
    fightsBoss: (view, content) => view.battle?.breed === (view.boss ?? content.boss.id),
    estimateAt: (presenter, frame) =>
      presenter
        .pages(frame)
        .flatMap(({ lines }) => lines.map(plainText))
        .join()
        .match(/Estimate: ([^.]+)/)?.[1],
    isWon: (_before, after) => after.status === 'won',
  },
  'hero-quest': {
    fightsBoss: (view) => view.battle?.foes[0].boss > 0,
    estimateAt: (presenter, frame) =>
      presenter
        .shortcuts(frame)[0]
        .menu.map(({ detail }) => detail.match(/\((ready|risky|deadly)\)/)?.[1])
        .find(Boolean),
    isWon: (before, after) => after.view.bossesBeaten > before.view.bossesBeaten,
  },
};

const packs = shippedPacks().filter(({ id }) => packIds.includes(id));
const builtIn = Object.keys(GAMES).map((id) => gameNamed(id, 'deep'));

for (const definition of packs.length > 0 ? packs.map(({ game }) => game) : builtIn) {
  const ruleset = definition.configure();
  const { fightsBoss, estimateAt, isWon } = GAMES[ruleset.id];
  const isBossFight = ({ view }) => fightsBoss(view, definition.content);
  const best = botOf(ruleset, 'best');
  const player = (frame, random) => {
    if (frame.phase === 'challenge') return 'engage';
    return (!isBossFight(frame) && random() < RANDOM_SHARE ? chooseAtRandom : best)(frame, random);
  };
  const results = {};
  for (let game = 1; game <= Number(games); game++) {
    let estimate;
    for (const { before, after } of turnsOf(ruleset.start({ seed: `ready-${game}` }), player)) {
      if (!isBossFight(before) && isBossFight(after)) estimate = estimateAt(ruleset.presenter, before);
      if (!estimate || !isBossFight(before) || (isBossFight(after) && after.status === 'playing')) continue;
      results[estimate] ??= { fights: 0, won: 0 };
      results[estimate].fights++;
      if (isWon(before, after)) results[estimate].won++;
    }
  }
  console.log(ruleset.title);
  console.table(results);
}
