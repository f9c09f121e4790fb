// npm run soak [-- GAMES]. Plays that many built-in games, and then a tenth as many with the shipped packs.
import { shippedPacks } from '../src/storage/packs/shipped-packs.js';
import { soak } from '../test/support/soak.js';

const count = Number(process.argv[2] ?? 12_000);
const withPacks = shippedPacks().map(({ game }) => game.configure());

console.table({ ...soak(count), ...soak(Math.ceil(count / 10), withPacks) });
console.log('No faults.');
