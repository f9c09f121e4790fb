/** No vowels, so no words; and nothing that is easily misread. */
const ALPHABET = 'bcdfghjkmnpqrstvwxz23456789';

/** Short enough to read out to a friend. */
export function freshSeed(): string {
  return Array.from({ length: 6 }, () => ALPHABET[Math.floor(Math.random() * ALPHABET.length)]).join('');
}
