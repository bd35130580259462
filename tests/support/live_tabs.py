"""Chromium tabs that run in real time and can really be hidden and frozen.

Playwright keeps each of its pages in focus, and Chromium never freezes such a page. So these tabs
are driven over the DevTools protocol directly.
"""

import json
import shutil
import subprocess
from contextlib import contextmanager
from itertools import count

from websockets.sync.client import connect

from tests.support.browser import FLAGS, PATIENCE
from tests.support.desktop import wait_for

QUIET = ["--disable-background-networking", "--disable-component-update", "--no-first-run"]


@contextmanager
def live_chromium(profile, *flags):
    """Gives a function that opens a LiveTab at an address."""
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    command = [program, "--headless", "--no-sandbox", "--remote-debugging-port=0"]
    command += [f"--user-data-dir={profile}", *QUIET, *FLAGS, *flags, "about:blank"]
    note = profile / "DevToolsActivePort"
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as process:
        try:
            wait_for(lambda: note.exists() and len(note.read_text().split()) == 2)
            port, path = note.read_text().split()
            with connect(f"ws://127.0.0.1:{port}{path}", proxy=None, ping_interval=None) as socket:
                devtools = DevTools(socket)
                yield lambda url: LiveTab(devtools, url)
                assert devtools.page_errors == []
        finally:
            process.terminate()


class DevTools:
    def __init__(self, socket):
        self._socket, self._ids, self.page_errors = socket, count(), []

    def call(self, method, session=None, **params):
        """Returns the whole answer, which has a "result" or an "error"."""
        message = {"id": next(self._ids), "method": method, "params": params}
        self._socket.send(json.dumps(message | ({"sessionId": session} if session else {})))
        while (answer := json.loads(self._socket.recv(PATIENCE))).get("id") != message["id"]:
            if answer.get("method") == "Runtime.exceptionThrown":
                self.page_errors.append(answer["params"]["exceptionDetails"])
        return answer


class LiveTab:
    """Somebody at a tab, in a profile of their own."""

    def __init__(self, devtools, url):
        self._devtools = devtools
        profile = devtools.call("Target.createBrowserContext")["result"]
        made = devtools.call("Target.createTarget", url="", width=240, height=240, **profile)
        attached = devtools.call("Target.attachToTarget", flatten=True, **made["result"])
        self._session = attached["result"]["sessionId"]
        size = {"width": 240, "height": 240, "deviceScaleFactor": 1, "mobile": False}
        self.call("Emulation.setDeviceMetricsOverride", **size)
        self.call("Emulation.setFocusEmulationEnabled", enabled=True)
        self.call("Runtime.enable")
        self.call("Page.navigate", url=url)
        self.sees("top")

    def call(self, method, **params):
        return self._devtools.call(method, self._session, **params)

    def script(self, code):
        """Its value. None if it fails, as it may while the page loads."""
        answer = self.call("Runtime.evaluate", expression=code, returnByValue=True)
        return answer.get("result", {}).get("result", {}).get("value")

    def python(self, code):
        """The value of an expression, which has `cabinet` and `top`. None if it fails."""
        program = "import json\ncabinet = page.cabinet\ntop = cabinet.screens.top\n"
        program += f"json.dumps(({code}), default=str)"
        return json.loads(self.script(f"python.runPython({json.dumps(program)})") or "null")

    def sees(self, code):
        """Wait until the expression is true, and return its value."""

        def where():
            return f"{code}, at {self.python('[top.status(), *cabinet.canvas().texts]')}"

        return wait_for(lambda: self.python(code), where, PATIENCE)

    def reaches(self, screen):
        self.sees(f"type(top).__name__ == {screen!r}")
        return self

    def reads(self, words):
        self.sees(f"{words!r} in ' '.join([top.status(), *cabinet.canvas().texts])")
        return self

    def choose(self, label):
        self.sees(f"[item.action() for item in top.items() if item.label == {label!r}]")
        return self

    def key(self, *keys):
        """Each is a letter, a digit, or a name such as ArrowUp."""
        for key in keys:
            self.python("[cabinet.input.press_guard.pass_time(9) for _ in range(2)]")
            code = key if len(key) > 1 else f"Digit{key}" if key.isdigit() else f"Key{key}"
            for kind in ("keyDown", "keyUp"):
                self.call("Input.dispatchKeyEvent", type=kind, key=key, code=code)

    def freeze(self):
        self.script("document.addEventListener('freeze', () => (window.wasFrozen = true))")
        self.call("Emulation.setFocusEmulationEnabled", enabled=False)
        self.call("Page.setWebLifecycleState", state="frozen")
        wait_for(lambda: self.script("document.hidden && window.wasFrozen"), lambda: "a freeze")

    def thaw(self):
        self.call("Page.setWebLifecycleState", state="active")
        self.call("Emulation.setFocusEmulationEnabled", enabled=True)
