import { tone } from '../../../../content/shapes/common.js';
import { glyph, plan } from '../../../../content/shapes/drawings.js';
import { group, optional, usually } from '../../../../content/shapes/groups.js';
import { list } from '../../../../content/shapes/lists.js';
import { chance, integer, range } from '../../../../content/shapes/numbers.js';
import { noun, withFullStop, withoutFullStop } from '../../../../content/shapes/sentences.js';
import { table } from '../../../../content/shapes/tables.js';
import { flag, name, paragraph, rowOf, sentence, text } from '../../../../content/shapes/texts.js';
import { SMALLEST_ROOM } from '../../shared/content/shape.js';
import { few, foeEffects, foeMoves, square, terrain } from './creature-shape.js';
import { GREATEST_DEPTH } from './depths.js';
import { SIZE } from './symbols.js';

/** It has a wall all round. */
export const map = plan(SMALLEST_ROOM, { width: SIZE.width - 2, height: SIZE.height - 2 });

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
  arrival: paragraph.about('Said when the party arrives on this floor'),
  map: optional(map.about('A map drawn by hand. Without one, the floor is generated from the seed')),
  cells: usually(
    { across: 4, down: 2 },
    group({
      across: integer(2, 9).about('The number of columns'),
      down: integer(1, 4).about('The number of rows'),
    }).about('A generated floor has one room in each cell of a grid of this size'),
  ),
  roomWidth: usually(
    [5, 7],
    range(2, 20).about("The range of a room's width. A room is never larger than its cell"),
  ),
  roomHeight: usually([3, 5], range(2, 11).about("The range of a room's height")),
  loops: usually(3, few.about('How many extra passages there are, after every room is connected')),
  doorChance: usually(0.5, chance.about('The chance that a doorway has a door')),
  pillar: optional(terrain.about('The terrain used for the pillars in the larger rooms')),
  patches: optional(
    group({
      terrain: terrain.about('The symbol of that terrain'),
      count: few.about('The number of patches'),
      size: integer(1, 40).about('The most squares in one patch'),
    }).about('Patches of another terrain, which are spread over the rooms'),
  ),
  families: usually(
    [],
    list(integer(1, 9), 8).about(
      'The size of each family of wild monsters. The seed says which kind is which',
    ),
  ),
  supplies: usually(
    [],
    list(rowOf('supplies'), 20).about('The supplies on this floor. Repeat an id to place it more than once'),
  ),
  octopods: usually(
    [],
    list(rowOf('breeds'), 15).about(
      'The breeds on this floor. Sleeping ones are placed next to the casket first, and then next to supplies',
    ),
  ),
  dilemmas: optional(
    group({
      count: integer(1, 8).about('How many are picked'),
      from: list(rowOf('dilemmas'), 30, 1).about('The ids to pick from'),
    }).about('The dilemmas on this floor, which the seed picks and places'),
  ),
  onOctopods: usually([], foeEffects.about('Effects on every Octopod on this floor')),
  moves: usually(
    [],
    foeMoves(2, 0).about('Moves that every Octopod on this floor has, in addition to its own'),
  ),
});

/** The keys of the content that say what the floors are made of. */
export const floorFields = {
  terrains: table(
    group({
      name: noun,
      glyph: glyph.about('The character that is drawn for it'),
      tone: optional(tone),
      oil: optional(
        integer(1, 20).about(
          "The oil that a step onto this terrain burns. Without this key, the terrain can't be entered",
        ),
      ),
      blocksSight: optional(flag.about('Nobody can see through it')),
      isNoisy: optional(flag.about('A step on it draws the foes that are within hearing')),
      noise: optional(withFullStop(sentence).about('Said at each step on it, if it is noisy')),
      tip: optional(sentence.about('Shown when it is first seen')),
    }),
    { key: square, most: 20 },
  ).about('The kinds of terrain, each under its symbol'),
  supplies: table(
    group({
      name,
      symbol: square,
      food: optional(integer(1, 20).about('The food that it gives')),
      oil: optional(integer(1, 1000).about('The oil that it gives')),
      finds: list(withFullStop(sentence), 20, 1).about('One of these is said when it is picked up'),
    }),
    { most: 10 },
  ).about('The things that the player can pick up, each under its id'),
  floors: list(floor, 30, 1).about(
    'The floors, from the top down. If several have the same depth, the seed picks one',
  ),
};
