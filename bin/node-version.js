const { engines } = require('../package.json');

/** Each part of the range, such as ^22.13.0 or >=24.0.0. */
const SUPPORTED = engines.node.split(' || ').map((part) => {
  const [major, minor] = part.match(/\d+/g).map(Number);
  return { major, minor, allowsLater: part.startsWith('>=') };
});

/** Ends the process with one sentence, unless this Node is one that package.json's `engines` allows. */
exports.refuseUnsupportedNode = () => {
  const [major, minor] = process.versions.node.split('.').map(Number);
  const fits = (wanted) =>
    major === wanted.major ? minor >= wanted.minor : wanted.allowsLater && major > wanted.major;
  if (SUPPORTED.some(fits)) return;
  const names = SUPPORTED.map((each) =>
    each.allowsLater ? `${each.major} or later` : `${each.major} (from ${each.major}.${each.minor})`,
  );
  console.error(
    `Monster Quest needs Node ${names.join(', or ')}, and this is Node ${process.versions.node}.`,
  );
  process.exit(1);
};
