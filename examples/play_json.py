"""Plays Monster Run over JSON mode: one command in, one JSON object out.

    python3 examples/play_json.py [SEED]
"""

import json
import shutil
import subprocess
import sys
from pathlib import Path

# The game that this file came with, or else one installed in this project, or else a global one.
PROJECTS = [Path.cwd(), *Path.cwd().parents]
PACKAGES = [Path(__file__).resolve().parent.parent, *(each / "node_modules/monster-quest" for each in PROJECTS)]
SCRIPTS = [script for package in PACKAGES for script in package.glob("bin/monster-quest.js")]
COMMAND = ["node", str(SCRIPTS[0])] if SCRIPTS else [shutil.which("monster-quest") or "monster-quest"]


def choose(state):
    """Takes the available choice with the best chance, or the first if none is a gamble."""
    available = [choice for choice in state["choices"] if "unavailable" not in choice]
    return max(available, key=lambda choice: choice.get("chance", 0))["id"]


def play(seed):
    arguments = [*COMMAND, "monster-run", "--json", "--seed", seed]
    with subprocess.Popen(arguments, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as game:
        for line in game.stdout:
            state = json.loads(line)
            for event in state["events"]:
                print(event["text"])
            if state["status"] != "playing":
                return state
            print(choose(state), file=game.stdin, flush=True)
    sys.exit("The game stopped before its end.")


if __name__ == "__main__":
    end = play(sys.argv[1] if len(sys.argv) > 1 else "example")
    print(f"{end['status']} with score {end['view']['score']} in {end['turn']} turns")
