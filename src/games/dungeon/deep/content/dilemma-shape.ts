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
  food: optional(integer(1, 20).about('The food that the player gains')),
  oil: optional(integer(1, 1000).about('The oil that the player gains')),
  healing: optional(integer(1, 1000).about('The health that every monster in the party regains')),
  growth: optional(integer(1, 100).about('A permanent gain in health for the monster in front')),
  relic: optional(rowOf('relics').about('The relic that the player gains')),
  relicChoice: optional(flag.about('The player chooses one of a few relics, as at a casket')),
};

const option = group({
  label: text(24).about('The text of this option in the menu'),
  price: optional(
    group({
      food: optional(integer(1, 20).about('The food that it costs')),
      oil: optional(integer(1, 1000).about('The oil that it costs')),
      health: optional(
        integer(1, 100).about(
          'The health that every monster in the party loses. Each must have more than this',
        ),
      ),
      relic: optional(flag.about('The player gives up the newest relic that is not reserved')),
      monster: optional(flag.about('The player gives up the monster in front')),
    }).about("What the player pays. An option that the player can't pay for can't be chosen"),
  ),
  gain: optional(
    group({
      ...rewardFields,
      recruit: optional(rowOf('kinds').about('A monster of this kind joins the party')),
      kin: optional(flag.about('A monster joins that is of the same kind as the one in front')),
      quirk: optional(
        rowOf('quirks').about('The quirk of the monster that joins. The default is the last of the quirks'),
      ),
    }).about('What the player gets'),
  ),
  text: withFullStop(paragraph).about('Said when it is chosen'),
});

export const dilemma = group({
  name,
  symbol: usually(
    DILEMMA,
    symbol(RESERVED).about(
      'Its symbol on a drawn map. If several dilemmas share a symbol, the seed picks one of them',
    ),
  ),
  tone: optional(tone),
  portrait: optional(portrait),
  text: withFullStop(paragraph).about('Said when the player comes to it'),
  options: list(option, 4, 1).about('The player may take one, or walk away'),
});
