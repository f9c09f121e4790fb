/** Through JSON rather than structuredClone, whose objects a user's jest takes for foreign ones. */
export function copyOf<T>(data: T): T {
  return JSON.parse(JSON.stringify(data));
}
