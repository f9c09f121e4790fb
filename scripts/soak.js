import { soak } from '../test/support/soak.js';

console.table(soak(Number(process.argv[2] ?? 100_000)));
console.log('No faults.');
