import { type GameRequest, type Launcher, requestedSeed } from '../launcher.js';
import type { Session } from '../session.js';
import type { Challenge, RivalFinder } from './rival-finder.js';

const PATIENCE_MILLISECONDS = 1000;

/** Starts a game just as it would start alone, and gives it a rival. */
export async function startRace(
  launcher: Launcher,
  finder: RivalFinder,
  challenge: Omit<Challenge, 'seed'>,
  request: GameRequest,
  explainWait: (why: string) => void,
): Promise<Session> {
  const asked = request.daily || request.seed !== undefined ? requestedSeed(request) : undefined;
  const patience = setTimeout(explainWait, PATIENCE_MILLISECONDS, 'Your rival plays its whole game first.');
  const { ruleset, seed, rival } = await finder
    .arrange({ ...challenge, seed: asked })
    .finally(() => clearTimeout(patience));
  const session = await launcher.start(ruleset, asked === undefined ? { ...request, seed } : request);
  session.rival = rival;
  return session;
}
