"""What a rollback costs on the page, beside an ordinary frame of the same game."""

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
PAGES = {
    "bundled": (
        (),
        {"Snake, a duel": '"snake", "duel", 600', "HomeWars, for two": '"homewars", None, 4000'},
    ),
    "pong": (("examples/pong.py",), {"Pong": '"pong", None, 200'}),
    "tanks": (("examples/tanks.py",), {"tanks": '"tanks", None, 200'}),
}
"""What each page is built from, and the arguments of a Scene for each of its games."""


def main() -> None:
    heads = ["On the page", "An ordinary frame", "Restore, 8 ticks and a snapshot", "Ratio"]
    table(heads, _all_rows())


def _all_rows() -> Iterator[list[str]]:
    # The tests' driver, which is not typed.
    support: Any = import_module("tests.support.browser")
    scene = Path(__file__).with_name("rollback_scene.py").read_text(encoding="utf-8")
    with TemporaryDirectory() as name, support.Site(name) as site, support.chromium() as browser:
        for folder, (game, scenes) in PAGES.items():
            build = [sys.executable, "-m", "arcadekit", "build", *game, "--web"]
            build += ["--relay", "ws://127.0.0.1:1", "--out", f"{name}/{folder}"]
            subprocess.run(build, cwd=ROOT, check=True, stdout=subprocess.PIPE)
            with browser.new_context(**support.phone()) as context:
                yield from _rows(Page(context, f"{site.url}{folder}/", scene), scenes)


def _rows(page: Page, scenes: dict[str, str]) -> Iterator[list[str]]:
    for title, arguments in scenes.items():
        page.run(f"scene = Scene(cabinet, {arguments})")
        frames, rollbacks = [], []
        for _ in range(1 + ROUNDS):
            frames.append(page.run(f"for _ in range({EACH_ROUND}): frame(1 / 60)")[1])
            rollbacks.append(page.run(f"scene.roll_back({EACH_ROUND})")[1])
        assert page.run("result = cabinet.screens.top.in_play")[0]
        # The browser optimises its WebAssembly during the first round, which is not counted.
        frame, rollback = (median(each[1:]) / EACH_ROUND for each in (frames, rollbacks))
        yield [title, ms(frame), ms(rollback), times(rollback / frame)]
