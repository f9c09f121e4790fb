import { ScriptedLuck } from '../../src/authoring/scripted-luck.js';
import { D6, Dice } from '../../src/engine/dice.js';
import { Board } from '../../src/entities/board.js';
import { Boss } from '../../src/entities/boss.js';
import { armour, PARRY } from '../../src/entities/defence.js';
import { Effects } from '../../src/entities/effect.js';
import { Hero } from '../../src/entities/hero.js';
import { Item } from '../../src/entities/item.js';
import { Monster } from '../../src/entities/monster.js';

const breed = { name: 'Gloom', symbol: 'g', health: 10, attack: new Dice(2, 5), effects: [] };
const here = { x: 1, y: 2 };

class Ada extends Hero {
  attackDice = D6;
  heard = [];

  constructor() {
    super('Ada', here, 5);
  }

  onDamaged(damage) {
    this.heard.push(damage);
  }

  onDefeated() {
    this.heard.push('defeated');
  }
}

test('a monster takes its name, health and blows from its breed', () => {
  const monster = new Monster(breed, here);
  expect([monster.name, monster.symbol, monster.health]).toEqual(['Gloom', 'g', 10]);
  expect(monster.attack(new Ada(), new ScriptedLuck(4))).toMatchObject({
    roll: 4,
    damage: 4,
    isFatal: false,
  });
});

test.each([
  ['heal() must be a number, but it is an object', (monster) => monster.heal({ damage: 2 })],
  ['heal() must be a number, but it is NaN', (monster) => monster.heal(Number.NaN)],
  ['suffer() must be a number, but it is a string', (monster) => monster.suffer('two')],
  [
    'resist() must be a number, but it is undefined',
    (monster) => new Ada().attack(monster, new ScriptedLuck(4)),
  ],
])('a wrong amount is refused, and costs no health: %s', (message, slip) => {
  const monster = new Monster({ ...breed, defence: { strikesBack: false, resist() {} } }, here, 6);
  expect(() => slip(monster)).toThrow(message);
  expect(monster.health).toBe(6);
});

test('health stays between none and full, and healing reports its true size', () => {
  const monster = new Monster(breed, here, 6);
  expect(monster.heal(3)).toBe(3);
  expect(monster.heal(3)).toBe(1);
  expect(monster.takeHit(4)).toBe(4);
  expect(monster.heal()).toBe(4);
  expect(monster.isDefeated).toBe(false);
  monster.takeHit(99);
  expect([monster.health, monster.isDefeated]).toEqual([0, true]);
});

test('a subclass hears of each hit, and of its defeat', () => {
  const [hero, monster] = [new Ada(), new Monster(breed, here)];
  const blows = [3, 2].map((die) => monster.attack(hero, new ScriptedLuck(die)));
  expect(hero.heard).toEqual([3, 2, 'defeated']);
  expect(blows.map(({ isFatal }) => isFatal)).toEqual([false, true]);
});

test.each([
  ['armour takes the same off every blow', armour(4), [6], [5, 8]],
  ['a blow that falls short of armour does nothing', armour(4), [1], [5, 10]],
  ['a parry is a blow of its own', PARRY, [6, 2], [5, 6]],
  ['a blow that falls short of a parry hurts the attacker', PARRY, [1, 4], [2, 10]],
])('%s', (_, defence, dice, healths) => {
  const [hero, monster] = [new Ada(), new Monster({ ...breed, defence }, here)];
  hero.attack(monster, new ScriptedLuck(...dice));
  expect([hero.health, monster.health]).toEqual(healths);
});

test("an item and a breed's trait change a blow through the same hooks", () => {
  const hero = new Ada();
  hero.effects.add(new Item('club', { name: 'Club', effects: [{ on: 'attack', plus: 3 }] }));
  const monster = new Monster({ ...breed, effects: [{ on: 'damage-taken', times: 0.5 }] }, here);
  expect(hero.attack(monster, new ScriptedLuck(4))).toMatchObject({ roll: 4, force: 7, damage: 4 });
});

test('effects give the same in any order, and one that is tried leaves no trace', () => {
  const sources = [{ times: 2 }, { plus: 1 }, { becomes: 4 }, { atMost: 11 }].map((change) => ({
    name: '',
    effects: [{ on: 'luck', ...change }],
  }));
  const effects = new Effects(sources);
  expect([effects.apply('luck', 9), new Effects(sources.toReversed()).apply('luck', 9)]).toEqual([10, 10]);
  expect(effects.during(sources[1], () => effects.apply('luck'))).toBe(11);
  expect([effects.apply('luck'), effects.apply('other', 9)]).toEqual([10, 9]);
});

test('a boss goes by its own name, bars the way and recovers', () => {
  const manner = (foe) => {
    const hero = new Ada();
    foe.takeHit(3);
    foe.turnAway(hero, { x: 0, y: 0 });
    return [foe.title, foe.indefiniteTitle, hero.isAt(here), foe.health];
  };
  expect(manner(new Monster(breed, here))).toEqual(['the Gloom', 'a Gloom', true, 7]);
  expect(manner(new Boss(breed, here))).toEqual(['Gloom', 'Gloom', false, 10]);
});

test('an entity is unknown until it is discovered', () => {
  const monster = new Monster(breed, here);
  expect(monster.isKnown).toBe(false);
  monster.discover();
  expect(monster.isKnown).toBe(true);
});

test('a hero has the name it was given, and moves', () => {
  const hero = new Ada();
  hero.moveTo({ x: 3, y: 2 });
  expect([hero.name, hero.symbol, hero.isAt(here), hero.isAt({ x: 3, y: 2 })]).toEqual([
    'Ada',
    '@',
    false,
    true,
  ]);
});

test('a board keeps each entity on its square until it is removed', () => {
  const [first, second] = [here, { x: 2, y: 1 }].map((square) => new Monster(breed, square));
  const board = new Board([first, second]);
  expect(board.at({ ...here })).toBe(first);
  board.remove(first);
  expect([board.at(here), [...board]]).toEqual([undefined, [second]]);
});
