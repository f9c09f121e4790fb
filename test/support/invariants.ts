/** What is wrong with a Frame of any game: nothing, if it is sound. */
export function frameFaults({ status, phase, choices, events, view, outcome }) {
  const over = status !== 'playing';
  const ids = choices.map(({ id }) => id);
  const parts = outcome?.scoreParts.reduce((total, { points }) => total + points, 0);
  return Object.entries({
    'the phase is "over" exactly when the game is': over === (phase === 'over'),
    'a game that goes on has an available choice': over || choices.some(({ unavailable }) => !unavailable),
    'a finished game has no choices': !over || choices.length === 0,
    'no two choices share an id': new Set(ids).size === ids.length,
    'chances lie between 0 and 1': choices.every(({ chance = 0 }) => chance >= 0 && chance <= 1),
    'every event has its sentence': events.every(({ text }) => text && !/undefined|NaN|\[object/.test(text)),
    'the score is a whole number': Number.isInteger(view.score),
    'a finished game has score parts that add up': over ? parts === view.score : outcome === undefined,
  }).flatMap(([rule, holds]) => (holds ? [] : [rule]));
}
