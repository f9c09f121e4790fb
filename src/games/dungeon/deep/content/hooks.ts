import { BLOW_HOOKS } from '../../../../entities/creature.js';
import { LARGEST_AMOUNT } from '../../../../entities/effect.js';
import { type HookRow, HookTable } from '../../../../entities/hooks.js';

// To add an effect: give its hook a row here, read it in one rule, and name it in a row of content.
// docs/design.md lists the rules under "Making a change".

/** What the `when` of an effect may name. They hold only for a monster of the party, and only in battle. */
export const CONDITIONS = ['fighting', 'using-move', 'wounded', 'venomed', 'dim', 'dark', 'few'] as const;
export type Condition = (typeof CONDITIONS)[number];

export const CONDITION_MEANINGS: Readonly<Record<Condition, string>> = {
  fighting: 'on a plain Fight',
  'using-move': 'when using a move',
  wounded: 'at half health or less',
  venomed: 'against a venomed foe',
  dim: 'while the oil is low',
  dark: 'with no oil',
  few: 'while the party is few',
};

/** Once the blows of a turn are over, nobody is fighting or using a move. */
const AFTER_THE_BLOWS = CONDITIONS.filter((name) => name !== 'fighting' && name !== 'using-move');

/** The kinds of content that have effects. A `foe` has those of its floor, its handicaps or its own row. */
export type Carrier = 'relic' | 'handicap' | 'darkness' | 'quirk' | 'move' | 'foe' | 'foe move';

// Lists of carriers, named after whom their effects reach. The explorer's reach the whole party too.
const EXPLORER: readonly Carrier[] = ['relic', 'handicap', 'darkness'];
const MONSTER: readonly Carrier[] = [...EXPLORER, 'quirk'];
const MONSTER_OR_MOVE: readonly Carrier[] = [...MONSTER, 'move'];
const FOE_OR_MOVE: readonly Carrier[] = ['foe', 'foe move'];
const ANYONE = [...MONSTER_OR_MOVE, ...FOE_OR_MOVE];

interface Row extends HookRow<Carrier> {
  /** The conditions that an effect on this hook may usefully have. Others are never true when it is read. */
  readonly conditions: readonly Condition[];
  /** What a player calls the number, where that is not the hook's own name. */
  readonly noun?: string | undefined;
}

/** Most hooks are counts: whole numbers from 0 up. The last argument can give other limits, and the rest. */
function row(meaning: string, carriers: readonly Carrier[], more: Partial<Row> = {}): Row {
  return { meaning, carriers, conditions: [], isWhole: true, ...more };
}

const IN_BATTLE = { conditions: CONDITIONS };

const ROWS = {
  health: row('Its full health', [...MONSTER, 'foe']),
  attack: { ...BLOW_HOOKS.rows.attack, carriers: ANYONE, ...IN_BATTLE, noun: 'power' },
  'damage-taken': {
    ...BLOW_HOOKS.rows['damage-taken'],
    carriers: ANYONE,
    ...IN_BATTLE,
    noun: 'damage taken',
  },
  mend: row(
    'The health that a monster gives the most injured of the party, or that a foe gives itself',
    ANYONE,
    {
      ...IN_BATTLE,
      noun: 'healing',
    },
  ),
  'mend-all': row('The health that it gives everyone in the party', MONSTER_OR_MOVE, {
    ...IN_BATTLE,
    noun: 'healing for all',
  }),
  venom: row('The poison that it adds, which deals 1 less each turn', MONSTER_OR_MOVE, IN_BATTLE),
  stun: row('If above 0, the foe loses its move, but never twice in a row', MONSTER_OR_MOVE, IN_BATTLE),
  thorns: row('The damage that it returns to a foe that hits it', MONSTER_OR_MOVE, IN_BATTLE),
  rest: row('The turns before its move can be used again', MONSTER_OR_MOVE, {
    conditions: AFTER_THE_BLOWS,
    noun: 'turns of rest',
  }),
  meal: row('The health that it regains when it is fed. A full supper gives half as much', MONSTER, {
    noun: 'health from a meal',
  }),
  appetite: row('The food that it eats at each stair', MONSTER, { noun: 'food at supper' }),
  growth: row('The health that it gains permanently when the party wins a battle on its turn', MONSTER, {
    conditions: AFTER_THE_BLOWS,
  }),
  sweep: row("If above 0, the foe's blow hits the whole party", FOE_OR_MOVE, { isWhole: false }),
  snipe: row("If above 0, the foe's blow hits the weakest monster", FOE_OR_MOVE, { isWhole: false }),
  reap: row('The power that a foe gains for each monster that the party has lost', ['foe']),
  spill: row("The oil that a foe's move takes", FOE_OR_MOVE),
  spikes: row('The health that a monster loses when it hurts the foe without beating it', FOE_OR_MOVE),
  'venom-taken': row('The venom that a monster gives the foe. "times: 0" makes the foe immune', FOE_OR_MOVE, {
    noun: 'venom taken',
  }),
  'stun-taken': row('The stun that a monster gives the foe. "times: 0" makes the foe immune', FOE_OR_MOVE, {
    noun: 'stun taken',
  }),
  sight: row('How far the lantern lights, in squares', EXPLORER),
  hearing: row('From how many steps away things are heard', EXPLORER),
  noticed: row('The extra steps at which an Octopod notices you', EXPLORER, {
    least: -LARGEST_AMOUNT,
    noun: 'steps at which you are noticed',
  }),
  bait: row('The food that a catch costs', EXPLORER, { noun: 'food for a catch' }),
  ink: row('The oil that a beaten Octopod leaves', EXPLORER, { noun: 'oil from an Octopod' }),
  refill: row('The oil that a stair gives', EXPLORER, { noun: 'oil at a stair' }),
  'dark-steps': row('How many steps pass between one loss of health to the dark and the next', EXPLORER, {
    noun: 'steps between bites of the dark',
  }),
} satisfies Record<string, Row>;

export type Hook = keyof typeof ROWS;

/** The numbers that a row of content can change. */
export const HOOKS = new HookTable<Hook, Carrier>(ROWS);

/** The conditions under which this carrier's effect on this hook can ever work. */
export function conditionsFor(hook: Hook, carrier: Carrier): readonly Condition[] {
  if (FOE_OR_MOVE.includes(carrier)) return [];
  const { conditions } = ROWS[hook];
  return carrier === 'move' ? conditions.filter((name) => name !== 'fighting') : conditions;
}

export function nounFor(hook: Hook): string {
  return ROWS[hook].noun ?? hook;
}
