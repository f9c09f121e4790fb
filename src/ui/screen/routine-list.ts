import type { Choice } from '../../engine/frame.js';
import type { Routine, Shortcut } from '../../engine/presenter.js';

/** Every row has a key of its own, so that none waits for a second digit. The letters neither walk nor quit. */
const ROW_KEYS = '1234567890bcefgjklnopruvxyz';

type ListShortcut = Extract<Shortcut, { menu: unknown }>;

interface Entry {
  readonly routine: Routine;
  readonly isOffered: boolean;
}

/** A shortcut's menu of routines, such as Travel's, as the screen numbers it. */
export class RoutineList {
  readonly hotkey: string;
  readonly label: string;
  private readonly entries: readonly Entry[];

  /** The rows of an `earlier` list keep their numbers, even those that have gone, and new ones come after them. */
  constructor({ hotkey, label, menu }: ListShortcut, earlier?: RoutineList) {
    const kept = (earlier?.entries ?? []).map(({ routine: old }) => {
      const routine = menu.find((offered) => isSameRoutine(offered, old));
      return { routine: routine ?? old, isOffered: routine !== undefined };
    });
    const added = menu.filter((routine) => !kept.some((entry) => entry.routine === routine));
    this.hotkey = hotkey;
    this.label = label;
    this.entries = [...kept, ...added.map((routine) => ({ routine, isOffered: true }))].slice(
      0,
      ROW_KEYS.length,
    );
  }

  /** A routine's detail may be slow to work out, so this is only for a list that is open. */
  rows(): Choice[] {
    return this.entries.map(({ routine, isOffered }, index) => ({
      id: String(index),
      label: routine.label,
      hotkey: this.keyAt(index),
      ...(isOffered ? { detail: routine.detail } : { unavailable: 'Not from here.' }),
    }));
  }

  /** Undefined if the row is no longer on offer. */
  routineAt(index: number): Routine | undefined {
    const entry = this.entries[index];
    return entry?.isOffered ? entry.routine : undefined;
  }

  keyAt(index: number): string {
    return ROW_KEYS.charAt(index);
  }
}

function isSameRoutine(one: Routine, other: Routine): boolean {
  return (one.destination ?? one.label) === (other.destination ?? other.label);
}
