"""Real windows on a virtual screen, driven by real key presses."""

import json
import os
import subprocess
import sys
import time
from pathlib import Path

from PIL import ImageGrab

OBSERVED = Path(__file__).with_name("observed.py")
PATIENCE_SECONDS = 90
"""Only a hang should take this long."""


def wait_for(condition, what=lambda: "a condition", patience=PATIENCE_SECONDS):
    deadline = time.monotonic() + patience
    while not (result := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what()}"
        time.sleep(0.02)
    return result


class Desktop:
    def __init__(self, folder, size="1366x768"):
        self.folder, self.size, self.programs = folder, size, []
        self.manager = None

    def __enter__(self):
        self._server = subprocess.Popen(
            ["Xvfb", "-displayfd", "1", "-noreset", "-screen", "0", f"{self.size}x24"],
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            text=True,
        )
        self.display = ":" + self._server.stdout.readline().strip()
        self.xdotool("mousemove", 0, 0)
        return self

    def __exit__(self, *_):
        for process in filter(None, [*(each.process for each in self.programs), self.manager]):
            process.kill()
            process.wait()
        self._server.terminate()
        self._server.wait()
        self._server.stdout.close()

    def start_window_manager(self):
        env = os.environ | {"DISPLAY": self.display, "XDG_CACHE_HOME": str(self.folder)}
        self.manager = subprocess.Popen(["openbox"], env=env, stdout=subprocess.DEVNULL)
        wait_for(lambda: self.xdotool("get_num_desktops"))

    def run(self, *command, **options):
        env = os.environ | {"DISPLAY": self.display}
        command = list(map(str, command))
        return subprocess.run(command, env=env, capture_output=True, text=True, **options).stdout

    def xdotool(self, *args):
        return self.run("xdotool", *args)

    def start(self, *args, module="arcadekit", **options):
        """`python -m MODULE ARGS`, with `state` telling what its cabinet shows."""
        return self.start_program([sys.executable, OBSERVED, module, *args], **options)

    def start_program(self, command, cwd=None, env=None, clean_env=False, stepped=False):
        """Any program that opens a window. It has the focus when this returns.

        In a `stepped` one, time stands still except in `advance`. Use that where a game could end
        or change while the test is looking at it.
        """
        env = (env or {}) | ({"OBSERVED_STEPPED": "1"} if stepped else {})
        program = Program(self, command, cwd, env, clean_env)
        self.programs.append(program)
        program.find_window()
        return program


class Program:
    def __init__(self, desktop, command, cwd, env, clean_env):
        self.desktop = desktop
        name = f"program-{len(desktop.programs)}"
        self._log, self._state = desktop.folder / f"{name}.log", desktop.folder / f"{name}.json"
        inherited = {"ARCADEKIT_HOME": os.environ["ARCADEKIT_HOME"]} if clean_env else os.environ
        env = inherited | {"DISPLAY": desktop.display, "OBSERVED_STATE": str(self._state)} | env
        self._others = self._windows()
        with self._log.open("w") as log:
            self.process = subprocess.Popen(
                list(map(str, command)), cwd=cwd, env=env, stdout=log, stderr=log
            )

    @property
    def output(self):
        return self._log.read_text()

    @property
    def state(self):
        return json.loads(self._state.read_text()) if self._state.exists() else {}

    def find_window(self):
        def found():
            assert self.process.poll() is None, self.output
            return self._windows() - self._others

        self.window = wait_for(found, lambda: f"a window: {self.output}").pop()
        self.focus()

    def focus(self):
        self.desktop.xdotool("windowfocus", "--sync", self.window)

    def blur(self):
        """Take the focus away, to the root window."""
        root = self.desktop.xdotool("search", "--maxdepth", 0, "--name", "").strip()
        self.desktop.xdotool("windowfocus", root)

    def until(self, check=lambda state: True, patience=PATIENCE_SECONDS, **wanted):
        """Wait until the state has these values and passes `check`, and return it."""

        def matching():
            assert self.process.poll() is None, self.output
            state = self.state
            return state and wanted.items() <= state.items() and check(state) and state

        return wait_for(matching, lambda: f"{wanted} in {self.state}\n{self.output}", patience)

    def advance(self, ticks=0, **wanted):
        """Let a stepped program run this many ticks, and on until its state has these values."""
        done = self.until()["orders_done"]
        self.order(ticks, **wanted)
        return self.until(orders_done=done + 1)

    def order(self, ticks=0, **wanted):
        """The same as `advance`, without waiting."""
        draft = self._state.with_suffix(".draft")
        draft.write_text(json.dumps({"ticks": ticks, "wanted": wanted}))
        draft.replace(self._state.with_suffix(".order"))

    def settled_screenshot(self):
        """What a stepped program shows once a frame of its present state is on the screen."""
        frames = self.until()["frames"]
        self.until(lambda state: state["frames"] >= frames + 2)
        return self.screenshot()

    def key(self, *keys):
        self.desktop.xdotool("key", "--delay", 30, *keys)

    def point(self, x, y, *then):
        """Move the mouse to a pixel counted from the window's top left."""
        self.desktop.xdotool("mousemove", "--window", self.window, int(x), int(y), *then)

    def click(self, x, y):
        self.point(x, y, "click", 1)

    def resize(self, width, height):
        self.desktop.xdotool("windowsize", self.window, width, height)
        self.desktop.xdotool("windowmove", self.window, 0, 0)

    def screenshot(self):
        lines = self.desktop.xdotool("getwindowgeometry", "--shell", self.window).split()
        at = {name: int(value) for name, value in (line.split("=") for line in lines)}
        box = (at["X"], at["Y"], at["X"] + at["WIDTH"], at["Y"] + at["HEIGHT"])
        return ImageGrab.grab(xdisplay=self.desktop.display).crop(box)

    def close(self):
        """As the window's close button does. Returns the exit status."""
        self._state.with_suffix(".close").touch()
        return self.wait()

    def wait(self):
        status = self.process.wait(PATIENCE_SECONDS)
        # The next program's window may get the same id.
        wait_for(lambda: self.window not in self._windows())
        return status

    def _windows(self):
        # A window manager puts each window inside a frame.
        depth = 2 if self.desktop.manager else 1
        found = self.desktop.xdotool("search", "--onlyvisible", "--maxdepth", depth, "--name", ".")
        return set(found.split())
