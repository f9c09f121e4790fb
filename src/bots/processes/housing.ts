/** How users' bots are run. */
export interface Housing {
  /** The script that loads a module and plays with it. */
  readonly hostScript: string;
  readonly environment: NodeJS.ProcessEnv;
  /** In milliseconds. Without it, a bot may take as long as it likes, to start as well. */
  readonly moveTime: number | undefined;
  readonly startTime: number;
  /** Whether what they log is passed on to standard error. */
  readonly showsLogs: boolean;
}

/** A seed shorter than this is any variable's value by chance, as in DEBUG=1. */
const TELLING_LENGTH = 3;

/** Leaves out each variable that gives the seed away: one that holds it, or npm's or sudo's copy of the command. */
export function withoutSeed(environment: NodeJS.ProcessEnv, seed: string): NodeJS.ProcessEnv {
  const tells = (name: string, value = '') =>
    value.includes('--seed') || (value === seed && (seed.length >= TELLING_LENGTH || /seed/i.test(name)));
  return Object.fromEntries(Object.entries(environment).filter(([name, value]) => !tells(name, value)));
}

/** Any program may read our command line, with its `--seed`, until this is written over it. */
export function hideCommandLine(): void {
  process.title = 'monster-quest';
}
