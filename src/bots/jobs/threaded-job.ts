import { on } from 'node:events';
import { type MessagePort, Worker } from 'node:worker_threads';
import { InputError, messageOf } from '../../engine/errors.js';
import type { Job, Plan, Round } from './job.js';

/** A thread may run this many batches ahead of the slowest, and no more, so that memory stays flat. */
const BATCHES_AHEAD = 16;
/** A thread that has not stopped by then is stuck in a game, and is ended. */
const STOPPING_MILLISECONDS = 1500;

/** What a thread is started with. */
export interface Assignment {
  readonly plan: Plan;
  readonly first: number;
}

type Order = 'play' | 'stop' | 'close' | { readonly retire: number };

/** Stands for a job on a thread of its own, whose `script` calls `obeyOrders`. */
export class ThreadedJob implements Job {
  private readonly worker: Worker;
  private readonly batches: AsyncIterator<Round[][]>;
  private readonly exited: Promise<unknown>;
  private isStopped = false;

  constructor(script: string, assignment: Assignment) {
    this.worker = new Worker(script, { workerData: assignment, execArgv: [], stdout: true });
    // Only a user's game prints there.
    this.worker.stdout.on('data', (text) => process.stderr.write(text));
    this.batches = on(this.worker, 'message', { close: ['exit'] });
    this.exited = new Promise((resolve) => this.worker.once('exit', resolve));
    for (let batch = 0; batch < BATCHES_AHEAD; batch++) this.order('play');
  }

  async nextRounds(): Promise<Round[]> {
    this.order('play');
    const { done, value } = await this.batches.next().catch(rethrow);
    if (!done) return value.flat();
    if (this.isStopped) return [];
    throw new Error('A job ended before its games were over, as it does if a game calls process.exit().');
  }

  retire(bot: number): void {
    this.order({ retire: bot });
  }

  stop(): void {
    this.isStopped = true;
    this.order('stop');
    setTimeout(() => this.worker.terminate(), STOPPING_MILLISECONDS).unref();
  }

  async close(): Promise<void> {
    this.order('close');
    await this.exited;
  }

  private order(order: Order): void {
    this.worker.postMessage(order);
  }
}

/** An error loses its class on its way out of a thread. */
function rethrow(error: unknown): never {
  throw Object(error).name === 'InputError' ? new InputError(messageOf(error)) : error;
}

/** The thread's side. Batches are played one after another, but an order to stop or retire doesn't queue. */
export function obeyOrders(port: MessagePort, job: Job): void {
  let queue = Promise.resolve();
  port.on('message', (order: Order) => {
    if (order === 'play') queue = queue.then(async () => port.postMessage(await job.nextRounds()));
    else if (order === 'close') queue = queue.then(() => job.close()).then(exit);
    else if (order === 'stop') job.stop();
    else job.retire(order.retire);
  });
}

/** Ends the thread, once the last of its logging has been passed on. */
function exit(): void {
  process.stdout.write('', () => process.stderr.write('', () => process.exit()));
}
