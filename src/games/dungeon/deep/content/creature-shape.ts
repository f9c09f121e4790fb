import { tone } from '../../../../content/shapes/common.js';
import { effectFields, effectList } from '../../../../content/shapes/effects.js';
import { group, optional, usually } from '../../../../content/shapes/groups.js';
import { list } from '../../../../content/shapes/lists.js';
import { decimal, integer } from '../../../../content/shapes/numbers.js';
import { afterName, noun, withFullStop, withoutFullStop } from '../../../../content/shapes/sentences.js';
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
import { kindFields, portrait } from '../../shared/content/shape.js';
import { rewardFields } from './dilemma-shape.js';
import { type Carrier, CONDITION_MEANINGS, CONDITIONS, conditionsFor, HOOKS } from './hooks.js';
import { RESERVED } from './symbols.js';

// The shapes of the monsters that can be caught, of the foes, and of their effects.

export const few = integer(0, 20);
export const square = symbol(RESERVED).about('Its symbol on the map');
export const terrain = rowOf('terrains', square);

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

export function traitFields(carrier: Carrier) {
  return {
    name,
    summary: usually('', withoutFullStop(text(80, 0)).about('What it does, in a few words')),
    effects: usually([], effectsOf(carrier).about('The numbers that it changes')),
  };
}

export const move = group(traitFields('move'));
export const foeEffects = effectsOf('foe');

const form = group({
  name: noun,
  health: integer(1, 1000).about('Its full health'),
  power: integer(0, 100).about('The damage of its blow'),
  move: move.about('The move that it can use instead of Fight'),
  portrait: optional(portrait),
});

export const kind = group({
  symbol: square,
  tone: optional(tone),
  call: withoutFullStop(sentence).about('What is heard of it through a wall'),
  forms: list(form, 3, 3).about(
    'Its three forms: as it is caught, and the two that it can evolve into. See evolveAt',
  ),
  evolving: list(withFullStop(paragraph), 2, 2).about(
    'Said when it evolves into its second form, and into its third',
  ),
});

const reaction = (meaning: string) =>
  afterName(withFullStop(sentence), meaning, 'chews every mouthful forty times.');

export const quirk = group({
  ...traitFields('quirk'),
  met: reaction('Said when the player first meets the monster'),
  fed: reaction('Said when the monster is fed'),
  lost: reaction('Said when the monster falls'),
});

export const foeMove = group({
  ...traitFields('foe move'),
  told: afterName(
    withoutFullStop(sentence),
    'Said when the foe makes this move, before the name of any target',
    'snatches at',
  ),
});
export const foeMoves = (most: number, fewest: number) => list(rowOf('foeMoves'), most, fewest);

const foeFields = {
  ...kindFields,
  symbol: square,
  health: integer(1, 1000).about('Its full health'),
  power: integer(0, 100).about('The damage of its blow'),
  moves: foeMoves(4, 1).about('Shuffled when a battle begins, and then used in turn'),
  summary: afterName(
    withoutFullStop(sentence),
    'Describes it to the player',
    'sleeps by treasure, and wakes at 2 steps',
  ),
};

export const foe = group(foeFields);

export const breed = group({
  ...foeFields,
  habit: group({
    idles: oneOf(['sleeping', 'marching', 'foraging', 'waiting']).about(
      'What it does until it notices the player. A marching foe paces to and fro, and a foraging one eats the food on the floor',
    ),
    noticesBy: oneOf(['sound', 'light', 'looking-ahead']).about(
      'How it notices the player: by sound, even through walls; by light, if it can see the lit lantern; or by looking straight ahead',
    ),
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
  moves: foeMoves(6, 1).about('Shuffled when a battle begins, and then used in turn'),
  greeting: paragraph.about('Said when a battle with it begins'),
  effects: usually([], foeEffects.about('The numbers that it changes')),
  risings: usually(
    [],
    list(
      group({
        moves: foeMoves(6, 1).about('The moves of this form'),
        text: paragraph.about('Said when it takes this form'),
        portrait: optional(portrait),
      }),
      4,
    ).about(
      'Its later forms. Each time it is beaten, it takes the next form, which uses its moves in the order given',
    ),
  ),
};

export const bossFields = {
  ...gatekeeperFields,
  warning: optional(withFullStop(paragraph).about('Said at the start of the game')),
  leaving: optional(withFullStop(paragraph).about('Said when it is beaten, in place of text.leaving')),
};

/** The order of its keys is part of a pack's id, so `id` must stay before `greeting`. */
export const boss = group({ ...foeFields, id: id.about('Its id in Frames and saves'), ...bossFields });

export const guardian = group({
  ...gatekeeperFields,
  beaten: withFullStop(paragraph).about('Said when it gives up its stair'),
  reward: usually({}, group(rewardFields).about('What the player gains by beating it')),
});
