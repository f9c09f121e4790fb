/** The model tells apart win chances that are 5 points apart. None is quite 0 or 1, since nothing is certain. */
const TOP = 20;
export const CHANCES = Array.from({ length: TOP + 1 }, (_, level) => 0.005 + (0.99 * level) / TOP);

/** How likely each of CHANCES is. */
export type Distribution = readonly number[];

/** For each of CHANCES, what it may become. These are the model's beliefs before any playout. */
export type Transition = readonly Distribution[];

/** About this many turns pass between small changes of luck, and between large ones. */
const TURNS_TO_DRIFT = 12;
const TURNS_TO_JUMP = 250;

/** A choice with this guessed cost, in points, is as likely as not to be a small mistake, or a large one. */
const SMALL_MISTAKE_COST = 3;
const LARGE_MISTAKE_COST = 90;

/** Luck moves a chance up or down, but on average leaves it where it was. */
export function luckOver(turns: number): Transition {
  return CHANCES.map((chance, level) => {
    const drift = mix(0.5, exactly(level - 1), exactly(level + 1));
    const jump = mix(chance, towards(TOP, level), towards(0, level));
    const smallChange = mix(share(turns, TURNS_TO_DRIFT) * uncertaintyAt(chance), drift, exactly(level));
    return mix(share(turns, TURNS_TO_JUMP), jump, smallChange);
  });
}

/** Choices that differ from the advice. They tend to lower the chance, though the advice is not always right. */
export function choicesCosting(guess: number): Transition {
  return CHANCES.map((chance, level) => {
    const smallMistake = mix(0.75, between(level - 2, level - 1), exactly(level + 1));
    const smallChange = mix(
      share(guess, SMALL_MISTAKE_COST) * uncertaintyAt(chance),
      smallMistake,
      exactly(level),
    );
    return mix(share(guess, LARGE_MISTAKE_COST), towards(0, level), smallChange);
  });
}

/** For the start of a game and for a staked win, after which the chance may be anything. */
export function anyChange(): Transition {
  const anywhere = mix(0.5, towards(TOP, 0), towards(0, TOP));
  return CHANCES.map(() => anywhere);
}

/** 1 for an even game, and near 0 for one that is all but decided, which small things no longer move. */
function uncertaintyAt(chance: number): number {
  return 4 * chance * (1 - chance);
}

/** Grows from 0 towards 1, and is a half when `amount` is `half`. */
function share(amount: number, half: number): number {
  return amount / (amount + half);
}

/** Any part of the way to `end`, and quite often all of it. */
function towards(end: number, level: number): Distribution {
  return mix(0.25, exactly(end), between(Math.min(end, level), Math.max(end, level)));
}

function exactly(level: number): Distribution {
  return between(level, level);
}

function between(first: number, last: number): Distribution {
  const within = (level: number) => Math.max(0, Math.min(TOP, level));
  const [low, high] = [within(first), within(last)];
  return CHANCES.map((_, level) => (level >= low && level <= high ? 1 / (high - low + 1) : 0));
}

function mix(weight: number, these: Distribution, others: Distribution): Distribution {
  return these.map((each, level) => weight * each + (1 - weight) * (others[level] ?? 0));
}
