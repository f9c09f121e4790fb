// Prints the index of the shipped packs, for the build: node scripts/run.js scripts/build/pack-index.js
import { packIndex } from '../../src/storage/packs/shipped-packs.js';

console.log(JSON.stringify(packIndex()));
