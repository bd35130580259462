"""Pages that are built once for a whole test run, and a maker's game to build one of."""

import fcntl
import os
import shutil
import subprocess
import sys
from pathlib import Path

from PIL import Image

MEADOW = Path(__file__).parents[2] / "examples" / "assets" / "meadow"
TOY = """
from datetime import datetime
from importlib.metadata import version
from pathlib import Path

import segno

import arcadekit as ak
from arcadekit import launch

try:
    import numpy
except ImportError:
    numpy = None


class Toy(ak.Game):
    id = "toy"
    title = "Toy <b>& </script>"
    size = (320, 240)
    intro_ticks = 0

    def setup(self):
        level = ak.TileMap.load(Path(__file__).parent / "assets/meadow/level.tmx")
        self.spawn(level.scenery("distance", "falls", "plants", "platforms", "water"))
        self.spawn(ak.Actor(60, 60, 8, 8, image="odd"))
        self.spawn(ak.Actor(120, 60, 8, 8, image="odd", angle=30, alpha=0.5, scale=(-2, 3)))
        self.spawn(ak.Actor(180, 60, len(segno.make("toy").matrix), 20, color="red"))
        assert version("segno") == segno.__version__
        self.year = datetime.strptime("2026", "%Y").year

    def play(self, pad):
        self.pad = pad
        if ak.Button.A in pad.pressed:
            self.score += 1
            self.emit(ak.Sound("beep"))
        if ak.Button.B in pad.pressed:
            self.score = 1 // 0
        if ak.Button.DOWN in pad.pressed:
            self.lose_life()
        if ak.Button.X in pad.pressed:
            self.spawn(ak.Actor(60, 90, 8, 8, image="absent"))


class ToyBot(ak.Bot[Toy]):
    pass


class ToyView(ak.View[Toy]):
    def setup(self):
        self.label("Привет, Ωμέγα", 160, 150)


if __name__ == "__main__":
    launch(Toy)
"""


def write_toy(folder):
    """One file with a Tiled map, a library, other alphabets and files that need converting."""
    shutil.copytree(MEADOW, folder / "assets" / "meadow", dirs_exist_ok=True)
    odd = Image.linear_gradient("L").resize((24, 16)).convert("RGB")
    odd.putpixel((0, 0), (255, 0, 0))
    odd.save(folder / "assets" / "odd.bmp")
    shutil.copy(MEADOW.parents[2] / "assets/arcadekit_assets/common/pause.wav", folder / "beep.wav")
    (folder / "toy.py").write_text(TOY, encoding="utf-8")
    return folder / "toy.py"


def build(*arguments):
    command = [sys.executable, "-m", "arcadekit", "build", "--web", *map(str, arguments)]
    return subprocess.run(command, capture_output=True, text=True, timeout=600)


def built(tmp_path_factory, name, game=lambda folder: None):
    """The folder of a page, which all of pytest's workers share."""
    base = tmp_path_factory.getbasetemp()
    base = (base.parent if "PYTEST_XDIST_WORKER" in os.environ else base) / "pages"
    (base / "sources" / name).mkdir(parents=True, exist_ok=True)
    with (base / f"{name}.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        if not (base / name / "index.html").exists():
            result = build(*filter(None, [game(base / "sources" / name)]), "--out", base / name)
            assert (result.returncode, result.stderr) == (0, "")
    return base / name
