"""The two versions of arcadekit, and the games that both are given."""

import os
import shutil
import subprocess
import sys
from pathlib import Path
from typing import NamedTuple

from benchmarks.desktop import ROOT

RELEASE, COMMIT = "1.1.0", "0794977"
HERE = Path(__file__).parent
# The game of a page. It brings the other games with it, and plays the storm by recorded pads.
STAGE = """
import horde, platformer, scenes, storm, tanks
import arcadekit as ak
{physics}

class Storm(storm.Storm):
    modes = {{"hurricane": storm.Storm.modes["hurricane"]}}
    mode_help = {{}}

    def setup(self):
        self.random.seed(scenes.SEED)
        super().setup()

    def play(self, pad):
        if self.time < len(scenes.storm_pads):
            (pad,) = scenes.storm_pads[self.time]
        super().play(pad)


class Sky(storm.Sky, ak.View[Storm]):
    pass
"""


class Version(NamedTuple):
    name: str
    root: Path
    games: Path
    """The release's examples, with the scenes and stage.py beside them."""

    @property
    def environment(self) -> dict[str, str]:
        """In which Python imports this version."""
        folders = (self.root, self.root / "assets", self.games)
        return os.environ | {"PYTHONPATH": os.pathsep.join(map(str, folders))}

    def python(self, *arguments: object) -> str:
        command = [sys.executable, *map(str, arguments)]
        return subprocess.check_output(command, cwd=self.root, env=self.environment, text=True)

    def build_page(self, out: Path, *game: Path) -> None:
        self.python("-m", "arcadekit", "build", *game, "--web", "--out", out)


def lay_out(work: Path) -> tuple[Version, Version]:
    """The release, taken from git and compiled, and this checkout."""
    released = work / "release"
    released.mkdir()
    archive = subprocess.check_output(["git", "archive", COMMIT], cwd=ROOT)
    subprocess.run(["tar", "x"], input=archive, cwd=released, check=True)
    old = Version(RELEASE, released, work / "old-games")
    new = Version("Now", ROOT, work / "new-games")
    old.python("hatch_build.py")
    # The release cannot put physics on a page.
    for version, physics in ((old, ""), (new, "import pile")):
        shutil.copytree(released / "examples", version.games)
        for name in ("scenes.py", "pile.py"):
            shutil.copy(HERE / name, version.games)
        (version.games / "stage.py").write_text(STAGE.format(physics=physics))
    return old, new
