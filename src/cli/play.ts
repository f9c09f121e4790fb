import type { Mode } from '../engine/ruleset.js';
import type { DisplayFlags, GameFlags } from './flags.js';
import { playThrough } from './frontend.js';
import { launch, resume } from './launcher.js';

export async function playCommand(
  mode: Mode,
  options: Record<string, string>,
  flags: GameFlags,
): Promise<void> {
  const sitting = await launch(mode, options, flags);
  await playThrough(sitting, flags);
}

export async function resumeCommand(name: string | undefined, flags: DisplayFlags): Promise<void> {
  const sitting = await resume(name);
  await playThrough(sitting, flags);
}
