import { DEEP } from '../../../../src/games/hero-quest/deep/content/deep.js';
import { withOtherSecrets as withOtherLand } from '../secrets.js';

/** Changes the unseen land and side sites, the quirks of bosses yet to be marked, and a store yet to be entered. */
export function withOtherSecrets(snapshot) {
  const { state } = withOtherLand(snapshot);
  const { world, plot, store } = state;
  const isUnseen = ({ x, y }) => world.chart[y][x] === '?';
  const quirks = world.quirks.map((quirk, index) =>
    index === plot.bossesBeaten && world.boss.known
      ? quirk
      : Object.keys(DEEP.quirks).find((id) => id !== quirk),
  );
  const sites = world.sites.filter((site) => !isUnseen(site));
  return {
    ...snapshot,
    state: {
      ...state,
      world: { ...world, quirks, sites },
      store:
        world.people.storekeeper.visits > 0
          ? store
          : store.slice(2).map((entry) => ({ ...entry, percent: 200 })),
    },
  };
}
