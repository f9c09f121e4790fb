import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { historyOf } from '../../src/app/history.js';
import { Session } from '../../src/app/session.js';
import { interpret } from '../../src/ui/lines/command.js';
import { commandIn } from '../../src/ui/lines/line-reader.js';
import { rulesetOf } from '../support/playing.js';
import { SCRIPTS } from '../support/scripts.js';

/** A classic Dungeon that is lost by stepping onto Skeletor on turn 51. Its review is one of the quickest. */
export const LOST_DUNGEON = SCRIPTS.find(({ name }) => name === 'dungeon-lost');

export function lostDungeon() {
  const session = Session.start(rulesetOf('dungeon'), { seed: '701' });
  for (const line of LOST_DUNGEON.input.split('\n').map(commandIn).filter(Boolean)) {
    const { kind, id } = interpret(line, session.frame, session.presenter);
    if (kind === 'choice') session.play(id);
  }
  return session;
}

export function pastGameOf(session) {
  return { ruleset: session.ruleset, settings: session.game.settings, ...historyOf(session) };
}

/** A Monster Run in which every monster is run from and every treat is left, which gives it three missteps. */
export function timidRace(options = {}) {
  const session = Session.start(rulesetOf('monster-run', options), { seed: '7' });
  const timid = ({ id }) => ['run', 'ignore', 'roll', 'high'].includes(id);
  while (!session.isOver) session.play((session.frame.choices.find(timid) ?? session.frame.choices[0]).id);
  return session;
}

/** A Reviewer that does only what the test tells it to. */
export function fakeReviewer() {
  const reviewer = (_game, report, signal) =>
    new Promise((finish, fail) => Object.assign(reviewer, { report, signal, finish, fail }));
  return reviewer;
}

export function reviewWith(fields) {
  return {
    unit: 'win chance',
    luck: -20,
    decisionCost: 60,
    summary: ['A summary.'],
    missteps: [],
    ...fields,
  };
}

/** Every file and folder but the cache, with its bytes. */
export function contentsOf(home) {
  const entries = readdirSync(home, { recursive: true, withFileTypes: true });
  const contents = entries.map((entry) => {
    const path = join(entry.parentPath, entry.name);
    return [path, entry.isFile() ? readFileSync(path, 'hex') : 'folder'];
  });
  return Object.fromEntries(contents.filter(([path]) => !path.startsWith(join(home, 'cache'))));
}
