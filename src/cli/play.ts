import type { GameDefinition } from '../engine/definition.js';
import type { DisplayFlags, GameFlags } from './flags.js';
import { playThrough } from './frontend.js';
import { launch, resume } from './launcher.js';

export async function playCommand(
  definition: GameDefinition,
  options: Record<string, string>,
  flags: GameFlags,
): Promise<void> {
  const sitting = await launch(definition, options, flags);
  await playThrough(sitting, flags);
}

export async function resumeCommand(name: string | undefined, flags: DisplayFlags): Promise<void> {
  const sitting = await resume(name);
  await playThrough(sitting, flags);
}
