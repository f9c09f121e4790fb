// Measuring wide text takes patterns that are slow to load, so they wait in a file of their own for the first
// such text. boxen's string-width is slower still, so it gets this too. It is CommonJS as some importers are.
const PLAIN = /^[ -~]*$/;
let measure;

module.exports = (text, options) => {
  if (PLAIN.test(text)) return text.length;
  measure ??= require('./wide-text.js');
  return measure(text, options);
};
