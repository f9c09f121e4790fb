import { InputError } from '../../../engine/errors.js';
import type { GameOption } from '../../../engine/settings.js';
import { canonical, listed, quoted } from '../../../engine/words.js';
import { SETTINGS, type SettingId } from '../ids.js';
import { fantasy } from './fantasy.js';
import { space } from './space.js';
import type { Tale } from './tale.js';
import { zombie } from './zombie.js';

export const TALES: Readonly<Record<SettingId, Tale>> = { fantasy, space, zombie };

export function settingNamed(text: string = SETTINGS[0]): SettingId {
  const setting = SETTINGS.find((id) => id === canonical(text));
  if (!setting)
    throw new InputError(`There is no setting ${quoted(text)}. Choose ${listed(SETTINGS, 'or')}.`);
  return setting;
}

export const settingOption: GameOption = {
  name: 'setting',
  valueName: 'name',
  description: `the tale to tell: ${listed(SETTINGS, 'or')}`,
  values: SETTINGS.map((id) => ({ id, summary: TALES[id].summary })),
  ranksApart: false,
  parse: settingNamed,
};
