import { canChoose } from '../../../../engine/choices.js';
import type { Frame } from '../../../../engine/frame.js';
import type { Routine, Shortcut } from '../../../../engine/presenter.js';

export function menu<F extends Frame>(hotkey: string, label: string, routines: Routine<F>[]): Shortcut<F>[] {
  return routines.length > 0 ? [{ hotkey, label, menu: routines }] : [];
}

export function dropping({ choices }: Frame): Shortcut[] {
  const drops = choices.filter(({ id }) => id.startsWith('drop:'));
  return menu(
    'i',
    'Drop item',
    drops.map(({ id, label }) => sequence(label, [id])),
  );
}

export function sequence(label: string, ids: readonly string[]): Routine {
  return {
    label,
    next(frame, taken) {
      const id = ids[taken];
      return id !== undefined && canChoose(frame, id) ? id : undefined;
    },
  };
}
