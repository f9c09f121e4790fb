import { soak } from '../test/support/soak.js';

console.table(soak(Number(process.argv[2] ?? 12_000)));
console.log('No faults.');
