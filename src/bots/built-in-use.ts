import { channel } from 'node:diagnostics_channel';

/** The library publishes here when `builtInBot` or `hint` is called, and the process that hosts a bot listens. */
export const BUILT_IN_USE = channel('monster-quest:built-in-use');
