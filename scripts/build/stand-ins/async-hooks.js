// inquirer finds its prompt through an AsyncLocalStorage, which slows every promise, and binds ten callbacks a
// menu, which Node 20 is slow at. Its prompts reach the store only through those callbacks, so a variable will do.
let current;

function within(store, work, args) {
  const outer = current;
  current = store;
  try {
    return work(...args);
  } finally {
    current = outer;
  }
}

export class AsyncLocalStorage {
  run = (store, work) => within(store, work, []);
  getStore = () => current;
}

export const AsyncResource = {
  bind(work) {
    const store = current;
    return (...args) => within(store, work, args);
  },
};
