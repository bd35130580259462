"""Prints the tables. In each, the versions take turns, so a busy machine slows both alike."""

import json
from collections.abc import Iterator, Mapping
from contextlib import ExitStack, closing
from importlib import import_module
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple

from benchmarks import launch, web
from benchmarks.measure import ROUNDS, megabytes, ms, table, times
from benchmarks.releases.hosts import Desktop, Host, Page
from benchmarks.releases.versions import RELEASE, Version, lay_out

OLD_PAGE, NEW_PAGE = f"Page, {RELEASE}", "Page, now"
OLD_DESKTOP, NEW_DESKTOP = f"Desktop, {RELEASE}", "Desktop, now"
AGAINST_PEERS = """
from benchmarks import scene, ticks
print(ticks.row("", scene.of_size({bullets}), {ticks})[-2])
"""


class Work(NamedTuple):
    title: str
    record: str
    """The arguments of scenes.record."""
    scene: str
    """Code that makes a `scene`, given the `recording`."""


WORKS = (
    Work(
        "A tick of horde, around tick 11,000",
        "horde.Horde, horde.Survivor, 12_000",
        "scene = scenes.LateTicks(horde.Horde, recording, start=10_000, count=250)",
    ),
    Work(
        "A tick of tanks",
        "tanks.Tanks, tanks.Gunner, 3000",
        "scene = scenes.WholeRuns(tanks.Tanks, recording)",
    ),
    Work(
        "A tick of the platformer",
        "platformer.Platformer, platformer.Runner, 3000",
        "scene = scenes.WholeRuns(platformer.Platformer, recording, copies=3)",
    ),
    Work(
        "A frame of the storm, with 10,000 bullets",
        "stage.Storm, storm.Pilot, 1200, only_play=True",
        "scenes.storm_pads = scenes.read_pads(recording)\n"
        "scene = scenes.Frames(cabinet, frame, start=400, count=30)",
    ),
)
PHYSICS = Work(
    "A tick of 100 physics bodies",
    "pile.Pile, ak.Bot, 1800",
    "import pile\nscene = scenes.LateTicks(pile.Pile, recording, start=200, count=200)",
)


def main() -> None:
    # The tests' driver, which is not typed.
    support: Any = import_module("tests.support.browser")
    with TemporaryDirectory() as name, support.Site(name) as site, support.chromium() as browser:
        old, new = lay_out(Path(name))
        for folder, version in (("old", old), ("new", new)):
            version.build_page(Path(name, f"{folder}-stage"), version.games / "stage.py")
            version.build_page(Path(name, f"{folder}-picker"))
        with ExitStack() as stack:

            def page(folder: str) -> Page:
                context = stack.enter_context(browser.new_context(**support.phone()))
                return Page(context, f"{site.url}{folder}/")

            hosts: dict[str, Host] = {OLD_PAGE: page("old-stage"), NEW_PAGE: page("new-stage")}
            hosts[OLD_DESKTOP] = stack.enter_context(closing(Desktop(old)))
            hosts[NEW_DESKTOP] = stack.enter_context(closing(Desktop(new)))
            heads = ["Work", *hosts, f"Page against {RELEASE}", "Page against desktop"]
            table(heads, _work_rows(hosts))
        table(["Desktop against the best peer", old.name, new.name], _peer_rows(old, new))
        table(["Launch", old.name, new.name], _launch_rows(browser, site, old, new))


def _work_rows(hosts: Mapping[str, Host]) -> Iterator[list[str]]:
    for work in WORKS:
        seconds = _race(work, hosts)
        digests = {host.run("result = scene.digest()")[0] for host in hosts.values()}
        note = "" if len(digests) == 1 else " (the runs drew apart)"
        gain = times(seconds[OLD_PAGE] / seconds[NEW_PAGE])
        yield [work.title + note, *map(ms, seconds.values()), gain, _page_to_desktop(seconds)]
    seconds = _race(PHYSICS, {name: host for name, host in hosts.items() if name != OLD_PAGE})
    yield [PHYSICS.title, "", *map(ms, seconds.values()), "", _page_to_desktop(seconds)]


def _page_to_desktop(seconds: Mapping[str, float]) -> str:
    return f"{seconds[NEW_PAGE] / seconds[NEW_DESKTOP]:.2f}x"


def _race(work: Work, hosts: Mapping[str, Host]) -> dict[str, float]:
    """The seconds for a tick or a frame on each host. The release records the pads for all."""
    record = f"import arcadekit as ak, pile\nresult = scenes.record({work.record})"
    recording, _ = hosts[OLD_DESKTOP].run(record)
    for host in hosts.values():
        host.run(f"recording = {json.dumps(recording)}\n{work.scene}")
    rounds: dict[str, list[float]] = {name: [] for name in hosts}
    for _ in range(1 + ROUNDS):
        for name, host in hosts.items():
            count, _ = host.run("result = scene.prepare()")
            rounds[name].append(host.run("scene.play()")[1] / count)
    # The browser optimises its WebAssembly during the first round, which is not counted.
    return {name: median(seconds[1:]) for name, seconds in rounds.items()}


def _peer_rows(*versions: Version) -> Iterator[list[str]]:
    for bullets, ticks in ((1000, 30), (10_000, 9)):
        code = AGAINST_PEERS.format(bullets=bullets, ticks=ticks)
        speeds = [version.python("-c", code).strip() for version in versions]
        yield [f"A tick with {bullets:,} bullets", *speeds]


def _launch_rows(browser: Any, site: Any, old: Version, new: Version) -> Iterator[list[str]]:
    launches = web.launches(browser, site, ["old-picker", "new-picker"], ROUNDS)
    yield ["The page's download", *(megabytes(sum(map(len, each.files))) for each in launches)]
    yield ["The page's first frame", *(ms(each.seconds) for each in launches)]
    yield ["Its main thread's CPU time", *(ms(each.main_thread) for each in launches)]
    snake = launch.OURS.format(["arcadekit", "play", "snake"])
    programs = [launch.Program(snake, each.environment["PYTHONPATH"]) for each in (old, new)]
    yield ["The desktop's first frame of Snake", *map(ms, launch.race(programs))]
