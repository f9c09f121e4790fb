import { amountOf } from '../../../../content/effect-words.js';
import { firstDifference } from '../../../../engine/plain-data.js';
import { CONDITION_MEANINGS, type Hook } from './hooks.js';
import type { DeepContent, EffectRows, Handicap, Kind, Trait } from './shape.js';

/** What a player calls the number behind each hook, where that is not the hook's own name. */
const NOUNS: Partial<Record<Hook, string>> = {
  attack: 'power',
  'damage-taken': 'damage taken',
  mend: 'healing',
  'mend-all': 'healing for all',
  rest: 'turns of rest',
  meal: 'health from a meal',
  appetite: 'food at supper',
  noticed: 'steps at which you are noticed',
  bait: 'food for a catch',
  ink: 'oil from an Octopod',
  refill: 'oil at a stair',
  'dark-steps': 'steps between bites of the dark',
};

/**
 * Fills in the words that a pack has left out, and replaces built-in ones that its changes have made false:
 * the summary of a row whose effects are new, and the old name of the boss.
 */
export function withTrueWording(content: DeepContent, builtIn: DeepContent): DeepContent {
  const { boss, darkness } = content;
  const builtInTraits = traitsOf(builtIn);
  const needsSummary = (row: Trait) => {
    const models = builtInTraits.filter(({ summary }) => summary === row.summary);
    const isOutdated = models.every((model) => firstDifference(effectsOf(model), effectsOf(row)));
    return row.summary === '' || (models.length > 0 && isOutdated);
  };
  const summarised = <Row extends Trait>(row: Row): Row =>
    needsSummary(row) ? { ...row, summary: summaryOf(row) } : row;
  const withBossName = (text: string, builtInText?: string) =>
    text === builtInText ? text.split(builtIn.boss.name).join(boss.name) : text;
  return {
    ...content,
    boss: { ...boss, greeting: withBossName(boss.greeting, builtIn.boss.greeting) },
    darkness: needsSummary(darkness)
      ? {
          ...darkness,
          summary: `the party fights with ${phrasesOf(darkness.effects).join(', ') || 'no penalty'}`,
        }
      : darkness,
    kinds: mapped(content.kinds, (kind): Kind => {
      const [first, second, third] = kind.forms;
      const told = (form: typeof first) => ({ ...form, move: summarised(form.move) });
      return { ...kind, forms: [told(first), told(second), told(third)] };
    }),
    quirks: mapped(content.quirks, summarised),
    relics: mapped(content.relics, summarised),
    handicaps: content.handicaps.map(summarised).map((row, index) => ({
      ...row,
      summary: withBossName(row.summary, builtIn.handicaps[index]?.summary),
    })),
  };
}

function traitsOf({ darkness, kinds, quirks, relics, handicaps }: DeepContent): Trait[] {
  const moves = Object.values(kinds).flatMap(({ forms }) => forms.map(({ move }) => move));
  return [darkness, ...moves, ...Object.values(quirks), ...Object.values(relics), ...handicaps];
}

function effectsOf({ effects, onOctopods = [], onBoss = [] }: Handicap): EffectRows[] {
  return [effects, onOctopods, onBoss];
}

/** "2x power, +5 venom at half health or less". */
function summaryOf({ effects, onOctopods = [], onBoss = [] }: Handicap): string {
  const phrases = [
    ...phrasesOf(effects),
    ...phrasesOf(onOctopods).map((phrase) => `${phrase} for Octopods`),
    ...phrasesOf(onBoss).map((phrase) => `${phrase} for the boss`),
  ];
  return phrases.join(', ') || 'nothing special';
}

function phrasesOf(effects: EffectRows): string[] {
  return effects.map((effect) => {
    const phrase = `${amountOf(effect)} ${NOUNS[effect.on] ?? effect.on}`;
    return effect.when ? `${phrase} ${CONDITION_MEANINGS[effect.when]}` : phrase;
  });
}

function mapped<Row>(rows: Readonly<Record<string, Row>>, change: (row: Row) => Row): Record<string, Row> {
  return Object.fromEntries(Object.entries(rows).map(([id, row]) => [id, change(row)]));
}
