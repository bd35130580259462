"""Real Chromium at a page, and a plain file server on this computer to hand it out."""

import json
import shutil
import time
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from io import BytesIO
from threading import Thread
from urllib.parse import quote

from PIL import Image
from playwright.sync_api import sync_playwright

FLAGS = ["--use-angle=swiftshader", "--enable-unsafe-swiftshader", "--disable-quic"]
SMALL = {"viewport": {"width": 480, "height": 320}}
PATIENCE = 180
STEPPED_FRAMES = """
    const request = requestAnimationFrame.bind(window);
    let [waiting, now] = [[], 0];
    window.requestAnimationFrame = (work) => {
        if (window.runFreely) request(work);
        else if (document.querySelector("#loading[hidden]")) waiting.push(work);
        else request(() => work(now));
    };
    window.nextFrame = () => new Promise((done) => request(() => {
        now += 1000 / 60;
        for (const work of waiting.splice(0)) work(now);
        done();
    }));
"""
"""Once it has started, a page with this script gets a frame only when `Tab.frames` gives it one.

So the game's time does not depend on the machine's speed, and an idle tab draws nothing.
"""
RUN = "[s for s in cabinet.screens if hasattr(s, 'session')][-1].session.run"


def phone(width=360, height=640, ratio=1):
    """Options for a browser's context."""
    size = {"width": width, "height": height}
    return {"viewport": size, "device_scale_factor": ratio, "has_touch": True, "is_mobile": True}


@contextmanager
def chromium(*flags):
    program = shutil.which("chromium") or shutil.which("chromium-browser")
    assert program, "These tests need Chromium. Run scripts/setup dev."
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=program, args=[*FLAGS, *flags])
        yield browser
        browser.close()


class Site(ThreadingHTTPServer):
    """Python's own file server, with no compression and no special headers."""

    request_queue_size = 64

    def __init__(self, folder):
        self.folder, self.asked, self.down = folder, [], False
        site = self

        class Files(SimpleHTTPRequestHandler):
            def do_GET(self):
                if not site.down:
                    site.asked.append(self.path)
                    super().do_GET()

            def log_message(self, *_):
                pass

        super().__init__(("127.0.0.1", 0), partial(Files, directory=str(folder)))
        self.url = f"http://127.0.0.1:{self.server_port}/"
        Thread(target=self.serve_forever, args=(0.02,), daemon=True).start()

    def host(self, page, path="play/it here"):
        """Put a copy of a page in place of what is at this path, and return its address."""
        shutil.rmtree(self.folder / path, ignore_errors=True)
        shutil.copytree(page, self.folder / path, copy_function=shutil.copy)
        return f"{self.url}{quote(path)}/"

    def edit(self, path, old, new):
        """Change a text in a hosted page's index.html and service worker."""
        files = [self.folder / path / name for name in ("index.html", "service-worker.js")]
        assert old in files[0].read_text() + files[1].read_text()
        for file in files:
            file.write_text(file.read_text().replace(old, new))

    def handle_error(self, *_):
        """A closed tab hangs up in the middle of a file."""

    def __exit__(self, *_):
        self.shutdown()
        self.server_close()


class Tab:
    """Someone at one tab. `frame` is the part of it that holds the game."""

    def __init__(self, context, url, started=True):
        self.page = self.frame = context.new_page()
        self.page.set_default_timeout(PATIENCE * 1000)
        self.errors, self._fingers = [], {}
        self.page.on("pageerror", lambda error: self.errors.append(str(error)))
        self.cdp = context.new_cdp_session(self.page)
        self.page.goto(url, wait_until="commit")
        if started:
            self.started()

    def started(self):
        self.frame.wait_for_selector("#loading[hidden], #trouble:not([hidden])", state="attached")
        assert not self.trouble

    def enter_frame(self):
        """From now on, play in the page's iframe."""
        self.frame = self.page.wait_for_selector("iframe").content_frame()
        self.started()

    def reload(self):
        self.page.reload(wait_until="commit")
        self.started()

    @property
    def status(self):
        return self.frame.text_content("[role=status]")

    @property
    def trouble(self):
        """What the page says when it has stopped."""
        return self.frame.is_visible("#trouble") and self.frame.inner_text("#trouble")

    @property
    def screen(self):
        return self.python("type(top).__name__")

    def python(self, code):
        """Run code in the page, where it has `cabinet` and `top`, and get its last line's value."""
        *lines, last = code.strip().splitlines()
        program = ["import json", "cabinet = page.cabinet", "top = cabinet.screens.top", *lines]
        program.append(f"json.dumps(({last}), default=str)")
        return json.loads(self.frame.evaluate("c => python.runPython(c)", "\n".join(program)))

    def until(self, holds):
        """Run frames until a function is true, or until the screen with this name is on top."""
        end = time.monotonic() + PATIENCE
        while not (result := self.screen == holds if isinstance(holds, str) else holds()):
            assert time.monotonic() < end, f"still at {self.status!r}"
            self.frames(1)
        return result

    def frames(self, count=2):
        for _ in range(count):
            self.frame.evaluate("window.nextFrame?.() ?? new Promise(requestAnimationFrame)")

    def hurry(self, seconds):
        """Let time pass without drawing it."""
        self.python(f"for _ in range({round(seconds * 60)}): cabinet.update(1 / 60)\nNone")

    def hurry_to_the_end(self):
        loop = f"for _ in range(20_000):\n if {RUN}.over: break\n cabinet.update(1 / 60)"
        assert self.python(f"{loop}\n{RUN}.over"), self.status
        self.hurry(2)

    @property
    def digest(self):
        """Of the run that is being played, whatever covers it."""
        return self.python(f"{RUN}.digest()")

    @property
    def notices(self):
        return self.python("' '.join(cabinet.toasts)")

    def scores(self, game=0):
        saves = f"cabinet.saves(page._entries[{game}])"
        return self.python(
            f"[s.score for table in {saves}.scores.tables().values() for s in table]"
        )

    def take_a_look(self):
        """Let a new screen sink in, so that the next press is meant for it. No tick is played."""
        self.python("for _ in range(2): cabinet.input.press_guard.pass_time(9)\nNone")

    def key(self, *keys):
        for key in keys:
            self.take_a_look()
            self.page.keyboard.press(key)
            self.frames(1)

    def touch(self, finger, at=None):
        """Put a finger down or move it, in CSS pixels from the top left. None lifts it."""
        kind = "touchMove" if finger in self._fingers else "touchStart"
        if at:
            self._fingers[finger] = {"id": finger, "x": at[0], "y": at[1]}
        points = [*self._fingers.values()] if at else [self._fingers.pop(finger)]
        event = {"type": kind if at else "touchEnd", "touchPoints": points}
        self.cdp.send("Input.dispatchTouchEvent", event)

    def at(self, name, x=0.0, y=0.0):
        """A place on a target, from -1 to 1 across and up, in CSS pixels from the top left."""
        spots = "{spot.name: spot.area for spot in cabinet.canvas().spots}"
        targets, ratio, (_, whole) = self.python(f"{spots}, cabinet.ratio, cabinet.size")
        assert name in targets, self.status
        left, bottom, width, height = targets[name]
        return (left + width * (1 + x) / 2) / ratio, (whole - bottom - height * (1 + y) / 2) / ratio

    def tap(self, *names):
        for name in names:
            # A menu slides in.
            self.hurry(0.3)
            self.take_a_look()
            self.touch(9, self.at(name))
            self.touch(9)
            self.frames()

    def hide(self, hidden=True):
        """Headless Chromium never hides a tab, so this says that it has."""
        self.frame.evaluate(
            """hidden => {
                Object.defineProperty(document, "hidden", { value: hidden, configurable: true });
                document.dispatchEvent(new Event("visibilitychange"));
            }""",
            hidden,
        )

    def screenshot(self):
        return Image.open(BytesIO(self.page.screenshot())).convert("RGB")
