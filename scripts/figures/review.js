// Measures the review: npm run figures:review -- MODE [RULES or PACK_ID] [GAMES] [SEED].
// Each game's figures go to standard error.
import { reviewInSteps, reviewOf } from '../../src/bots/analysis/review.js';
import { wilsonInterval } from '../../src/bots/statistics.js';
import { chooseAtRandom, isAvailable, isWalking } from '../../src/engine/choices.js';
import { Rng } from '../../src/engine/rng.js';
import { shippedPacks } from '../../src/storage/packs/shipped-packs.js';
import { botOf, rulesetOf, stepsOf, turnsOf } from '../../test/support/playing.js';

const [mode = 'dungeon', rules = 'deep', games = '30', seed = 'figures'] = process.argv.slice(2);
const pack = shippedPacks().find(({ id }) => id === rules);
const ruleset = pack ? pack.game.configure() : rulesetOf(mode, { rules });
const best = botOf(ruleset, 'best');

/** How often the player chooses at random: in a game with a planted blunder, and in one without. */
const SELDOM = 0.04;
const OFTEN = 0.2;
const BLUNDER = 0.3;
const PAIRS = 50;
const MOST_TRIES = 150;
/** From each point of a curve, the real game is played on with its own dice, and then with this many others. */
const OTHER_DICE = 2;

const sum = (values) => values.reduce((total, value) => total + value, 0);
const cpuSeconds = () => (process.cpuUsage().user + process.cpuUsage().system) / 1e6;
const percent = (share) => (100 * share).toFixed(0);
const row = (...cells) => console.log(`| ${cells.join(' | ')} |`);

// The playouts here share no code with the analysis, and are in games that it never imagined.
function wins(game, choice) {
  if (choice) game.play(choice);
  return Number(([...turnsOf(game, best)].at(-1)?.after ?? game.frame()).status === 'won');
}

function winsImagined(frame, choice, seed) {
  return wins(ruleset.imagine(frame, { seed }), choice);
}

function gainIn(frame, choice, seed) {
  return winsImagined(frame, best(frame), seed) - winsImagined(frame, choice, seed);
}

function measuredCost(frame, choice, seed) {
  return sum(Array.from({ length: PAIRS }, (_, index) => gainIn(frame, choice, `${seed}/${index}`))) / PAIRS;
}

/** Its cost, if that is 30 points or more. It gives up as soon as that looks unlikely. */
function blunderCost(frame, choice, seed) {
  if (winsImagined(frame, choice, seed)) return undefined;
  let gain = 0;
  for (let pairs = 1; pairs <= PAIRS; pairs++) {
    gain += gainIn(frame, choice, `${seed}/${pairs}`);
    if (gain < BLUNDER * pairs - 0.5 * Math.sqrt(pairs)) return undefined;
  }
  return gain >= BLUNDER * PAIRS ? gain / PAIRS : undefined;
}

/** Tries choices in a random order, and takes no hint from the advisor's guesses. Plain steps are left out. */
function findBlunder(steps, seed) {
  const options = steps.flatMap(({ before }) =>
    before.choices
      .filter((choice) => isAvailable(choice) && (choice.detail || !isWalking(before)))
      .filter(({ id }) => !ruleset.advisor.stakesWin(before, id))
      .map(({ id }) => ({ frame: before, choice: id })),
  );
  for (const { frame, choice } of Rng.fromSeed(seed, 'plant').shuffled(options).slice(0, MOST_TRIES)) {
    const cost =
      choice !== best(frame) && blunderCost(frame, choice, `${seed}/plant/${frame.turn}/${choice}`);
    if (cost) return { turn: frame.turn + 1, choice, cost, guess: ruleset.advisor.guessCost(frame, choice) };
  }
  return undefined;
}

function play(seed, randomShare, planted) {
  const game = ruleset.start({ seed });
  const snapshots = [];
  const player = (frame, random) => {
    snapshots.push(game.snapshot());
    if (frame.turn + 1 === planted?.turn) return planted.choice;
    return random() < randomShare ? chooseAtRandom(frame, random) : best(frame);
  };
  return { ruleset, settings: { seed }, steps: [...turnsOf(game, player)], snapshots };
}

function timedReview(game) {
  const start = cpuSeconds();
  const progress = reviewInSteps(game);
  let firstFinding;
  for (;;) {
    const { done, value } = progress.next();
    if (done) return { review: value, seconds: cpuSeconds() - start, firstFinding };
    if (value.review.missteps.length > 0) firstFinding ??= cpuSeconds() - start;
  }
}

/** What is hidden on the present map stays as it really was. The dice, and floors yet to come, are new. */
function withOtherDice(snapshot, seed) {
  return { ...snapshot, settings: { ...snapshot.settings, seed }, rng: Rng.fromSeed(seed, 'play').save() };
}

function pointsOf({ winChance = [] }, { snapshots, settings }) {
  return winChance.slice(0, -1).map(({ turn, chance }) => {
    const others = Array.from({ length: OTHER_DICE }, (_, index) =>
      withOtherDice(snapshots[turn], `${settings.seed}/dice/${turn}/${index}`),
    );
    const results = [snapshots[turn], ...others].map((snapshot) => wins(ruleset.restore(snapshot)));
    return { chance, real: results[0], anyDice: sum(results) / results.length };
  });
}

function measure(index) {
  const gameSeed = `${seed}-${index}`;
  const randomShare = index % 3 === 2 ? OFTEN : SELDOM;
  const planted =
    randomShare === SELDOM ? findBlunder(play(gameSeed, randomShare).steps, gameSeed) : undefined;
  const game = play(gameSeed, randomShare, planted);
  const { review, seconds, firstFinding } = timedReview(game);
  const named = review.missteps.map(({ turn, choice, cost }) => ({
    turn,
    claimed: cost / 100,
    measured: measuredCost(game.steps[turn - 1].before, choice, `${gameSeed}/check/${turn}`),
  }));
  const { grade, luck } = review;
  const result = {
    randomShare,
    planted,
    named,
    grade,
    luck,
    seconds,
    firstFinding,
    points: pointsOf(review, game),
  };
  console.error(JSON.stringify({ seed: gameSeed, ...result }));
  return result;
}

function shareOf(items, passes) {
  const count = items.filter(passes).length;
  return `${count} of ${items.length} (${wilsonInterval(count, items.length).map(percent).join('% to ')}%)`;
}

function medianAndMost(values) {
  const sorted = values.filter(Boolean).toSorted((a, b) => a - b);
  return `${sorted[sorted.length >> 1]?.toFixed(1)} s, at most ${sorted.at(-1)?.toFixed(1)} s`;
}

/** The points of one game are much alike, so the 95% margin counts games, and not points. */
function wonIn(byGame, outcome) {
  const points = byGame.flat();
  const errors = byGame.map((own) => sum(own.map((point) => point[outcome] - point.chance)));
  const margin = (2 * Math.hypot(...errors)) / points.length;
  return `${percent(sum(points.map((point) => point[outcome])) / points.length)}% ± ${percent(margin)}`;
}

function printCalibration(results) {
  row('Stated chance', 'Points', 'Games', 'Mean stated', 'Real game won', 'With other dice too');
  for (let band = 0; band < 5; band++) {
    const byGame = results
      .map(({ points }) => points.filter(({ chance }) => Math.floor(chance * 5) === band))
      .filter((points) => points.length > 0);
    if (byGame.length === 0) continue;
    const chances = byGame.flat().map(({ chance }) => chance);
    const stated = `${percent(sum(chances) / chances.length)}%`;
    const won = ['real', 'anyDice'].map((outcome) => wonIn(byGame, outcome));
    row(`${20 * band} to ${20 * band + 20}%`, chances.length, byGame.length, stated, ...won);
  }
}

const results = Array.from({ length: Number(games) }, (_, index) => measure(index));
const named = results.flatMap((result) => result.named);
const withBlunder = results.filter(({ planted }) => planted);
const isFound = ({ planted, named }) => named.some(({ turn }) => turn === planted.turn);
// A game that follows the advice has nothing to play out but its curve, so the least budget will do.
const byBest = results.map((_, index) => {
  const settings = { seed: `${seed}-best-${index}` };
  return reviewOf({ ruleset, settings, steps: stepsOf(ruleset, settings.seed, 'best') }, 1);
});

row(
  'Named mistakes that gain 10 points or more afresh',
  shareOf(named, ({ measured }) => measured >= 0.1),
);
row(
  'Measured over claimed cost',
  (sum(named.map((m) => m.measured)) / sum(named.map((m) => m.claimed))).toFixed(2),
);
row('Planted blunders found', shareOf(withBlunder, isFound));
row(
  'Of those under 50 points',
  shareOf(
    withBlunder.filter(({ planted }) => planted.cost < 0.5),
    isFound,
  ),
);
row(
  'Games by `best` with any mistake or cost',
  shareOf(byBest, ({ decisionCost }) => decisionCost > 0),
);
row('CPU time of a review', medianAndMost(results.map(({ seconds }) => seconds)));
row('CPU time to the first finding', medianAndMost(results.map(({ firstFinding }) => firstFinding)));
printCalibration(results);
