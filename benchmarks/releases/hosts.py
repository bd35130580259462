"""Places where the scenes run: a page in Chromium, or a Python on the desktop."""

import json
import subprocess
import sys
from typing import Any, Protocol

from benchmarks.releases.versions import Version
from benchmarks.web import HALT, cpu_seconds

IMPORTS = "import horde, platformer, scenes, stage, storm, tanks"
# It runs each line that it is sent, and answers with `result` and the CPU time that it took.
DESKTOP = """
import json, sys, time
from arcadekit.platforms.desktop import media
from tests.support.phone import Phone
import stage

cabinet = Phone([stage.Storm], ratio=1, media=media).cabinet
frame = cabinet.frame
for line in sys.stdin:
    result, started = None, time.thread_time()
    exec(json.loads(line))
    print(json.dumps([result, time.thread_time() - started]), flush=True)
"""
# The page's thread does the same work for one quad as for all. A software renderer, which is not
# what is measured, would take minutes over the rest.
DRAW_ONE_QUAD = """
const draw = WebGL2RenderingContext.prototype.drawArraysInstanced;
WebGL2RenderingContext.prototype.drawArraysInstanced = function (mode, first, corners) {
    draw.call(this, mode, first, corners, 1);
};"""


class Host(Protocol):
    def run(self, code: str) -> tuple[Any, float]:
        """What the code puts in `result`, and its CPU time. It has `cabinet` and `frame`."""


class Desktop:
    def __init__(self, version: Version) -> None:
        self._process = subprocess.Popen(
            [sys.executable, "-c", DESKTOP], cwd=version.root, env=version.environment,
            stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True,
        )  # fmt: skip
        self.run(IMPORTS)

    def run(self, code: str) -> tuple[Any, float]:
        assert self._process.stdin and self._process.stdout
        print(json.dumps(code), file=self._process.stdin, flush=True)
        result, seconds = json.loads(self._process.stdout.readline())
        return result, seconds

    def close(self) -> None:
        self._process.communicate()


class Page:
    """It makes no frames of its own, so it costs nothing while it waits its turn."""

    def __init__(self, context: Any, url: str, imports: str = IMPORTS) -> None:
        context.add_init_script(HALT + DRAW_ONE_QUAD)
        self._page = context.new_page()
        self._page.goto(url)
        self._page.wait_for_function("window.ready", polling=200, timeout=120_000)
        self._cdp = context.new_cdp_session(self._page)
        self.run(f"{imports}\ncabinet, frame = page.cabinet, page.frame")

    def run(self, code: str) -> tuple[Any, float]:
        program = f"import json\nresult = None\n{code}\njson.dumps(result)"
        before = cpu_seconds(self._cdp).main_thread
        result = self._page.evaluate("code => python.runPython(code)", program)
        return json.loads(result), cpu_seconds(self._cdp).main_thread - before
