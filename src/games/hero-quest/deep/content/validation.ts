import type { Place } from '../../../../content/place.js';
import { refuseRepeats } from '../../../../content/shapes/common.js';
import { quoted } from '../../../../engine/words.js';
import { GUIDES } from '../../shared/content/terms.js';
import { OTHER_CHOICES, requireKind, validateShared } from '../../shared/content/validation.js';
import { MOST_FOES } from './hooks.js';
import type { DeepContent } from './shape.js';

/** The rules that hold between the parts of the content. */
export function validate(content: DeepContent, place: Place): void {
  const { sites, decisions, skills, items, callings } = content;
  validateShared(content, place, [...GUIDES, ...sites]);
  refuseRepeats(sites.map((site, index) => [place.at('sites', index + 1), site]));
  for (const [index, site] of sites.entries()) {
    if (!Object.values(decisions).some(({ asker }) => asker === site))
      place
        .at('sites', index + 1)
        .fault(`names ${quoted(site)}, which is the asker of no decision.`, { cause: ['decisions'] });
  }
  for (const id of Object.keys(skills))
    if (items[id] || OTHER_CHOICES.includes(id))
      place.at('skills', id).fault('has the id of another choice.', { cause: ['items', id] });
  for (const [id, calling] of Object.entries(callings))
    refuseRepeats(
      calling.skills.map((skill, index) => [place.at('callings', id, 'skills', index + 1), skill]),
    );
  for (const [id, { gives = [] }] of Object.entries(decisions))
    for (const [index, gift] of gives.entries())
      requireKind(content, 'supply', gift, place.at('decisions', id, 'gives', index + 1));
  checkCompany(content, place);
}

/** Who fights beside whom. */
function checkCompany({ foes, bosses, bands }: DeepContent, place: Place): void {
  const escortsOf = (id: string) => foes[id]?.stages.flatMap(({ escort }) => escort ?? []) ?? [];
  for (const [id, { hours }] of Object.entries(foes)) {
    if (escortsOf(id).some((escort) => bosses.includes(escort) || escortsOf(escort).length > 0))
      place
        .at('foes', id, 'stages')
        .fault('has an escort that is a boss, or has an escort of its own.', { cause: ['foes'] });
    if (hours && bosses.includes(id)) place.at('foes', id, 'hours').fault('is not for a boss.');
  }
  for (const [index, band] of bands.entries()) {
    const at = place.at('bands', index + 1);
    if (band.foes.some((id) => bosses.includes(id) && !foes[id]?.hours))
      at.fault('has a boss in it.', { cause: ['bosses'] });
    if (band.foes.length + band.foes.flatMap(escortsOf).length > MOST_FOES)
      at.fault(`comes to more than ${MOST_FOES} foes, with their escorts.`, { cause: ['foes'] });
  }
}
