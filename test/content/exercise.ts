import { frameFaults } from '../../src/authoring/conformance/frames.js';
import { reviewOf } from '../../src/bots/analysis/review.js';
import { canChoose } from '../../src/engine/choices.js';
import { plainText } from '../../src/engine/line.js';
import { Rng } from '../../src/engine/rng.js';
import { validated } from '../../src/engine/schema.js';

const WINDOW = { columns: 80, rows: 24 };

/** Plays a game by hints and by chance, and throws if anything that a player would ask of it goes wrong. */
export function exercise(ruleset, seed, { turns, whim = 0.2, onTurn = () => {} }) {
  const { advisor, presenter } = ruleset;
  const rng = Rng.fromSeed(seed, 'bot');
  const random = advisor.bots().at(-1);
  const game = ruleset.start({ seed });
  const steps = [];
  for (let before = game.frame(), last; ; before = game.frame()) {
    const keys = before.choices.flatMap(({ hotkey }) => hotkey ?? []);
    const [fault] = [
      ...frameFaults(before),
      ...(new Set(keys).size < keys.length ? ['Two choices share a key'] : []),
    ];
    if (fault) throw new Error(fault);
    validated(ruleset.frameSchema, before, 'The Frame');
    const hint = before.status === 'playing' ? advisor.hint(before) : undefined;
    if (hint && !canChoose(before, hint.choice)) throw new Error(`The hint ${hint.choice} can't be taken`);
    refuseGarble(hint?.reason, before.choices);
    if (before.phase !== last?.phase || before.turn % 10 === 0) {
      ruleset.restore(JSON.parse(JSON.stringify(game.snapshot())));
      refuseGarble(
        presenter.scene(before, WINDOW),
        presenter.transcript(before).map(plainText),
        presenter.describe(before),
      );
      refuseGarble(
        presenter.rules(before),
        presenter.pages(before),
        last && presenter.animate(last, before, WINDOW),
      );
    }
    onTurn(before);
    if (!hint || before.turn >= turns) break;
    const choice = rng.happens(whim) ? random.choose(before, () => rng.fraction()) : hint.choice;
    if (choice !== hint.choice)
      refuseGarble(
        advisor.describePosition(before),
        advisor.describeChoice(before, choice),
        String(advisor.guessCost(before, choice)),
      );
    game.play(choice);
    steps.push({ before, choice, after: game.frame() });
    last = before;
  }
  refuseGarble(reviewOf({ ruleset, settings: { seed }, steps }, 1));
  return game.frame();
}

function refuseGarble(...shown) {
  const garble = JSON.stringify(shown).match(/.{0,60}(undefined|NaN|Infinity|\[object).{0,30}/);
  if (garble) throw new Error(`Garbled: ${garble[0]}`);
}
