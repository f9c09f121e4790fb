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
  healing: optional(integer(1, 1000).about('The health that every monster in the party regains')),
  growth: optional(integer(1, 100).about('A permanent gain in health for the monster in front')),
  relic: optional(rowOf('relics')),
  relicChoice: optional(flag.about('The player chooses one of a few relics, as at a casket')),
};

const option = group({
  label: text(24).about('The text of this option in the menu'),
  price: optional(
    group({
      food: optional(integer(1, 20)),
      oil: optional(integer(1, 1000)),
      health: optional(
        integer(1, 100).about('The health that every monster in the party loses. This never kills one'),
      ),
      relic: optional(flag.about('The player gives up the newest relic')),
      monster: optional(flag.about('The player gives up the monster in front')),
    }),
  ),
  gain: optional(
    group({
      ...rewardFields,
      recruit: optional(rowOf('kinds').about('A monster of this kind joins the party')),
      kin: optional(flag.about('A monster joins that is of the same kind as the one in front')),
      quirk: optional(
        rowOf('quirks').about('The quirk of the monster that joins. The default is the last of the quirks'),
      ),
    }),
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
