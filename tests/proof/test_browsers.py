"""The page in Firefox and in WebKit.

Neither needs a driver: the page gets one more script, which plays and then reports to the server.
"""

import json
import os
import shutil
import signal
import subprocess
from pathlib import Path
from urllib.parse import unquote

import pytest

from arcadekit.online.codes import new_code
from tests.support.browser import Site
from tests.support.bundled import GOLDEN
from tests.support.desktop import wait_for
from tests.support.online_game import build_tally, write_tally
from tests.support.pages import built
from tests.support.relays import outcome, relay, running

pytestmark = pytest.mark.full

HELPERS = """
const report = (facts) => fetch(`/report?${encodeURIComponent(JSON.stringify(facts))}`);
const status = () => document.querySelector("[role=status]").textContent;
const frame = () => new Promise(requestAnimationFrame);
async function until(holds) {
  const deadline = performance.now() + 150_000;
  while (!holds()) {
    if (performance.now() > deadline) throw new Error(`Gave up on ${holds} at ${status()}`);
    if (status() === "Stopped") throw new Error(document.querySelector("#trouble").innerText);
    await frame();
  }
}
async function key(code) {
  python.runPython("for _ in range(2): page.cabinet.input.press_guard.pass_time(9)");
  for (const kind of ["keydown", "keyup"]) dispatchEvent(new KeyboardEvent(kind, { code }));
  await frame();
}
"""
PLAYER = """
const digest = () => python.runPython("page.cabinet.screens[2].session.run.digest()");
let loudest = 0;
const start = AudioBufferSourceNode.prototype.start;
AudioBufferSourceNode.prototype.start = function (...args) {
  loudest = Math.max(loudest, ...this.buffer.getChannelData(0).subarray(0, 20000));
  return start.apply(this, args);
};
// WebKit stands in for Safari before 18.4, which cannot read Ogg.
if (navigator.userAgent.includes("AppleWebKit")) {
  AudioContext.prototype.decodeAudioData = () => Promise.reject(new Error("No Ogg"));
}
try {
  await until(() => status().startsWith("Picker"));
  await key("ArrowRight");
  await key("Enter");
  if (!sessionStorage.facts) {
    await key("Enter");
    await until(() => python.runPython("page.cabinet.screens.top.session.run.tick") > 200);
    const gl = document.querySelector("canvas").getContext("webgl2");
    const { drawingBufferWidth: width, drawingBufferHeight: height } = gl;
    const pixels = new Uint32Array(width * height);
    python.runPython("page.frame(1 / 60)");
    gl.readPixels(0, 0, width, height, gl.RGBA, gl.UNSIGNED_BYTE, new Uint8Array(pixels.buffer));
    // On a slow machine the sounds may not be decoded yet, and a paused game plays none.
    await until(() => loudest);
    await key("KeyP");
    await until(() => navigator.serviceWorker.controller);
    const verified = python.runPython(`
from arcadekit.replay.playback import Playback
from arcadekit.replay.replay import Replay
replays = [Replay.from_bytes(bytes.fromhex(each), "it") for each in REPLAYS]
games = {entry.game.id: entry.game for entry in page._entries}
len([Playback(each, games[each.header.game]).verify() for each in replays])`);
    const colors = new Set(pixels).size;
    sessionStorage.facts = JSON.stringify({ verified, colors, loudest, before: digest() });
    await frame();
    location.reload();
  } else {
    await until(() => status().includes("Continue"));
    await key("Enter");
    await until(() => status().startsWith("Pause"));
    report({ ...JSON.parse(sessionStorage.facts), after: digest() });
  }
} catch (error) {
  report({ error: `${error}` });
}
"""
GUEST = """
const ask = (code) => python.runPython(`top = page.cabinet.screens.top\\n${code}`);
const screen = () => ask("type(top).__name__");
try {
  await until(() => window.python && document.querySelector("#loading[hidden]"));
  // The host may not have opened the room yet.
  while (screen() !== "SharedRun") {
    if (screen() !== "Lobby") location.hash = "room=CODE";
    await new Promise((resolve) => setTimeout(resolve, 500));
  }
  while (!ask("top.session.run.game.score")) await key("ArrowUp");
  while (screen() === "SharedRun") await key("ArrowLeft");
  report({ digest: ask("page.cabinet.screens[-2].session.run.digest()") });
} catch (error) {
  report({ error: `${error}` });
}
"""
FIREFOX_SETTINGS = {
    "network.dns.disabled": True,
    "network.captive-portal-service.enabled": False,
    "network.connectivity-service.enabled": False,
    "datareporting.policy.dataSubmissionEnabled": False,
    "browser.aboutwelcome.enabled": False,
    "browser.preonboarding.enabled": False,
    "webgl.force-enabled": True,
}


def firefox(profile):
    lines = (f'user_pref("{name}", {json.dumps(v)});\n' for name, v in FIREFOX_SETTINGS.items())
    (profile / "user.js").write_text("".join(lines))
    return [shutil.which("firefox-esr"), "--profile", profile, "--width=500", "--height=600"]


def webkit(profile):
    return [next(Path("/usr/lib").glob("*/webkit2gtk-*/MiniBrowser"), None)]


def report_from(browser, desktop, site, page, player):
    """Open the page with a player's script added, and return what that script reports."""
    (profile := site.folder.parent / "profile").mkdir()
    command = browser(profile)
    assert command[0], "This needs Firefox and WebKitGTK. Run scripts/setup prove."
    environment = {"DISPLAY": desktop.display, "HOME": str(profile), "PATH": os.environ["PATH"]}
    url = site.host(page, "page")
    with (site.folder / "page" / "index.html").open("a") as index:
        index.write(f'<script type="module">{HELPERS}{player}</script>')
    process = subprocess.Popen([*command, url], env=environment, start_new_session=True)
    try:
        report = wait_for(
            lambda: next((path for path in site.asked if path.startswith("/report")), None),
            lambda: f"a report, after {site.asked[-3:]}",
            patience=240,
        )
    finally:
        os.killpg(process.pid, signal.SIGKILL)
        process.wait()
    facts = json.loads(unquote(report.partition("?")[2]))
    assert facts.get("error") is None
    return facts


@pytest.mark.parametrize("browser", [firefox, webkit])
def test_it_plays_verifies_and_continues(browser, desktop, tmp_path, tmp_path_factory):
    player = PLAYER.replace("REPLAYS", json.dumps([file.read_bytes().hex() for file in GOLDEN]))
    with Site(tmp_path / "site") as site:
        facts = report_from(browser, desktop, site, built(tmp_path_factory, "all"), player)
    assert facts["verified"] == len(GOLDEN) and facts["before"] == facts["after"]
    assert any(path.endswith("vorbis-decoder.js") for path in site.asked) == (browser is webkit)
    assert facts["colors"] > 8 and facts["loudest"] > 0.1


@pytest.fixture(scope="module")
def online(tmp_path_factory):
    """A relay's address, and the page of a game that uses it."""
    with relay() as address:
        yield address, build_tally(tmp_path_factory.mktemp("tally"), address)


@pytest.mark.parametrize("browser", [firefox, webkit])
def test_it_plays_a_match_online_with_a_desktop(browser, online, desktop, tmp_path):
    (address, page), code = online, new_code()
    host = ("sim", write_tally(tmp_path / "game"), "--bot", "--players", 2, "--ticks", 100_000)
    with running(*host, "--relay", address, "--room", code) as sim, Site(tmp_path / "site") as site:
        facts = report_from(browser, desktop, site, page, GUEST.replace("CODE", code))
        state = outcome(sim)
    assert facts["digest"] == state["digest"] and state["score"] > 0
