import { isAvailable } from '../../../../src/engine/choices.js';

const numberAfter = (words, text) => Number(text.match(new RegExp(`${words} \\+?(\\d+)`))?.[1] ?? 0);

/**
 * A player who has only what a screen reader says: the sentences that describe a Frame, and the rows of
 * its menu. It collects the kinds that it has, and in battle looks no further than this turn.
 */
export function listen(sentences, choices) {
  const said = sentences.join('\n');
  const open = choices.filter(isAvailable);
  const labelled = (pattern) => open.find(({ label }) => pattern.test(label));
  const [oil, food, supper] = ['Oil', 'food', 'Supper will take'].map((words) =>
    numberAfter(words, said.match(/^Floor.*/m)[0]),
  );
  const party = [...said.matchAll(/(\w+) the ([\w ]+), health (\d+) of (\d+)/g)].map(
    ([, name, form, health, most]) => ({ name, form, wounds: most - health }),
  );
  const worstHurt = party.reduce((worst, member) => (member.wounds > worst.wounds ? member : worst));
  const isWanted = (text) => food >= 2 && party.length < 5 && party.some(({ form }) => text.includes(form));

  if (labelled(/^Fight/)) {
    const merit = ({ detail }) =>
      (/WIN|TOPPLE/.test(detail) ? 50 : 0) -
      (/FALL/.test(detail) ? 30 : 0) +
      numberAfter('deal', detail) +
      numberAfter('heal', detail) +
      1.5 * numberAfter('venom', detail) -
      numberAfter('take', detail);
    return open
      .filter(({ label }) => label !== 'Flee')
      .reduce((best, row) => (merit(row) > merit(best) ? row : best)).id;
  }
  if (labelled(/^Leave/)) return ((isWanted(sentences[0]) && labelled(/^Catch/)) || labelled(/^Leave/)).id;
  if (labelled(/^Nobody/)) return labelled(new RegExp(`^${worstHurt.name}$`)).id;
  if (!said.startsWith('You can go')) return open[0].id;

  const places = [...said.matchAll(/^(.*), (\d+) oil away: go \d+ (\w+)/gm)].map(([, name, away, way]) => ({
    name,
    away: Number(away),
    way,
  }));
  const exit = places.pop();
  const isLastStep = exit.name === 'Skeletor' && exit.away === 1;
  if (labelled(/^Feed/) && (isLastStep || (worstHurt.wounds >= 8 && food > supper)))
    return labelled(/^Feed/).id;
  const canSpare = ({ away }) => 2 * away + exit.away < oil;
  const prizes = places.filter(({ name }) => /^(Food|Oil|Casket)/.test(name) || isWanted(name));
  return (
    prizes.find(canSpare) ??
    places
      .filter(({ name }) => name === 'Unseen ground')
      .find((place) => canSpare({ away: place.away + 12 })) ??
    exit
  ).way;
}
