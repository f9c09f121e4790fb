"""Monster Run as a Gymnasium environment, over `monster-quest serve`.

    python3 examples/monster_quest_env.py      plays 100 games at random
"""

import json
import shutil
import subprocess
from pathlib import Path

import gymnasium
import numpy as np
from gymnasium import spaces

# The game that this file came with, or else one installed in this project, or else a global one.
PROJECTS = [Path.cwd(), *Path.cwd().parents]
PACKAGES = [Path(__file__).resolve().parent.parent, *(each / "node_modules/monster-quest" for each in PROJECTS)]
SCRIPTS = [script for package in PACKAGES for script in package.glob("bin/monster-quest.js")]
COMMAND = ["node", str(SCRIPTS[0])] if SCRIPTS else [shutil.which("monster-quest") or "monster-quest"]

ACTIONS = ["roll", "low", "high", "take", "ignore", "boost", "fight", "run"]
PHASES = ["idle", "move", "treat", "monster", "over"]
TILES = " S.cp123F"  # a space is off the board, and a pack's own symbols are numbered after these
SIGHT = range(-6, 13)  # the tiles that are observed, counted from the player's


class MonsterRunEnv(gymnasium.Env):
    """The reward is the change in score. `info["action_mask"]` has a 1 for each action that is open."""

    metadata = {"render_modes": ["ansi"], "render_fps": 4}

    def __init__(self, render_mode=None, **options):
        """The options are the library's, such as rules="deep", or pack= with a pack's parsed content."""
        self.render_mode = render_mode
        self.options = options
        pack = options.get("pack") or {}
        rows = [row for table in ("treats", "monsters") for row in (pack.get(table) or {}).values() if row]
        self.tiles = list(dict.fromkeys([*TILES, *(str(row.get("symbol", ".")).lower() for row in rows)]))
        self.action_space = spaces.Discrete(len(ACTIONS))
        # The phase, the treat, the deep rules' three dice and rounds left, and the tiles in sight.
        sizes = [len(PHASES), 7 if pack else 3, 7, 7, 7, 100] + [len(self.tiles)] * len(SIGHT)
        self.observation_space = spaces.MultiDiscrete(sizes)
        command = [*COMMAND, "serve", *(["--text"] if render_mode == "ansi" else [])]
        self.server = subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE)

    def reset(self, *, seed=None, options=None):
        super().reset(seed=seed)
        game_seed = int(self.np_random.integers(2**53))
        self._ask(start="monster-run", options={"seed": str(game_seed), **self.options, **(options or {})})
        if not set(self.frame["view"]["board"]) <= set(self.tiles):
            raise ValueError("A pack with new symbols changes the observation space. Give it to gymnasium.make().")
        return self._observation(), {"action_mask": self.action_masks()}

    def step(self, action):
        """An action that isn't open changes nothing."""
        before = self.frame["view"]["score"]
        if self.action_masks()[action]:
            self._ask(play=ACTIONS[action])
        reward = float(self.frame["view"]["score"] - before)
        is_over = self.frame["status"] != "playing"
        return self._observation(), reward, is_over, False, {"action_mask": self.action_masks()}

    def action_masks(self):
        available = {choice["id"] for choice in self.frame["choices"] if "unavailable" not in choice}
        return np.array([action in available for action in ACTIONS], dtype=np.int8)

    def render(self):
        return self.frame.get("text")

    def close(self):
        # A process forked since the server started has its input open too, so closing that would not end it.
        with self.server:
            self.server.terminate()

    def _ask(self, **request):
        self.server.stdin.write(json.dumps(request).encode() + b"\n")
        self.server.stdin.flush()
        answer = json.loads(self.server.stdout.readline())
        if "error" in answer:
            raise ValueError(answer["error"]["message"])
        self.frame = answer

    def _observation(self):
        view = self.frame["view"]
        board = dict(enumerate(view["board"]))
        tiles = [self.tiles.index(board.get(view["position"] + step, " ")) for step in SIGHT]
        night = [*(view.get("dice") or [0, 0]), view.get("fightDie") or 0, view.get("roundsLeft", 0)]
        seen = [PHASES.index(self.frame["phase"]), view["treat"], *night, *tiles]
        return np.minimum(seen, self.observation_space.nvec - 1)  # a long night has over 99 rounds


gymnasium.register("MonsterRun-v0", entry_point=MonsterRunEnv, max_episode_steps=1000)

if __name__ == "__main__":
    with gymnasium.make("MonsterRun-v0") as env:
        total = 0
        for game in range(100):
            _, info = env.reset(seed=game)
            is_over = False
            while not is_over:
                _, reward, is_over, _, info = env.step(env.action_space.sample(info["action_mask"]))
                total += reward
    print(f"Random play scored {total / 100:.2f} a game.")
