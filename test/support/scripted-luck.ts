export { ScriptedLuck } from '../../src/testing/scripted-luck.js';
