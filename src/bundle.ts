// The root of the bundle. The command and the library share its copy of the games.
export * as library from './index.js';

export async function runCommand(args: readonly string[]): Promise<void> {
  const { main } = await import('./cli/main.js');
  await main(args);
}
