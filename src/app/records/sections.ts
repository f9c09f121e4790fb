import type { GameDefinition } from '../../engine/definition.js';
import { plainText } from '../../engine/line.js';
import { capitalised } from '../../engine/words.js';
import { wrap } from '../../text/wrap.js';
import { hasRuleSet } from '../adventures.js';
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
  return [featsSection, endingsSection, bestiarySection, difficultySection, packsSection].map((section) =>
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
      ...underTitles(games, (game) => feats.filter((feat) => hasRuleSet(feat, game)).map(line)),
      '',
      'A feat is earned as a game ends, unless it had hints or was another try.',
      'Games with a pack earn no feats, because a pack can make them easier.',
    ],
  };
}

function endingsSection({ endings, packs }: Records, games: readonly GameDefinition[]): Section {
  const section = collection('Endings', endings, 'found', games, packs, ({ name, setting }) => [
    `  ${name} (${setting})`,
  ]);
  return {
    ...section,
    lines: [...section.lines, '', 'Each setting of Hero Quest has its own, and your answers choose one.'],
  };
}

function bestiarySection({ bestiary, packs }: Records, games: readonly GameDefinition[]): Section {
  return collection('Bestiary', bestiary, 'met', games, packs, ({ name, friendly, met, beaten, facts }) => {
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
    lines: difficulties.map((row) => `${games.find((game) => hasRuleSet(row, game))?.title}: ${howFar(row)}`),
  };
}

function packsSection({ packs }: Records, games: readonly GameDefinition[]): Section {
  const linesOf = (game: GameDefinition) =>
    packs.filter((pack) => hasRuleSet(pack, game)).map((pack) => `  ${pack.name}: ${howFar(pack)}`);
  return {
    title: 'Packs',
    progress: `${packs.filter(({ beaten }) => beaten > 0).length} of ${packs.length} beaten`,
    lines: [
      ...underTitles(games, linesOf),
      '',
      "A pack's own monsters and endings join the counts once you have played it.",
    ],
  };
}

function howFar({ beaten, levels }: { readonly beaten: number; readonly levels: number }): string {
  if (beaten === 0) return 'not beaten yet';
  return levels > 1 ? `beaten at difficulty ${beaten} of ${levels}` : 'beaten';
}

/** What has been found in each game, and then in each of its packs. */
function collection<Item extends { readonly mode: string; readonly pack: string | undefined }>(
  title: string,
  { found, remaining }: { readonly found: readonly Item[]; readonly remaining: number },
  verb: string,
  games: readonly GameDefinition[],
  packs: Records['packs'],
  linesOf: (item: Item) => string[],
): Section {
  const groups = games
    .filter(({ rules }) => rules === 'classic')
    .flatMap(({ id: mode, title }) => [
      { title, mode, pack: undefined },
      ...packs
        .filter((pack) => pack.mode === mode)
        .map(({ id, name }) => ({ title: `${title}: ${name}`, mode, pack: id })),
    ]);
  const lines = underTitles(groups, (group) =>
    found.filter(({ mode, pack }) => mode === group.mode && pack === group.pack).flatMap(linesOf),
  );
  return {
    title,
    progress: `${found.length} ${verb}, ${remaining} to go`,
    lines: lines.length > 0 ? lines : ['None yet.'],
  };
}

function underTitles<Group extends { readonly title: string }>(
  groups: readonly Group[],
  linesOf: (group: Group) => string[],
): string[] {
  return groups
    .map((group) => ['', group.title, ...linesOf(group)])
    .filter((lines) => lines.length > 2)
    .flat()
    .slice(1);
}
