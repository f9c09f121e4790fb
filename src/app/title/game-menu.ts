import type { GameDefinition } from '../../engine/definition.js';
import type { Choice } from '../../engine/frame.js';
import { Rng } from '../../engine/rng.js';
import { capitalised } from '../../engine/words.js';
import {
  type Adventure,
  builtInAdventure,
  hasRuleSet,
  playedOf,
  type ShippedPack,
  shippedPackOf,
} from '../adventures.js';
import { Progress } from '../records/progress.js';
import { freshSeed } from '../seeds.js';
import type { OfferedPack, TitleContext } from './context.js';
import { browse, type Entry, type EntryMenu } from './entry-menu.js';
import { begin, ruleSetRow } from './new-game.js';
import { raceEntry } from './race-menu.js';

const GIVEN_PACK = 'given';
/** With keys of their own, the rows of a long menu are picked at once: 1 doesn't wait to see if it is 10. */
const ROW_KEYS = '1234567890';

/** A row of the title menu for each game. It opens that game's own menu. */
export function gameEntries(context: TitleContext): Entry[] {
  const { givenPack } = context;
  return context.games
    .filter(({ rules }) => rules === 'classic')
    .map((game, index) => ({
      id: game.id,
      hotkey: String(index + 1),
      label: game.title,
      detail: givenPack?.game.id === game.id ? `With your pack: ${givenPack.name}` : game.summary,
      open: () => browse(context.dialogs, () => menuOf(context, game)),
    }));
}

/** The game's rule sets, its packs, and its rivals. */
function menuOf(context: TitleContext, classic: GameDefinition): EntryMenu {
  const progress = Progress.inGame(context.store, classic.id);
  const ruleSets = context.games.filter(({ id }) => id === classic.id);
  const packs = ruleSets.flatMap((game) => context.packs.filter((pack) => hasRuleSet(pack, game)));
  const entry = (adventure: Adventure, { id, label, detail }: Choice): Entry => ({
    id,
    label,
    detail: `${winIn(adventure, progress)}${detail}`,
    open: () => begin(context, adventure),
  });
  const given = context.givenPack?.game.id === classic.id ? context.givenPack : undefined;
  const shippedCopy = given && shippedPackOf(packs, playedOf(given.game.configure()));
  const rows = [
    ...ruleSets.map((game) => entry(builtInAdventure(game), ruleSetRow(game))),
    ...(given && !shippedCopy ? [givenEntry(context, given)] : []),
    ...packs.map((pack) => entry(pack, packRow(pack))),
  ];
  return {
    title: `${classic.title}: choose the rules, or a pack`,
    rows: [
      ...rows.map((row, index) =>
        rows.length > ROW_KEYS.length ? row : { ...row, hotkey: ROW_KEYS.charAt(index) },
      ),
      ...(packs.length > 0 ? [surpriseEntry(context, packs, progress)] : []),
      ...(classic.takesRivals ? [raceEntry(context, classic)] : []),
    ],
    start: shippedCopy ? packRow(shippedCopy).id : GIVEN_PACK,
  };
}

/** It goes before the summary, whose end may not fit in the row. */
function winIn(adventure: Adventure, progress: Progress): string {
  const beaten = progress.beatenIn(adventure);
  if (beaten === 0) return '';
  return adventure.levels > 1 ? `Won at difficulty ${beaten}. ` : 'Won. ';
}

function packRow({ id, name, summary, rules }: ShippedPack): Choice {
  return { id: `pack:${id}`, label: name, detail: `${capitalised(summary)} (${rules})` };
}

function givenEntry(context: TitleContext, { name, summary, game }: OfferedPack): Entry {
  const { title } = game.configure();
  return {
    id: GIVEN_PACK,
    label: name,
    detail: capitalised(summary),
    open: () => begin(context, { title, game }),
  };
}

function surpriseEntry(context: TitleContext, packs: readonly ShippedPack[], progress: Progress): Entry {
  const candidates = progress.leastBeaten(packs);
  const isAnyNew = candidates.some((pack) => progress.beatenIn(pack) === 0);
  const isAnyHarder = candidates.some((pack) => progress.beatenIn(pack) < pack.levels);
  const onceWon = isAnyHarder ? 'A pack with a harder level to beat' : 'Any pack: you have beaten them all';
  return {
    id: 'surprise',
    hotkey: 'm',
    label: 'Surprise me',
    detail: isAnyNew ? "A pack that you haven't won" : onceWon,
    open: () => begin(context, Rng.fromSeed(freshSeed(), 'surprise').pick(candidates)),
  };
}
