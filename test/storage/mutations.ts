const ODD_VALUES = [
  null,
  true,
  false,
  -1,
  0,
  1,
  0.5,
  999,
  9e8,
  1e300,
  '',
  'x',
  '\u001b[2J',
  'constructor',
  [],
  {},
];

/** Every field and item within `data`, as `[holder, key]`. */
function placesIn(data) {
  if (typeof data !== 'object' || data === null) return [];
  return Object.keys(data).flatMap((key) => [[data, key], ...placesIn(data[key])]);
}

/** Changes one thing somewhere in `data`, mostly to something that a schema might let by. */
export function mutate(data, rng) {
  const places = placesIn(data);
  if (places.length === 0) return;
  const [holder, key] = rng.pick(places);
  const value = holder[key];
  const alike = places.map(([other, name]) => other[name]).filter((other) => typeof other === typeof value);
  const put = (replacement) => Object.assign(holder, { [key]: structuredClone(replacement) });
  const nudge = () => {
    if (typeof value === 'number') return value + rng.pick([-20, -3, -1, 1, 3, 20, 1000]);
    if (typeof value === 'boolean') return !value;
    if (Array.isArray(value)) return rng.pick([[], value.slice(1), value.toReversed(), [...value, ...value]]);
    if (typeof value !== 'string') return null;
    const at = Math.floor(rng.fraction() * value.length);
    return value.slice(0, at) + rng.pick([...'@?.SFBO$*14 \u009b']) + value.slice(at + 1);
  };
  rng.pick([
    () => put(nudge()),
    () => put(nudge()),
    () => put(rng.pick(alike)),
    () => put(rng.pick(ODD_VALUES)),
    () => (Array.isArray(holder) ? holder.splice(Number(key), 1) : delete holder[key]),
  ])();
}

/** Flips, drops or repeats a few bytes. */
export function corrupted(bytes, rng) {
  const at = Math.floor(rng.fraction() * bytes.length);
  const [head, tail] = [bytes.subarray(0, at), bytes.subarray(at)];
  const span = rng.pick([1, 2, 30]);
  return Buffer.concat(
    rng.pick([
      [head, Buffer.from([tail[0] ^ rng.pick([1, 2, 4, 8, 16, 32, 64, 128])]), tail.subarray(1)],
      [head, tail.subarray(span)],
      [head, tail.subarray(0, span), tail],
    ]),
  );
}
