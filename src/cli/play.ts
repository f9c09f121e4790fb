import type { Mode } from '../core/mode.js';
import type { DisplayFlags, GameFlags } from './flags.js';
import { withFrontend } from './frontend.js';
import { launch, resume } from './launcher.js';

export async function playCommand(
  mode: Mode,
  options: Record<string, string>,
  flags: GameFlags,
): Promise<void> {
  const sitting = await launch(mode, options, flags);
  await withFrontend(flags, (frontend) => frontend.play(sitting));
}

export async function resumeCommand(name: string | undefined, flags: DisplayFlags): Promise<void> {
  const sitting = await resume(name);
  await withFrontend(flags, (frontend) => frontend.play(sitting));
}
