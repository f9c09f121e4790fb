import { tone } from '../../../../content/shapes/common.js';
import { glyph, plan } from '../../../../content/shapes/drawings.js';
import { effectFields, effectList } from '../../../../content/shapes/effects.js';
import { each, group, optional, usually } from '../../../../content/shapes/groups.js';
import { list } from '../../../../content/shapes/lists.js';
import { chance, decimal, integer, range } from '../../../../content/shapes/numbers.js';
import {
  afterName,
  noun,
  opening,
  withFullStop,
  withoutFullStop,
} from '../../../../content/shapes/sentences.js';
import type { ContentOf } from '../../../../content/shapes/shape.js';
import { table } from '../../../../content/shapes/tables.js';
import {
  flag,
  id,
  name,
  oneOf,
  paragraph,
  rowOf,
  sentence,
  symbol,
  text,
} from '../../../../content/shapes/texts.js';
import { listed } from '../../../../engine/words.js';
import { kindFields, portrait, SMALLEST_ROOM } from '../../shared/content/shape.js';
import { GREATEST_DEPTH } from './depths.js';
import { dilemma, rewardFields } from './dilemma-shape.js';
import { type Carrier, CONDITION_MEANINGS, CONDITIONS, conditionsFor, HOOKS } from './hooks.js';
import { RESERVED, SIZE } from './symbols.js';

const figure = integer(0, 1000);
const few = integer(0, 20);
const points = integer(0, 10_000);
const square = symbol(RESERVED);
const terrain = rowOf('terrains', square);

/** Any hook and any condition is allowed on any carrier, but `check` warns of those that could never work. */
function effectsOf(carrier: Carrier) {
  const effect = group({
    ...effectFields({ hooks: HOOKS, carrier, most: 100, allowed: HOOKS.names }),
    when: optional(
      oneOf(CONDITIONS)
        .explaining(CONDITION_MEANINGS)
        .about(
          "A condition for the effect. It can be true only in battle, and only for the party's monsters",
        ),
    ),
  });
  return effectList(
    effect.where(({ on, when }, place) => {
      const possible = conditionsFor(on, carrier);
      if (!when || possible.includes(when) || !HOOKS.carriedBy(carrier).includes(on)) return;
      const advice = possible.length > 0 ? `Use ${listed(possible, 'or')}.` : 'Leave it out.';
      place
        .at('when')
        .warn('dead-effect', `is ${when}, which never holds for ${on} on a ${carrier}. ${advice}`);
    }),
  );
}

function traitFields(carrier: Carrier) {
  return {
    name,
    summary: usually('', withoutFullStop(text(80, 0)).about('What it does, in a few words')),
    effects: usually([], effectsOf(carrier)),
  };
}

const move = group(traitFields('move'));
const foeEffects = effectsOf('foe');

const form = group({
  name: noun,
  health: integer(1, 1000),
  power: integer(0, 100),
  move,
  portrait: optional(portrait),
});

const kind = group({
  symbol: square,
  tone: optional(tone),
  call: withoutFullStop(sentence).about('What is heard of it through a wall'),
  forms: list(form, 3, 3).about(
    'Its three forms: as it is caught, after three evolve, and after five evolve',
  ),
  evolving: list(withFullStop(paragraph), 2, 2).about('What happens when three evolve, and when five do'),
});

const followsName = afterName(withFullStop(sentence), 'chews every mouthful forty times.');
const foeMove = group({
  ...traitFields('foe move'),
  told: afterName(withoutFullStop(sentence), 'snatches at'),
});
const foeMoves = (most: number, fewest: number) => list(rowOf('foeMoves'), most, fewest);

const foeFields = {
  ...kindFields,
  symbol: square,
  health: integer(1, 1000),
  power: integer(0, 100),
  moves: foeMoves(4, 1).about('Shuffled when a battle begins, and then used in turn'),
  summary: afterName(withoutFullStop(sentence), 'sleeps by treasure, and wakes at 2 steps'),
};

const foe = group(foeFields);

const breed = group({
  ...foeFields,
  habit: group({
    idles: oneOf(['sleeping', 'marching', 'foraging', 'waiting']),
    noticesBy: oneOf(['sound', 'light', 'looking-ahead']),
    range: few.about('How far away it notices the player, in steps'),
    pace: decimal(0, 3).about("How many squares it moves for each of the player's steps"),
    keepsTo: optional(terrain.about('The only terrain that it will enter')),
    settles: optional(
      flag.about('It makes its home wherever it gives up a hunt, so a whistle moves it for good'),
    ),
  }).about('How it moves, and how it notices the player'),
  food: optional(few.about('The food that it leaves when it is beaten')),
});

/** Of a foe that bars the way on: a boss or a guardian. */
const gatekeeperFields = {
  ...foeFields,
  name,
  moves: foeMoves(6, 1),
  greeting: paragraph,
  effects: usually([], foeEffects),
  risings: usually(
    [],
    list(group({ moves: foeMoves(6, 1), text: paragraph, portrait: optional(portrait) }), 4).about(
      'Its later forms. Each time it is beaten, it takes the next form, which uses its moves in the order given',
    ),
  ),
};

const bossFields = {
  ...gatekeeperFields,
  warning: optional(withFullStop(paragraph).about('Said at the start of the game')),
  leaving: optional(withFullStop(paragraph).about('Said when it is beaten, in place of text.leaving')),
};

const guardian = group({
  ...gatekeeperFields,
  beaten: withFullStop(paragraph).about('Said when it gives up its stair'),
  reward: usually({}, group(rewardFields)),
});

/** It has a wall all round. */
const map = plan(SMALLEST_ROOM, { width: SIZE.width - 2, height: SIZE.height - 2 });

const floor = group({
  name,
  depth: optional(
    integer(1, GREATEST_DEPTH).about(
      'If several floors have the same depth, the seed picks one. The default is one deeper than the previous floor',
    ),
  ),
  summary: optional(withoutFullStop(text(35)).about('What kind of floor it is, as shown on the stair to it')),
  guardian: optional(rowOf('guardians').about('Stands on the stair that leads down to this floor')),
  stairs: optional(
    integer(1, 2).about('The number of stairs down. Two stairs lead to different floors of the next depth'),
  ),
  tone: usually('earth', tone),
  arrival: paragraph,
  map: optional(map.about('A map drawn by hand. Without one, the floor is generated from the seed')),
  cells: usually(
    { across: 4, down: 2 },
    group({ across: integer(2, 9), down: integer(1, 4) }).about(
      'A generated floor has one room in each cell of a grid of this size',
    ),
  ),
  roomWidth: usually([5, 7], range(2, 20)),
  roomHeight: usually([3, 5], range(2, 11)),
  loops: usually(3, few.about('How many extra passages there are, after every room is connected')),
  doorChance: usually(0.5, chance),
  pillar: optional(terrain.about('The terrain used for the pillars in the larger rooms')),
  patches: optional(group({ terrain, count: few, size: integer(1, 40) })),
  families: usually(
    [],
    list(integer(1, 9), 8).about(
      'The size of each family of wild monsters. The seed says which kind is which',
    ),
  ),
  supplies: usually([], list(rowOf('supplies'), 20)),
  octopods: usually(
    [],
    list(rowOf('breeds'), 15).about(
      'The breeds on this floor. Sleeping ones are placed next to the casket first, and then next to supplies',
    ),
  ),
  dilemmas: optional(
    group({ count: integer(1, 8), from: list(rowOf('dilemmas'), 30, 1) }).about(
      'The seed picks this many from the list, and places them',
    ),
  ),
  onOctopods: usually([], foeEffects),
  moves: usually(
    [],
    foeMoves(2, 0).about('Moves that every Octopod on this floor has, in addition to its own'),
  ),
});

/** Under the classic rules the same key follows the player's name, as in "wakes in the dark". */
const aboutThePlayer = withFullStop(paragraph)
  .adjusted((words) => (/^\p{Ll}+s\b/u.test(words) ? `The explorer ${words}` : words))
  .about('One or more whole sentences');

export const deepShape = group({
  map: optional(map.about('Makes the dungeon this one floor, with @ at the start and S at the way out')),
  start: group({ oil: integer(1, 1000), food: figure, monsters: integer(1, 5) }),
  base: group(each(HOOKS.names, optional(integer(0, 200)))).about(
    'The starting value of each number that effects can change. The default is 0',
  ),
  places: integer(1, 5).about('How many monsters the party can hold'),
  partingGift: few.about('The food that a monster takes with it when another replaces it'),
  hunger: figure.about('The health that every monster loses for each missing food at supper'),
  evolveAt: list(integer(2, 9), 2, 2).about(
    'How many monsters of one kind are needed for its second form, and for its third',
  ),
  oil: group({ battleTurn: figure, coaxing: figure, flare: figure, dimBelow: figure }),
  keenEars: optional(
    flag.about(
      'Hearing a foe reveals as much as seeing it, and the map marks where each hunting foe is going',
    ),
  ),
  dazzle: figure.about('How many steps a foe stays blinded by a flare'),
  few: few.about('The largest party for which the condition "few" is true'),
  relicsOffered: integer(1, 6),
  darkness: group(traitFields('darkness')).about('The effects on the party in battle when there is no oil'),
  startled: foeMove.about('What a foe does first when it is taken by surprise'),
  terrains: table(
    group({
      name: noun,
      glyph,
      tone: optional(tone),
      oil: optional(
        integer(1, 20).about(
          "The oil that a step onto this terrain burns. Without this key, the terrain can't be entered",
        ),
      ),
      blocksSight: optional(flag),
      isNoisy: optional(flag),
      noise: optional(withFullStop(sentence).about('Said at each step on it, if it is noisy')),
      tip: optional(sentence.about('Shown when it is first seen')),
    }),
    { key: square, most: 20 },
  ).about('The kinds of terrain, each under its symbol'),
  supplies: table(
    group({
      name,
      symbol: square,
      food: optional(integer(1, 20)),
      oil: optional(integer(1, 1000)),
      finds: list(withFullStop(sentence), 20, 1).about('One of these is said when it is picked up'),
    }),
    { most: 10 },
  ),
  floors: list(floor, 30, 1).about(
    'The floors, from the top down. If several have the same depth, the seed picks one',
  ),
  kinds: table(kind, { fewest: 1, most: 12 }),
  names: list(text(5), 200, 5),
  quirks: table(group({ ...traitFields('quirk'), met: followsName, fed: followsName, lost: followsName }), {
    fewest: 1,
  }),
  foeMoves: table(foeMove),
  breeds: table(breed, { fewest: 1, most: 20 }),
  boss: group({ ...bossFields, id }),
  bosses: table(group(bossFields), { most: 12 }).about(
    'If there are any, the seed picks one to replace "boss"',
  ),
  guardians: table(guardian, { most: 30 }),
  dilemmas: table(dilemma, { most: 40 }),
  relics: table(
    group({
      ...traitFields('relic'),
      name: noun,
      lore: sentence,
      isReserved: optional(
        flag.about('Only a dilemma or a guardian gives it, and it is never taken as a price'),
      ),
    }),
  ),
  handicaps: list(
    group({
      ...traitFields('handicap'),
      onOctopods: optional(foeEffects),
      onGuardians: optional(foeEffects),
      onBoss: optional(foeEffects),
    }),
    8,
  ).about('One handicap for each difficulty after the first. Its effects apply to the party and the lantern'),
  points: group({
    floor: points,
    octopod: points,
    escape: points,
    monster: points.about(
      'The points for each caught monster that escapes with you, alone or as part of an evolved monster',
    ),
  }),
  words: group({
    foe: noun.about('The general name for a foe of any breed'),
    foeSound: withoutFullStop(name).about('What is heard of one through a wall'),
    casket: noun,
    casketSound: withoutFullStop(name),
  }),
  text: group({
    waking: aboutThePlayer,
    joining: withFullStop(sentence).about('Follows the names of the first party, and "have"'),
    whistle: withFullStop(sentence),
    supper: opening.about('Said on a stair, before the food eaten and the oil gained'),
    bite: withFullStop(sentence).about('Said when the dark hurts the party'),
    casket: paragraph,
    lanternOut: paragraph,
    leaving: aboutThePlayer,
    outside: optional(
      withFullStop(paragraph).about(
        'Said after leaving the dungeon. It replaces the built-in line about the party and the grass',
      ),
    ),
    mourning: opening.about('Said last, before "for" and the names of the monsters that were lost'),
    doom: paragraph,
  }),
});

export type DeepContent = ContentOf<typeof deepShape>;
/** A move, a quirk, a relic or a handicap. */
export type Trait = ContentOf<typeof move>;
export type EffectRows = Trait['effects'];
export type Kind = DeepContent['kinds'][string];
export type Form = Kind['forms'][number];
export type Quirk = DeepContent['quirks'][string];
export type Relic = DeepContent['relics'][string];
export type Handicap = DeepContent['handicaps'][number];
export type FoeMove = DeepContent['foeMoves'][string];
export type FoeRow = ContentOf<typeof foe>;
export type BreedRow = DeepContent['breeds'][string];
export type Habit = BreedRow['habit'];
export type BossRow = DeepContent['boss'];
export type GuardianRow = DeepContent['guardians'][string] & { readonly id: string };
export type DilemmaRow = DeepContent['dilemmas'][string];
export type DilemmaOption = DilemmaRow['options'][number];
export type Price = NonNullable<DilemmaOption['price']>;
export type Gain = NonNullable<DilemmaOption['gain']>;
export type Terrain = DeepContent['terrains'][string];
export type Supply = DeepContent['supplies'][string];
export type FloorRow = DeepContent['floors'][number];
