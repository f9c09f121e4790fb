// Rewrites the deep Hero Quest's .in transcripts, each from the first seed that suits it:
// node scripts/run.js scripts/deep-hero-quest-transcripts.js, and then UPDATE_TRANSCRIPTS=1 npm test -- transcripts
import { writeFileSync } from 'node:fs';
import definition from '../src/games/hero-quest/deep/index.js';
import { campaign, playersOf } from '../test/games/hero-quest/deep/players.js';

const MOST_SEEDS = 50;
const TRANSCRIPTS = {
  'warden-won': {
    summary: 'A Warden guards to earn grit, and spends it on turning blows back.',
    playerAmong: ({ following }) => following('warden'),
  },
  'stalker-won': {
    setting: 'space',
    summary: 'A Saboteur poisons, and strikes when the foe is not attacking.',
    playerAmong: ({ following }) => following('stalker'),
  },
  'kindler-won': {
    setting: 'zombie',
    summary: 'A Firebug takes hard blows to earn nerve, and burns it.',
    playerAmong: ({ following }) => following('kindler'),
  },
  lost: { summary: 'A hero who always Fights, whatever is coming.', playerAmong: ({ fighter }) => fighter },
};

/** The game's choices, under a comment for each goal and each fight. */
function scriptOf(ruleset, seed, player) {
  const lines = [];
  let last;
  const { frame } = campaign(ruleset, seed, player, ({ phase, view }, choice) => {
    const foes = view.battle?.foes.map(({ name }) => name).join(' and ');
    if (view.goal !== last?.goal) lines.push('', `# ${view.goal}`);
    if (phase === 'battle' && last.phase === 'explore') lines.push(`# Against: ${foes}.`);
    lines.push(choice);
    last = { phase, goal: view.goal };
  });
  return { lines, status: frame.status };
}

function firstScript(name, { setting, summary, playerAmong }) {
  const ruleset = definition.configure(setting && { setting });
  for (let seed = 1; seed <= MOST_SEEDS; seed++) {
    const { lines, status } = scriptOf(ruleset, `${seed}`, playerAmong(playersOf(ruleset)));
    const command = `monster-quest hero-quest --rules deep --seed ${seed}${setting ? ` --setting ${setting}` : ''}`;
    if (name.endsWith(status)) return [`# ${command}`, `# ${summary}`, ...lines, ''].join('\n');
  }
  throw new Error(`None of the first ${MOST_SEEDS} seeds suits the transcript ${name}.`);
}

for (const [name, transcript] of Object.entries(TRANSCRIPTS))
  writeFileSync(`test/transcripts/hero-quest-deep-${name}.in`, firstScript(name, transcript));
