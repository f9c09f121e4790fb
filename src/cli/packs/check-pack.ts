import { type BotResult, tryPack } from '../../bots/trial/trial.js';
import type { Remark } from '../../content/examiner.js';
import { InputError } from '../../engine/errors.js';
import { rulesNamed } from '../../engine/variant.js';
import type { Verdict } from '../../engine/verdict.js';
import { percent } from '../../engine/words.js';
import { SHELF } from '../../games/packs.js';
import { isPresent } from '../../storage/disk/reading.js';
import { PackFile } from '../../storage/packs/pack-file.js';
import { type Column, table } from '../../text/table.js';

/** Starting up and printing bring it to about ten seconds. */
const MILLISECONDS = 9000;

const COLUMNS: readonly Column<BotResult>[] = [
  { title: 'Bot', value: ({ bot }) => bot },
  { title: 'Content', value: ({ content }) => content },
  { title: 'Games', value: ({ games }) => games },
  { title: 'Won', value: ({ games, won }) => (games > 0 ? percent(won / games) : 'no time') },
  { title: 'Mean score', value: ({ meanScore }) => meanScore?.toFixed(1) ?? '' },
];

export function checkPack(
  path: string,
  rules?: string,
  spent = stopwatch(),
): Verdict & { readonly bots?: readonly BotResult[] } {
  const file = opened(path, rules && rulesNamed(rules));
  if (!(file instanceof PackFile) || file.problems.length > 0)
    return { problems: file.problems, warnings: [], notes: [] };
  const { format, text, content, warnings: oversights } = file.sound();
  const packed = format.game.configure({ pack: text });
  const { problems, warnings, notes, showings } = tryPack(
    packed,
    format.game.configure(),
    (progress) => format.rules.examine?.(content, progress) ?? {},
    spent,
  );
  const located = ({ paths = [], ...remark }: Remark) => ({ ...remark, line: file.document.lineOf(paths) });
  return {
    problems: problems.map(located),
    warnings: [...oversights.map(({ path, ...warning }) => ({ ...warning, paths: [path] })), ...warnings].map(
      located,
    ),
    notes: [packed.title, ...notes, '', ...table(COLUMNS, showings), ''],
    bots: showings,
  };
}

/** A file that is there, but is empty or too large, gets a verdict like any other. */
function opened(path: string, rules: string | undefined): PackFile | Pick<Verdict, 'problems'> {
  try {
    return new PackFile(path, SHELF, { rules });
  } catch (error) {
    if (error instanceof InputError && isPresent(path))
      return { problems: [{ message: error.message, line: 1 }] };
    throw error;
  }
}

function stopwatch(): () => number {
  const start = performance.now();
  return () => (performance.now() - start) / MILLISECONDS;
}
