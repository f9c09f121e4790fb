import { type ChildProcess, spawn } from 'node:child_process';
import { readdirSync, readFileSync } from 'node:fs';

const IS_WINDOWS = process.platform === 'win32';

/**
 * Leaves a watcher in the new process group, then becomes the command. The watcher waits on a pipe
 * that closes when we end, even by SIGKILL, and then kills the group.
 */
const WATCHED = '( (read _ <&4; kill -KILL 0) >/dev/null 2>&1 3>&- & ); exec "$@" 4<&-';

/** For the last of its output to arrive, if something that escaped the kill holds its pipes open. */
const DRAINING_MILLISECONDS = 200;

export type CommandLine = readonly [program: string, ...args: string[]];

export function shellCommand(text: string): CommandLine {
  return IS_WINDOWS ? ['cmd.exe', '/d', '/s', '/c', `"${text}"`] : ['/bin/sh', '-c', text];
}

/** A process and all that it starts, which end together. The terminal's Ctrl-C doesn't reach them. */
export class ProcessTree {
  readonly root: ChildProcess;
  /** Resolves once they have gone, and all that they wrote has been read. */
  readonly closed: Promise<void>;
  /** Those that might leave the group and then be orphaned, where they could not be found. */
  private knownDescendants: readonly number[] = [];
  private isKilled = false;

  /** `stdio` is for descriptors 0 to 3. */
  constructor(command: CommandLine, stdio: readonly ('pipe' | 'ignore')[], env: NodeJS.ProcessEnv) {
    const [program, ...args] = command;
    this.root = IS_WINDOWS
      ? spawn(program, args, { stdio: [...stdio], env, windowsVerbatimArguments: program === 'cmd.exe' })
      : spawn('/bin/sh', ['-c', WATCHED, 'sh', ...command], {
          stdio: [...stdio, 'pipe'],
          env,
          detached: true,
        });
    this.closed = new Promise((resolve) => this.root.once('close', () => resolve()));
    this.root.once('exit', () => {
      this.kill();
      this.unlessClosedIn(DRAINING_MILLISECONDS, () => {
        for (const stream of this.root.stdio) stream?.destroy();
      });
    });
  }

  kill(): void {
    const { pid } = this.root;
    // Once a group is empty its number may be given to another, so it is killed only once.
    if (this.isKilled || pid === undefined) return;
    this.isKilled = true;
    if (!IS_WINDOWS) signalEach([-pid, ...this.knownDescendants, ...this.descendants()], 'SIGKILL');
    else if (this.isRunning)
      spawn('taskkill', ['/pid', `${pid}`, '/t', '/f'], { stdio: 'ignore' }).on('error', () => {});
  }

  /** Gives them this long to end by themselves. */
  killIn(milliseconds: number): void {
    this.knownDescendants = this.descendants();
    this.unlessClosedIn(milliseconds, () => this.kill());
  }

  /** As Ctrl-C would. Windows can only kill. */
  interrupt(): void {
    const { pid } = this.root;
    if (IS_WINDOWS) this.kill();
    else if (!this.isKilled && pid !== undefined) signalEach([-pid], 'SIGINT');
  }

  private get isRunning(): boolean {
    return this.root.exitCode === null && this.root.signalCode === null;
  }

  private descendants(): number[] {
    const { pid } = this.root;
    return this.isRunning && pid !== undefined ? descendantsOf(pid) : [];
  }

  /** Whatever has already arrived is read before `act` is called. */
  private unlessClosedIn(milliseconds: number, act: () => void): void {
    const timer = setTimeout(() => setImmediate(act), milliseconds);
    this.closed.then(() => clearTimeout(timer));
  }
}

/** All that a process has started, even those that have left its group. Only Linux will say. */
export function descendantsOf(pid: number): number[] {
  try {
    const lists = readdirSync(`/proc/${pid}/task`).map((task) =>
      readFileSync(`/proc/${pid}/task/${task}/children`, 'utf8'),
    );
    const children = lists.join(' ').match(/\d+/g)?.map(Number) ?? [];
    return children.flatMap((child) => [child, ...descendantsOf(child)]);
  } catch {
    return [];
  }
}

/** A negative number stands for a whole group. */
export function signalEach(pids: readonly number[], signal: NodeJS.Signals): void {
  for (const pid of pids) {
    try {
      process.kill(pid, signal);
    } catch {
      // It has ended already.
    }
  }
}
