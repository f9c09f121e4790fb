import { amountOf } from '../../../../content/effect-words.js';
import { firstDifference } from '../../../../engine/plain-data.js';
import { pluralOf, withArticle } from '../../../../engine/words.js';
import { CONDITION_MEANINGS, nounFor } from './hooks.js';
import type { DeepContent, EffectRows, Handicap, Kind, Trait } from './shape.js';

/**
 * Fills in the words that a pack has left out, and replaces built-in ones that its changes have made false:
 * the summary of a row whose effects are new, and the old names of the boss, the foes and the casket.
 */
export function withTrueWording(content: DeepContent, builtIn: DeepContent): DeepContent {
  const { boss, darkness, text } = content;
  const builtInTraits = traitsOf(builtIn);
  const needsSummary = (row: Trait) => {
    const models = builtInTraits.filter(({ summary }) => summary === row.summary);
    const isOutdated = models.every((model) => firstDifference(effectsOf(model), effectsOf(row)));
    return row.summary === '' || (models.length > 0 && isOutdated);
  };
  const builtInTexts = [
    builtIn.boss.greeting,
    builtIn.text.casket,
    ...builtInTraits.map(({ summary }) => summary),
    ...Object.values(builtIn.terrains).map(({ tip }) => tip),
  ];
  const updated = (words: string) =>
    builtInTexts.includes(words) ? renamed(words, content, builtIn) : words;
  const summarised = <Row extends Trait>(row: Row): Row => ({
    ...row,
    summary: needsSummary(row) ? renamed(summaryOf(row), content, builtIn) : updated(row.summary),
  });
  return {
    ...content,
    boss: { ...boss, greeting: updated(boss.greeting) },
    darkness: needsSummary(darkness)
      ? {
          ...darkness,
          summary: `the party fights with ${phrasesOf(darkness.effects).join(', ') || 'no penalty'}`,
        }
      : darkness,
    terrains: mapped(content.terrains, (row) => (row.tip ? { ...row, tip: updated(row.tip) } : row)),
    kinds: mapped(content.kinds, (kind): Kind => {
      const [first, second, third] = kind.forms;
      const told = (form: typeof first) => ({ ...form, move: summarised(form.move) });
      return { ...kind, forms: [told(first), told(second), told(third)] };
    }),
    quirks: mapped(content.quirks, summarised),
    relics: mapped(content.relics, summarised),
    handicaps: content.handicaps.map(summarised),
    text: { ...text, casket: updated(text.casket) },
  };
}

/** Built-in `text`, with the pack's own names in it. */
function renamed(text: string, { boss, bosses, words }: DeepContent, builtIn: DeepContent): string {
  const old = builtIn.words;
  const names = new Map([
    [builtIn.boss.name, Object.keys(bosses).length > 0 ? 'the boss' : boss.name],
    [withArticle(old.foe), withArticle(words.foe)],
    [pluralOf(old.foe), pluralOf(words.foe)],
    [old.foe, words.foe],
    [old.casket, words.casket],
  ]);
  // All at once, so that a new name which contains an old one is left alone.
  return text.replace(new RegExp([...names.keys()].join('|'), 'g'), (name) => names.get(name) ?? name);
}

function traitsOf({ darkness, kinds, quirks, relics, handicaps }: DeepContent): Trait[] {
  const moves = Object.values(kinds).flatMap(({ forms }) => forms.map(({ move }) => move));
  return [darkness, ...moves, ...Object.values(quirks), ...Object.values(relics), ...handicaps];
}

function effectsOf({ effects, onOctopods = [], onGuardians = [], onBoss = [] }: Handicap): EffectRows[] {
  return [effects, onOctopods, onGuardians, onBoss];
}

/** "2x power, +5 venom at half health or less". */
function summaryOf({ effects, onOctopods = [], onGuardians = [], onBoss = [] }: Handicap): string {
  const phrases = [
    ...phrasesOf(effects),
    ...phrasesOf(onOctopods).map((phrase) => `${phrase} for Octopods`),
    ...phrasesOf(onGuardians).map((phrase) => `${phrase} for guardians`),
    ...phrasesOf(onBoss).map((phrase) => `${phrase} for the boss`),
  ];
  return phrases.join(', ') || 'nothing special';
}

function phrasesOf(effects: EffectRows): string[] {
  return effects.map((effect) => {
    const phrase = `${amountOf(effect)} ${nounFor(effect.on)}`;
    return effect.when ? `${phrase} ${CONDITION_MEANINGS[effect.when]}` : phrase;
  });
}

function mapped<Row>(rows: Readonly<Record<string, Row>>, change: (row: Row) => Row): Record<string, Row> {
  return Object.fromEntries(Object.entries(rows).map(([id, row]) => [id, change(row)]));
}
