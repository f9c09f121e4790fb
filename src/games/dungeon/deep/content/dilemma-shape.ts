import { tone } from '../../../../content/shapes/common.js';
import { group, optional, usually } from '../../../../content/shapes/groups.js';
import { list } from '../../../../content/shapes/lists.js';
import { integer } from '../../../../content/shapes/numbers.js';
import { withFullStop } from '../../../../content/shapes/sentences.js';
import { flag, name, paragraph, rowOf, symbol, text } from '../../../../content/shapes/texts.js';
import { portrait } from '../../shared/content/shape.js';
import { DILEMMA, RESERVED } from './symbols.js';

/** What a guardian or a dilemma can give. */
export const rewardFields = {
  food: optional(integer(1, 20)),
  oil: optional(integer(1, 1000)),
  healing: optional(integer(1, 1000).about('For everyone')),
  growth: optional(integer(1, 100).about('Health for good, for the monster in front')),
  relic: optional(rowOf('relics')),
  relicChoice: optional(flag.about('One of a few relics, as at a casket')),
};

const option = group({
  label: text(24).about('Its row on the menu'),
  price: optional(
    group({
      food: optional(integer(1, 20)),
      oil: optional(integer(1, 1000)),
      health: optional(integer(1, 100).about('From everyone. It is never allowed to kill')),
      relic: optional(flag.about('The newest relic')),
      monster: optional(flag.about('The monster in front')),
    }),
  ),
  gain: optional(
    group({
      ...rewardFields,
      recruit: optional(rowOf('kinds').about('A monster of this kind joins the party')),
      kin: optional(flag.about('A monster joins that is of the same kind as the one in front')),
      quirk: optional(rowOf('quirks').about("The newcomer's. Without this, it is the last of the quirks")),
    }),
  ),
  text: withFullStop(paragraph).about('Said when it is chosen'),
});

export const dilemma = group({
  name,
  symbol: usually(
    DILEMMA,
    symbol(RESERVED).about('On a drawn map, the seed picks from the dilemmas that have it'),
  ),
  tone: optional(tone),
  portrait: optional(portrait),
  text: withFullStop(paragraph).about('Said when the player comes to it'),
  options: list(option, 4, 1).about('The player may take one, or walk away'),
});
