// With `echo`, gives back each line. Otherwise it is the least that a bot can be: it takes the first open choice.
function firstOpen(line) {
  for (
    let at = line.indexOf('{"id":"', line.indexOf('"choices"'));
    at >= 0;
    at = line.indexOf('{"id":"', at + 1)
  ) {
    const choice = line.slice(at + '{"id":"'.length, line.indexOf('}', at));
    if (!choice.includes('"unavailable"')) return choice.slice(0, choice.indexOf('"'));
  }
  return undefined;
}

if (require.main === module) {
  const answerTo = process.argv[2] === 'echo' ? (line) => line : firstOpen;
  require('node:readline')
    .createInterface({ input: process.stdin })
    .on('line', (line) => {
      const answer = answerTo(line);
      if (answer) process.stdout.write(`${answer}\n`);
    });
}

module.exports = { firstOpen };
