import { Checkpoint, tryOut } from '../../src/engine/undo.js';

function battle() {
  const [hero, foe] = [{ health: 9, bag: ['bomb'] }, { health: 4 }];
  return { hero, foe, parts: () => [hero, foe] };
}

test('an attempt gives its result and leaves no trace, even if it throws', () => {
  const subject = battle();
  const { hero, foe } = subject;
  const throwBomb = () => {
    hero.bag = [];
    foe.health -= 4;
    foe.isBurning = true;
    return foe.health;
  };
  expect(tryOut(subject, throwBomb)).toBe(0);
  const fail = () => {
    throw new Error(`Stopped at ${throwBomb()}`);
  };
  expect(() => tryOut(subject, fail)).toThrow('Stopped at 0');
  expect([hero, foe]).toEqual([{ health: 9, bag: ['bomb'] }, { health: 4 }]);
});

test('a checkpoint can be gone back to again and again', () => {
  const subject = battle();
  const checkpoint = new Checkpoint(subject);
  const healths = [1, 2].map((damage) => {
    subject.foe.health -= damage;
    const { health } = subject.foe;
    checkpoint.restore();
    return health;
  });
  expect(healths).toEqual([3, 2]);
});
