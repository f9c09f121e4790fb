import { readFileSync, statSync } from 'node:fs';
import { uptime } from 'node:os';
import { codeOf, ifPossible } from './faults.js';

const STAMP = /-(\d+)-(\w+)-\w+\.\w+$/;
const UNKNOWN_BIRTH = '0';
const DEAD = 'dead';
/** The clock may have been corrected since the machine started. */
const CLOCK_SLACK_MS = 60_000;

let ownStamp: string | undefined;

/** A fresh file name that says which process made it, so that others can tell when it is abandoned. */
export function stampedName(prefix: string, extension: string): string {
  ownStamp ??= `${process.pid}-${birthOf(process.pid) ?? UNKNOWN_BIRTH}`;
  return `${prefix}-${ownStamp}-${Math.floor(Math.random() * 2 ** 32).toString(36)}.${extension}`;
}

/** Whether the process that gave this file its `stampedName` still runs. */
export function makerIsAlive(path: string): boolean {
  const [, digits, birth] = STAMP.exec(path) ?? [];
  const pid = Number(digits);
  if (!(pid > 0)) return false;
  const birthNow = birth === UNKNOWN_BIRTH ? undefined : birthOf(pid);
  return birthNow === undefined ? exists(pid) && isFromThisBoot(path) : birthNow === birth;
}

/** Process ids are used again, but an id with its boot and start time is not. Needs Linux's /proc. */
function birthOf(pid: number): string | undefined {
  return ifPossible(() => {
    const stat = readFileSync(`/proc/${pid}/stat`, 'latin1');
    // The fields follow the program's name, which may itself hold spaces and brackets.
    const fields = stat.slice(stat.lastIndexOf(')') + 2).split(' ');
    const [state, startTime] = [fields[0], fields[19]];
    if (state === 'Z' || state === 'X') return DEAD;
    const boot = ifPossible(() => readFileSync('/proc/sys/kernel/random/boot_id', 'latin1').slice(0, 8));
    return `${boot ?? ''}t${startTime}`;
  });
}

function exists(pid: number): boolean {
  try {
    return process.kill(pid, 0);
  } catch (error) {
    return codeOf(error) === 'EPERM';
  }
}

function isFromThisBoot(path: string): boolean {
  const bootedAt = Date.now() - uptime() * 1000;
  return (ifPossible(() => statSync(path).mtimeMs) ?? 0) > bootedAt - CLOCK_SLACK_MS;
}

/** Blocks the whole process, so it is only for a race, or a file that must be written now. */
export function pause(milliseconds: number): void {
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, milliseconds);
}
