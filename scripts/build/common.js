import { readdirSync } from 'node:fs';

/** Nearly every command needs most of each. */
const ROOMS = ['src/engine', 'src/entities', 'src/app', 'src/ui/text'];

export const COMMON = 'common-rooms';

/**
 * esbuild makes a file for each set of importers, so these rooms would be over twenty tiny files, which
 * adds 2 to 5 ms to a start. This supplies a module that imports them all. Injected everywhere, it makes them one.
 */
export const commonRooms = {
  name: COMMON,
  setup(build) {
    const files = ROOMS.flatMap((room) => readdirSync(room).map((name) => `${room}/${name}`));
    const imports = files.filter((path) => path.endsWith('.ts')).map((path) => `import './${path}';`);
    const filter = new RegExp(`^${COMMON}$`);
    build.onResolve({ filter }, () => ({ path: COMMON, namespace: COMMON }));
    build.onLoad({ filter }, () => ({ contents: imports.sort().join('\n'), resolveDir: process.cwd() }));
  },
};
