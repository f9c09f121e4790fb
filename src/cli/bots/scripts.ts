import { fileURLToPath } from 'node:url';

// The build puts these two entries beside every other file.

const built = (name: string) => fileURLToPath(new URL(name, import.meta.url));

export const HOST_SCRIPT = built('bot-host.js');
export const THREAD_SCRIPT = built('job-thread.js');
