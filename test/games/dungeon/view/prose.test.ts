import { seeds } from '../../../support/playing.js';
import { at, dungeon, facing, monster, stage } from '../staging.js';

const prose = (frame) => dungeon.presenter.describe(frame);
const transcript = (frame) => dungeon.presenter.transcript(frame);

const setting = {
  x: 17,
  y: 1,
  exitKnown: true,
  collection: [monster('emoo', 3, 5)],
  monsters: [at(16, 1, monster('platypie', 1, 6))],
  visited: [
    { x: 16, y: 1 },
    { x: 17, y: 0 },
  ],
};

test('the prose gives the position, what is near, and the way to each known place', () => {
  expect(prose(stage(setting).frame())).toEqual([
    'Column 18 of 20, row 2 of 10. You hear 1 monster nearby.',
    'Up empty, left Platypie, down unseen, right unseen.',
    'Nearest unseen square: 1 down.',
    'Skeletor and the exit: 2 right and 3 down.',
    'Waiting Platypie (skill 1, health 6): 1 left.',
    'Health 10 of 10. Score 50.',
    'You hold 0 Bugbears, 0 Platypies and 1 Emoo.',
  ]);
});

test('the transcript draws the map with its exit, beside the status', () => {
  expect(transcript(stage(setting).frame()).slice(0, 7)).toEqual([
    '+--------------------+',
    '|.????????????????.??|  Health 10/10, skill 6, score 50.',
    '|????????????????P@??|  You hear 1 monster nearby.',
    '|????????????????????|',
    '|????????????????????|  Bugbear 0/5',
    '|???????????????????S>  Platypie 0/5',
    '|????????????????????|  Emoo 1/5: skill 3, health 5',
  ]);
});

test('both tell what a catch leads to', () => {
  const frame = facing(monster('emoo', 1, 4)).frame();
  for (const lines of [prose(frame), transcript(frame)]) {
    expect(lines.join(' ')).toMatch(/4 average ones, the five would have skill 9\+3, health 22\..* 62%/);
  }
});

/** Plays by ear: it is given sentences, and nothing of the view. */
function listener(text, ids) {
  if (ids.includes('fight')) return 'fight';
  const isReady = /Evolved .*: (9\d|>99|100)% to beat/.test(text);
  if (ids.includes('catch')) return isReady || /You face the \w+ \(skill 1,/.test(text) ? 'leave' : 'catch';
  const toExit = text.match(/Skeletor and the exit: \d+ (\w+)/)?.[1];
  const toUnseen = text.match(/Nearest unseen square: \d+ (\w+)/)?.[1];
  return (isReady && toExit) || toUnseen || toExit;
}

test('the game can be won from the prose alone', () => {
  const endings = seeds(20).map((seed) => {
    const game = dungeon.start({ seed });
    let frame = game.frame();
    while (frame.status === 'playing' && frame.turn < 600) {
      game.play(
        listener(
          prose(frame).join(' '),
          frame.choices.map(({ id }) => id),
        ),
      );
      frame = game.frame();
    }
    return frame.status;
  });
  expect(endings.filter((status) => status === 'won').length).toBeGreaterThanOrEqual(16);
});
