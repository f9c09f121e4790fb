// boxen's string-width is slow to load and to run, so it gets the one that inquirer and the canvas use.
// This is CommonJS because some of its importers are.
module.exports = require('fast-string-width').default;
