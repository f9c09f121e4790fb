// Calls the built command's `main` again and again in one thread. Starting Node and warming its compiler is
// most of a short command's time, so this is several times quicker than a process each.
import fs from 'node:fs';
import { createRequire } from 'node:module';
import { resolve } from 'node:path';
import { Readable, Writable } from 'node:stream';
import tty from 'node:tty';
import { MessageChannel, receiveMessageOnPort, Worker, workerData } from 'node:worker_threads';

const PATIENCE_MILLISECONDS = 120_000;

let thread;

function startThread() {
  const { port1: port, port2 } = new MessageChannel();
  const answered = new Int32Array(new SharedArrayBuffer(4));
  const worker = new Worker(new URL(import.meta.url), {
    workerData: { callers: port2, answered },
    transferList: [port2],
    // Left to pipe these, Node would look for them where each call puts its own.
    stdout: true,
    stderr: true,
  });
  return { worker, port, answered };
}

/** Waits for the thread, and gives `{ status, stdout, stderr }`. */
export function callInThread(request) {
  thread ??= startThread();
  const { worker, port, answered } = thread;
  Atomics.store(answered, 0, 0);
  port.postMessage(request);
  // The last call's notice may come late, so being woken is not yet an answer.
  while (Atomics.wait(answered, 0, 0, PATIENCE_MILLISECONDS) === 'ok');
  const answer = receiveMessageOnPort(port);
  if (answer) return answer.message;
  worker.terminate();
  thread = undefined;
  throw new Error(`The command never ended: ${request.args.join(' ')}`);
}

export async function stopThread() {
  await thread?.worker.terminate();
  thread = undefined;
}

function sink() {
  const chunks = [];
  const write = (chunk, _, done) => {
    chunks.push(chunk);
    done();
  };
  return Object.assign(new Writable({ write }), { text: () => Buffer.concat(chunks).toString() });
}

async function call({ args, input, env }) {
  const { main } = createRequire(import.meta.url)('../../dist/command.js');
  const [stdout, stderr] = [sink(), sink()];
  const stdin = Readable.from([Buffer.from(input)], { objectMode: false });
  const argv = [process.execPath, resolve('bin/monster-quest.js'), ...args];
  for (const [name, value] of Object.entries({ stdin, stdout, stderr, env, argv }))
    Object.defineProperty(process, name, { value, configurable: true });
  process.exitCode = 0;
  const added = [];
  const note = (...listener) => added.push(listener);
  process.on('newListener', note);
  await main(args);
  for (const listener of [...added, ['newListener', note]]) process.off(...listener);
  return { status: process.exitCode, stdout: stdout.text(), stderr: stderr.text() };
}

/** Descriptor 0 is the tester's own, and a call's input stands for a pipe. */
function hideOwnInput() {
  const { fstatSync } = fs;
  const pipe = { isFile: () => false, isCharacterDevice: () => false };
  fs.fstatSync = (descriptor, ...rest) => (descriptor === 0 ? pipe : fstatSync(descriptor, ...rest));
  tty.isatty = () => false;
}

if (workerData?.callers) hideOwnInput();
workerData?.callers?.on('message', async (request) => {
  workerData.callers.postMessage(await call(request));
  Atomics.store(workerData.answered, 0, 1);
  Atomics.notify(workerData.answered, 0);
});
