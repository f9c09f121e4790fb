/** No vowels, so no words; and nothing that is easily misread. */
const ALPHABET = 'bcdfghjkmnpqrstvwxz23456789';

/** Short enough to read out to a friend. */
export function freshSeed(): string {
  return Array.from({ length: 6 }, () => ALPHABET[Math.floor(Math.random() * ALPHABET.length)]).join('');
}

/** Too long to be found by trying, even by a bot that has seen games dealt from it. */
export function secretSeed(): string {
  const { randomInt } = process.getBuiltinModule('node:crypto');
  return Array.from({ length: 20 }, () => ALPHABET[randomInt(ALPHABET.length)]).join('');
}

/** Everyone has the same UTC date, wherever they are. */
export function dailySeed(): string {
  return new Date().toISOString().slice(0, 10);
}

export function isDailySeed(seed: string): boolean {
  return /^\d{4}-\d\d-\d\d$/.test(seed) && new Date(seed).toJSON()?.startsWith(seed) === true;
}
