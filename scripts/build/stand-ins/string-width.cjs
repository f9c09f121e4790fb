// Measuring wide text takes patterns that are slow to load, so they wait in a file of their own for the first
// such text. boxen's string-width is slower still, so it gets this too. It is CommonJS as some importers are.
/** ASCII, and the arrows, borders and pointers of a menu. */
const PLAIN = /^[ -~\u2190-\u2193\u2500-\u25fc]*$/;
let measure;

module.exports = (text, options) => {
  if (PLAIN.test(text)) return text.length;
  measure ??= require('./wide-text.js');
  return measure(text, options);
};
