// Preloaded, to print a process's peak memory in kB. On Linux, maxRSS would count its parent's too.
const { existsSync, readFileSync } = require('node:fs');

process.on('exit', () => {
  const status = existsSync('/proc/self/status') ? readFileSync('/proc/self/status', 'utf8') : '';
  console.error(status.match(/VmHWM:\s*(\d+)/)?.[1] ?? process.resourceUsage().maxRSS);
});
