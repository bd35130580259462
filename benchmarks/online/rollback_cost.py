"""What a rollback costs on the page, beside an ordinary frame of the same game."""

import shutil
import subprocess
import sys
from collections.abc import Iterator
from importlib import import_module
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any

from benchmarks.desktop import ROOT
from benchmarks.measure import ROUNDS, ms, table, times
from benchmarks.releases.hosts import Page

EACH_ROUND = 120
GAMES = {
    "Snake, a duel": 'Snake, "duel", 600',
    "HomeWars, for two": "HomeWars, None, 4000",
    "Pong": "pong.Pong, None, 200",
    "tanks": "tanks.Tanks, None, 200",
}
STAGE = """
import arcadekit as ak, pong, tanks, rollback_scene
from games.homewars import bot, view
from games.homewars.rules import HomeWars
from games.snake import bot, view
from games.snake.rules import Snake

class Stage(ak.Game):
    id = "stage"
"""


def main() -> None:
    # The tests' driver, which is not typed.
    support: Any = import_module("tests.support.browser")
    with TemporaryDirectory() as name, support.Site(name) as site, support.chromium() as browser:
        source = Path(shutil.copytree(ROOT / "examples", Path(name, "source")))
        shutil.copy(Path(__file__).with_name("rollback_scene.py"), source)
        (source / "stage.py").write_text(STAGE)
        build = ["arcadekit", "build", "stage.py", "--web", "--out", "../page"]
        subprocess.run(
            [sys.executable, "-m", *build], cwd=source, check=True, stdout=subprocess.PIPE
        )
        with browser.new_context(**support.phone()) as context:
            page = Page(context, f"{site.url}page/", "from stage import *")
            heads = ["On the page", "An ordinary frame", "Restore, 8 ticks and a snapshot", "Ratio"]
            table(heads, _rows(page))


def _rows(page: Page) -> Iterator[list[str]]:
    for title, arguments in GAMES.items():
        page.run(f"scene = rollback_scene.Scene(cabinet, {arguments})")
        frames, rollbacks = [], []
        for _ in range(1 + ROUNDS):
            frames.append(page.run(f"for _ in range({EACH_ROUND}): frame(1 / 60)")[1])
            rollbacks.append(page.run(f"scene.roll_back({EACH_ROUND})")[1])
        assert page.run("result = cabinet.screens.top.in_play")[0]
        # The browser optimises its WebAssembly during the first round, which is not counted.
        frame, rollback = (median(each[1:]) / EACH_ROUND for each in (frames, rollbacks))
        yield [title, ms(frame), ms(rollback), times(rollback / frame)]
