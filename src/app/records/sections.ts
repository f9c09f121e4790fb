import type { GameDefinition } from '../../engine/definition.js';
import { plainText } from '../../engine/line.js';
import { capitalised } from '../../engine/words.js';
import { wrap } from '../../text/wrap.js';
import { isOf } from './chronicles.js';
import type { Records } from './summary.js';

/** Facts are wrapped here, to keep their indent in the smallest window. */
const FACTS_WIDTH = 72;

export interface Section {
  readonly title: string;
  /** How it stands, in a few words. */
  readonly progress: string;
  readonly lines: readonly string[];
}

/** In words alone, with no ticks or columns, so that it reads aloud as it looks. */
export function sectionsOf(records: Records, games: readonly GameDefinition[]): Section[] {
  return [featsSection, endingsSection, bestiarySection, difficultySection].map((section) =>
    section(records, games),
  );
}

function featsSection({ feats }: Records, games: readonly GameDefinition[]): Section {
  const line = ({ name, asks, earned }: Records['feats'][number]) =>
    `  ${earned ? 'EARNED' : 'To do '}  ${name}: ${asks}`;
  return {
    title: 'Feats',
    progress: `${feats.filter(({ earned }) => earned).length} of ${feats.length} earned`,
    lines: [
      ...underTitles(games, (game) => feats.filter((feat) => isOf(game, feat)).map(line)),
      '',
      'A feat is earned as a game ends, unless it had hints or was another try.',
    ],
  };
}

function endingsSection({ endings }: Records, games: readonly GameDefinition[]): Section {
  const section = collection('Endings', endings, 'found', games, ({ name, setting }) => [
    `  ${name} (${setting})`,
  ]);
  return {
    ...section,
    lines: [...section.lines, '', 'Each setting of Hero Quest has its own, and your answers choose one.'],
  };
}

function bestiarySection({ bestiary }: Records, games: readonly GameDefinition[]): Section {
  return collection('Bestiary', bestiary, 'met', games, ({ name, friendly, met, beaten, facts }) => {
    const differ = facts.some(({ text }) => text !== facts[0]?.text);
    const told = differ
      ? facts.map(({ rules, text }) => `${rules}: ${text}`)
      : facts.slice(0, 1).map(({ text }) => text);
    return [
      `  ${capitalised(name)}: met ${met}, ${friendly ? 'won over' : 'beaten'} ${beaten}`,
      ...told
        .flatMap((text) => wrap(`${capitalised(text)}.`, FACTS_WIDTH))
        .map((row) => `    ${plainText(row)}`),
    ];
  });
}

function difficultySection({ difficulties }: Records, games: readonly GameDefinition[]): Section {
  const total = (count: 'beaten' | 'levels') => difficulties.reduce((sum, row) => sum + row[count], 0);
  return {
    title: 'Difficulty',
    progress: `${total('beaten')} of ${total('levels')} levels beaten`,
    lines: difficulties.map((row) => {
      const title = games.find((game) => isOf(game, row))?.title;
      if (row.beaten === 0) return `${title}: not beaten yet`;
      return `${title}: beaten${row.levels > 1 ? ` at difficulty ${row.beaten} of ${row.levels}` : ''}`;
    }),
  };
}

function collection<Item extends { readonly mode: string }>(
  title: string,
  { found, remaining }: { readonly found: readonly Item[]; readonly remaining: number },
  verb: string,
  games: readonly GameDefinition[],
  linesOf: (item: Item) => string[],
): Section {
  const classics = games.filter(({ rules }) => rules === 'classic');
  const lines = underTitles(classics, ({ id }) => found.filter(({ mode }) => mode === id).flatMap(linesOf));
  return {
    title,
    progress: `${found.length} ${verb}, ${remaining} to go`,
    lines: lines.length > 0 ? lines : ['None yet.'],
  };
}

function underTitles(
  games: readonly GameDefinition[],
  linesOf: (game: GameDefinition) => string[],
): string[] {
  const groups = games.map((game) => ['', game.title, ...linesOf(game)]);
  return groups
    .filter((lines) => lines.length > 2)
    .flat()
    .slice(1);
}
