import { type GameRequest, type Launcher, requestedSeed } from '../launcher.js';
import type { Session } from '../session.js';
import type { Challenge, Scout } from './scout.js';

/** Starts a game just as it would start alone, and gives it a rival. */
export async function startRace(
  launcher: Launcher,
  scout: Scout,
  challenge: Omit<Challenge, 'seed'>,
  request: GameRequest,
): Promise<Session> {
  const asked = request.daily || request.seed !== undefined ? requestedSeed(request) : undefined;
  const { ruleset, seed, rival } = await scout.arrange({ ...challenge, seed: asked });
  const session = await launcher.start(ruleset, asked === undefined ? { ...request, seed } : request);
  session.rival = rival;
  return session;
}
