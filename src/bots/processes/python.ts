import type { CommandLine } from './process-tree.js';

const PYTHON = process.platform === 'win32' ? 'python' : 'python3';

/**
 * Runs a bot in its own folder. Python would search that folder first, where a classmate's `random.py` would
 * replace the standard module, so here it is searched last. Standard modules also try names that only other
 * systems have, such as `nt`, and those must stay missing.
 */
const LAUNCHER = `
import sys
sys.path = [path for path in sys.path if path]
import importlib.util, os, pkgutil, runpy
file = sys.argv.pop()
folder = os.path.dirname(file)
sys.path = [os.path.abspath(path) for path in sys.path if os.path.realpath(path) != folder]
standard = {"org", *getattr(sys, "stdlib_module_names", ())}
for module in pkgutil.iter_modules([folder]):
    if module.name in standard and importlib.util.find_spec(module.name) is None:
        sys.modules[module.name] = None
sys.path.append(folder)
os.chdir(folder)
runpy.run_path(file, run_name="__main__")
`;

/** `file` is a full path. -u spares a beginner from flushing each answer, and -B leaves no __pycache__ behind. */
export function pythonCommand(file: string): CommandLine {
  return [PYTHON, '-uB', '-c', LAUNCHER, file];
}
