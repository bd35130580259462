"""The page in Chromium, beside stock Pyodide and the desktop."""

import gzip
import inspect
import json
import shutil
import subprocess
from collections.abc import Callable
from contextlib import redirect_stdout
from importlib import import_module
from io import StringIO
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import thread_time
from typing import Any, NamedTuple

from arcadekit import catalog
from arcadekit.tools.web import runtime
from arcadekit.tools.web.build import build_page
from benchmarks import web_scene
from benchmarks.measure import megabytes, ms, percentile, table
from benchmarks.recordings import busiest_boss

ROUNDS = 3
FRAMES = 400
STOCK_PAGE = """<script type="module">
import { loadPyodide } from "./pyodide.mjs";
await loadPyodide();
performance.mark("first frame");
</script>"""
# Keeps the page from going on past its first frame.
HALT = """
const mark = performance.mark.bind(performance);
performance.mark = (name) => {
    window.requestAnimationFrame = () => {};
    window.Worker = class { postMessage() {} };
    window.ready = mark(name).startTime;
};"""
# Times each frame, and holds them back while `window.held` is set.
STOPWATCH = """
const request = requestAnimationFrame.bind(window);
let now = 0;
window.costs = [];
window.requestAnimationFrame = (work) => request(function frame() {
    if (window.held) return request(frame);
    const started = performance.now();
    work(now += 1000 / 60);
    costs.push(performance.now() - started);
});"""
BROTLI = "process.stdout.write(zlib.brotliCompressSync(fs.readFileSync(0)))"


def main() -> None:
    # The tests' driver, which is not typed.
    support: Any = import_module("tests.support.browser")
    with TemporaryDirectory() as name, support.Site(name) as site, support.chromium() as browser:
        folder = Path(name)
        with redirect_stdout(StringIO()):
            build_page(None, folder / "ours")
        shutil.move(runtime.unpacked(runtime.PYODIDE, folder), folder / "stock")
        (folder / "stock" / "index.html").write_text(STOCK_PAGE)
        _starting(browser, site, folder)
        context = browser.new_context(**support.phone())
        context.add_init_script(STOPWATCH)
        _playing(support.Tab(context, f"{site.url}ours/"))


class Cpu(NamedTuple):
    main_thread: float
    all_threads: float


class Launch(NamedTuple):
    """From asking for a page to its first frame, on a first visit. Times are medians."""

    main_thread: float
    all_threads: float
    seconds: float
    files: list[bytes]
    """What was downloaded."""


def cpu_seconds(cdp: Any) -> Cpu:
    cdp.send("Performance.enable")
    found = {each["name"]: each["value"] for each in cdp.send("Performance.getMetrics")["metrics"]}
    return Cpu(found["ThreadTime"], found["ProcessTime"])


def launches(browser: Any, site: Any, names: list[str], rounds: int) -> list[Launch]:
    """The pages in these folders of the site take turns to start."""
    folder = Path(site.folder)
    (folder / "blank.html").write_text("<link rel=icon href=data:,>")
    times: dict[str, list[tuple[float, float, float]]] = {name: [] for name in names}
    files: dict[str, list[bytes]] = {}
    for _ in range(rounds):
        for name in names:
            site.asked.clear()
            times[name].append(_start(browser, site.url, name))
            paths = {path + "index.html" * path.endswith("/") for path in site.asked}
            files[name] = [(folder / p[1:]).read_bytes() for p in paths if f"/{name}/" in p]
    found = []
    for name in names:
        main_thread, all_threads, seconds = map(median, zip(*times[name], strict=True))
        found.append(Launch(main_thread, all_threads, seconds, files[name]))
    return found


def _starting(browser: Any, site: Any, folder: Path) -> None:
    both = launches(browser, site, ["ours", "stock"], ROUNDS)
    ways: dict[str, Callable[[bytes], bytes]] = {
        "as it is": bytes,
        "by gzip": gzip.compress,
        "by brotli": _brotli,
    }
    rows = []
    for way, compress in ways.items():
        # A server leaves alone what compressing would not shrink.
        sizes = (sum(min(len(f), len(compress(f))) for f in each.files) for each in both)
        rows.append([f"Download to the first frame, {way}", *map(megabytes, sizes)])
    sound = sum(file.stat().st_size for file in (folder / "ours").rglob("*.ogg"))
    rows.append(["All sound, loaded afterwards", megabytes(sound), ""])
    titles = {
        "main_thread": "Main-thread CPU",
        "all_threads": "CPU of all the tab's threads",
        "seconds": "Time",
    }
    for field, title in titles.items():
        ours, stock = (getattr(each, field) for each in both)
        rows.append([f"{title} to the first frame", f"{ms(ours)} ({ours / stock:.2f}x)", ms(stock)])
    table(["Starting", "The picker with every game", "Stock Pyodide, with nothing"], rows)


def _start(browser: Any, url: str, name: str) -> tuple[float, float, float]:
    with browser.new_context(viewport={"width": 360, "height": 640}) as context:
        context.add_init_script(HALT)
        page = context.new_page()
        page.goto(f"{url}blank.html")
        cdp = context.new_cdp_session(page)
        before = cpu_seconds(cdp)
        page.goto(f"{url}{name}/")
        page.wait_for_function("window.ready", polling=200, timeout=120_000)
        main, process = (now - then for now, then in zip(cpu_seconds(cdp), before, strict=True))
        return main, process, page.evaluate("ready") / 1000


def _playing(tab: Any) -> None:
    setup, replay, ticks = busiest_boss()
    fight = f"bytes.fromhex('{replay.to_bytes().hex()}'), {ticks.start}"
    entry = f"next(e for e in page._entries if e.game.id == {setup.entry.game.id!r})"
    tab.python(f"{inspect.getsource(web_scene)}\nNone")
    tab.until(lambda: tab.page.evaluate("!!navigator.serviceWorker.controller"))
    # A touch starts the sound, and leaves the touch layout on as it is in the desktop's fight.
    tab.touch(0, (2, 2))
    tab.touch(0)
    assert tab.python("cabinet.input.by_touch") and tab.screen == "Picker"
    # An untouched picker would rest between its frames.
    tab.python("cabinet.input.idle_seconds = -1e6\nNone")
    rows = [["The picker", *_frame_times(tab)]]

    shares = []
    for _ in range(ROUNDS):
        tab.page.evaluate("window.held = true")
        tab.python(f"open_fight(cabinet, {entry}, {fight})\nNone")
        before = cpu_seconds(tab.cdp).main_thread
        tab.python(f"play_frames(cabinet, {len(ticks)})")
        shares.append(
            (cpu_seconds(tab.cdp).main_thread - before, _on_the_desktop(replay.to_bytes(), ticks))
        )
    middle = (ticks.start + ticks.stop) // 2 - FRAMES
    tab.python(f"open_fight(cabinet, {entry}, {fight})\nNone")
    tab.python(f"play_frames(cabinet, {max(middle - ticks.start, 0)})")
    rows.append(["The busiest boss, with autosave", *_frame_times(tab)])
    assert tab.screen == "ScoredRun" and not tab.errors

    page, desktop = (median(each) / len(ticks) for each in zip(*shares, strict=True))
    table(
        ["The busiest boss", "The page", "The desktop"],
        [["Python's share of a frame", f"{ms(page)} ({page / desktop:.2f}x)", ms(desktop)]],
    )
    table(
        ["A frame", "CPU, median", "99th percentile", "Throttled 4x, median", "99th percentile"],
        rows,
    )


def _frame_times(tab: Any) -> list[str]:
    """As CPU time, which other programs disturb little, and then by the clock while throttled."""
    browser = tab.page.context.browser
    browser.start_tracing(page=tab.page, categories=["devtools.timeline"])
    _run_frames(tab)
    events = json.loads(browser.stop_tracing())["traceEvents"]
    cpu = [e.get("tdur", 0) / 1000 for e in events if e["name"] == "FireAnimationFrame"]
    tab.cdp.send("Emulation.setCPUThrottlingRate", {"rate": 4})
    throttled = _run_frames(tab)
    tab.cdp.send("Emulation.setCPUThrottlingRate", {"rate": 1})
    return [
        ms(percentile(each, share) / 1000) for each in (cpu, throttled) for share in (0.5, 0.99)
    ]


def _run_frames(tab: Any) -> list[float]:
    tab.page.evaluate("window.held = false; costs.length = 0")
    while tab.page.evaluate("costs.length") < FRAMES:
        tab.page.wait_for_timeout(500)
    return list(tab.page.evaluate("costs"))


def _on_the_desktop(replay: bytes, ticks: range) -> float:
    from arcadekit.cabinet.cabinet import Cabinet
    from arcadekit.cabinet.platform import Platform
    from arcadekit.platforms.desktop import media

    tiny: Any = import_module("tests.support.tiny_platform")
    cabinet = Cabinet(Platform(tiny.MemoryStorage(), media, tiny.ListAtlas()), (360, 640))
    cabinet.input.by_touch = True
    entry = catalog.find("homewars")
    # The first time through reads the images.
    for _ in range(2):
        web_scene.open_fight(cabinet, entry, replay, ticks.start)
        started = thread_time()
        web_scene.play_frames(cabinet, len(ticks))
    return thread_time() - started


def _brotli(data: bytes) -> bytes:
    def compress() -> bytes:
        return subprocess.check_output(["node", "-e", BROTLI], input=data)

    is_packed = data.startswith((b"\xfd7zXZ", b"\x89PNG"))
    return data if is_packed else runtime.remembered(f"{runtime.fingerprint(data)}.br", compress)
