import type { Location } from '../../../../content/location.js';
import { refuseRepeats } from '../../../../content/shapes/common.js';
import { quoted } from '../../../../engine/words.js';
import { type Effect, Effects } from '../../../../entities/effect.js';
import { GUIDES } from '../../shared/content/terms.js';
import { OTHER_CHOICES, requireKind, validateShared } from '../../shared/content/validation.js';
import { type Condition, damageCapOf, HOOKS, MOST_FOES, openingOf } from './hooks.js';
import type { DeepContent } from './shape.js';

/** The rules that hold between the parts of the content. */
export function validate(content: DeepContent, location: Location): void {
  const { sites, decisions, skills, items, callings } = content;
  validateShared(content, location, [...GUIDES, ...sites]);
  refuseRepeats(sites.map((site, index) => [location.at('sites', index + 1), site]));
  for (const [index, site] of sites.entries()) {
    if (!Object.values(decisions).some(({ asker }) => asker === site))
      location
        .at('sites', index + 1)
        .fault(`names ${quoted(site)}, which is not the asker of any decision.`, { cause: ['decisions'] });
  }
  for (const id of Object.keys(skills))
    if (items[id] || OTHER_CHOICES.includes(id))
      location.at('skills', id).fault('has the id of another choice.', { cause: ['items', id] });
  for (const [id, calling] of Object.entries(callings))
    refuseRepeats(
      calling.skills.map((skill, index) => [location.at('callings', id, 'skills', index + 1), skill]),
    );
  for (const [id, { gives = [] }] of Object.entries(decisions))
    for (const [index, gift] of gives.entries())
      requireKind(content, 'supply', gift, location.at('decisions', id, 'gives', index + 1));
  checkCompany(content, location);
  if (location.isFaulty) return;
  checkConditions(content, location);
  checkDamageCaps(content, location);
}

/** The conditions that name the hero's action, with the action that each needs. */
const ACTIONS: Partial<Record<Condition, string>> = {
  fight: 'fight',
  guard: 'guard',
  parry: 'guard',
  skill: 'skill',
  item: 'item',
};

/** Warns of each effect that waits for something that never happens while it is read. */
function checkConditions(content: DeepContent, location: Location): void {
  const check = (
    { effects }: { effects: readonly { on: string; when?: Condition }[] },
    row: Location,
    action?: string,
  ) => {
    for (const [index, { on, when }] of effects.entries()) {
      if (!when) continue;
      const warn = (reason: string) =>
        row
          .at('effects', index + 1, 'when')
          .warn('dead-effect', `is ${when}, which never holds ${reason}. Leave it out.`);
      if (!HOOKS.carriedBy('action').some((hook) => hook === on))
        warn(`for ${on}, since that is not part of a turn of battle`);
      else if (action && (ACTIONS[when] ?? action) !== action) warn('on a turn when the hero uses this');
    }
  };
  check(content.fight, location.at('fight'), 'fight');
  check(content.battle.guard, location.at('battle', 'guard'), 'guard');
  for (const [id, skill] of Object.entries(content.skills)) check(skill, location.at('skills', id), 'skill');
  for (const [id, item] of Object.entries(content.items))
    check(item, location.at('items', id), item.kind === 'supply' ? 'item' : undefined);
  for (const table of ['callings', 'perks', 'decisions'] as const)
    for (const [id, row] of Object.entries(content[table])) check(row, location.at(table, id));
  for (const [index, row] of content.handicaps.entries()) check(row, location.at('handicaps', index + 1));
}

/** Warns of each cap on a foe's wounds that also makes it immune, unless a ward shows that this is meant. */
function checkDamageCaps({ foes, moves, quirks }: DeepContent, location: Location): void {
  const check = ({ effects = [] }: { effects?: readonly Effect[] | undefined }, row: Location) => {
    if (HOOKS.read('ward', new Effects([{ name: 'row', effects }])) === 1) return;
    for (const [index, effect] of effects.entries()) {
      const alone = new Effects([{ name: effect.on, effects: [effect] }]);
      if ((damageCapOf(alone) ?? 0) > 0 && openingOf(alone) === 0)
        row
          .at('effects', index + 1)
          .warn(
            'side-effect',
            'also makes the foe immune to blasts, bursts and returned blows. If you mean that, add { on: ward, plus: 1 }. If not, use plus or times.',
          );
    }
  };
  for (const [id, foe] of Object.entries(foes)) {
    check(foe, location.at('foes', id));
    for (const [index, stage] of foe.stages.entries())
      check(stage, location.at('foes', id, 'stages', index + 1));
  }
  for (const [id, move] of Object.entries(moves)) check(move, location.at('moves', id));
  for (const [id, quirk] of Object.entries(quirks)) check(quirk, location.at('quirks', id));
}

/** Who fights beside whom. */
function checkCompany({ foes, bosses, bands }: DeepContent, location: Location): void {
  const escortsOf = (id: string) => foes[id]?.stages.flatMap(({ escort }) => escort ?? []) ?? [];
  for (const [id, { hours }] of Object.entries(foes)) {
    if (escortsOf(id).some((escort) => bosses.includes(escort) || escortsOf(escort).length > 0))
      location
        .at('foes', id, 'stages')
        .fault('has an escort that is a boss, or has an escort of its own.', { cause: ['foes'] });
    if (hours && bosses.includes(id)) location.at('foes', id, 'hours').fault('is not for a boss.');
  }
  for (const [index, band] of bands.entries()) {
    const at = location.at('bands', index + 1);
    if (band.foes.some((id) => bosses.includes(id) && !foes[id]?.hours))
      at.fault('has a boss in it.', { cause: ['bosses'] });
    if (band.foes.length + band.foes.flatMap(escortsOf).length > MOST_FOES)
      at.fault(`comes to more than ${MOST_FOES} foes, with their escorts.`, { cause: ['foes'] });
  }
}
