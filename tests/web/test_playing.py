"""The page in real Chromium, by keys, the mouse and a gamepad."""

from itertools import pairwise

import pytest

from tests.support.browser import RUN
from tests.support.bundled import GOLDEN

LISTEN = """
    window.heard = [];
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (when, from) {
        window.audio = this.context;
        heard.push({ loop: this.loop, end: this.loopEnd, from, length: this.buffer.duration,
            loudest: Math.max(...this.buffer.getChannelData(0).subarray(0, 20000)) });
        return start.call(this, when, from);
    };
"""
RENDER_A_VOICE = """async () => {
    const script = performance.getEntriesByType("resource").find((e) => /loops.js$/.test(e.name));
    const { Loop } = await import(script.name);
    const context = new OfflineAudioContext(2, 6000, 8000);
    const buffer = new AudioBuffer({ length: 530, sampleRate: 8000 });
    for (let at = 0; at < 500; at++) buffer.getChannelData(0)[at] = Math.cos(at * Math.PI / 50) / 4;
    const loop = new Loop(context, buffer, 500 / 8000, 0, { pitch: 1, pan: -1 });
    loop.set(1, 1, -1);
    context.suspend(0.27).then(() => (loop.set(0.5, 2, 1), context.resume()));
    context.suspend(0.52).then(() => (loop.stop(), context.resume()));
    const sound = await context.startRendering();
    return [0, 1].map((channel) => [...sound.getChannelData(channel)]);
}"""
DECODED_SECONDS = """async (url) =>
    (await audio.decodeAudioData(await (await fetch(url)).arrayBuffer())).duration"""
GAMEPAD = """
    window.pads = [];
    navigator.getGamepads = () => [null, ...pads];
"""


@pytest.mark.full
def test_each_game_is_played_from_the_picker_to_its_end_screen(arcade_page, site, visit):
    tab = visit(url := site.host(arcade_page))
    assert tab.page.locator("[role=status]").count() == 1
    for game, title in enumerate(["Flappy", "HomeWars", "Snake"]):
        tab.until(lambda title=title: tab.status == f"Picker: {title}")
        tab.key("Enter", "Enter")
        assert tab.status == f"Playing {title}"
        tab.hurry(1)
        tab.key("Space")
        tab.hurry(0.3)
        tab.key("ArrowLeft", "Space", "p")
        assert tab.screen == "Pause" and len(tab.screenshot().getcolors(99_999)) > 10
        tab.key("Escape")
        tab.hurry_to_the_end()
        score = tab.python(f"{RUN}.game.score")
        tab.key(*["Enter"] * (tab.screen == "Initials"))
        assert tab.screen == "End" and tab.scores(game) == ([score] if score else [])
        tab.key("Escape", "Escape", "ArrowRight")
    loaded = tab.page.evaluate("performance.getEntriesByType('resource').map(each => each.name)")
    assert all(name.startswith(url) for name in loaded) and loaded


@pytest.mark.full
def test_every_released_replay_verifies(arcade_page, site, visit):
    tab = visit(site.host(arcade_page))
    assert len(GOLDEN) >= 12
    for file in GOLDEN:
        verified_ticks = tab.python(f"""
from arcadekit.replay.playback import Playback
from arcadekit.replay.replay import Replay
replay = Replay.from_bytes(bytes.fromhex("{file.read_bytes().hex()}"), "it")
playback = Playback(replay, *(e.game for e in page._entries if e.game.id == replay.header.game))
playback.verify()
playback.run.tick""")
        assert verified_ticks > 100


def test_sound_keys_gamepads_and_fullscreen(toy_page, site, visit):
    """One test, because starting a page takes longer than any part of it."""
    tab = visit(site.host(toy_page), script=LISTEN + GAMEPAD)
    check_that_sound_starts_at_the_first_press_and_loops_whole(tab)
    tab.key("Enter")
    check_keys_by_their_place_a_gamepad_and_fullscreen(tab)
    check_that_music_resumes_and_sounds_keep_to_their_voices(tab)
    check_that_a_voice_bends_pans_and_stops_without_a_click(tab)
    check_that_no_sound_loses_its_end(tab)


def check_that_no_sound_loses_its_end(tab):
    sounds = tab.python("from arcadekit.platforms.web.plan import plan\nplan()['sounds']")
    assert len(sounds) > 5
    for sound in sounds.values():
        assert tab.page.evaluate(DECODED_SECONDS, sound["url"]) >= sound["seconds"]


def check_that_a_voice_bends_pans_and_stops_without_a_click(tab):
    left, right = tab.page.evaluate(RENDER_A_VOICE)
    for side, other, start, peak, waves in (
        (left, right, 1000, 1, 10),
        (right, left, 3000, 0.5, 20),
    ):
        part = side[start : start + 1000]
        assert max(part) == pytest.approx(peak * 0.25 * 2**0.5, rel=0.02)
        assert max(other[start : start + 1000]) < 0.001
        assert sum(a < 0 <= b for a, b in pairwise(part)) == waves
        assert max(abs(b - a) for a, b in pairwise([0, *side])) < 0.03 and side[-1] == 0


def check_keys_by_their_place_a_gamepad_and_fullscreen(tab):
    azerty = {"code": "KeyW", "key": "z"}
    tab.cdp.send("Input.dispatchKeyEvent", {"type": "keyDown", **azerty})
    tab.hurry(0.1)
    assert tab.python(f"{RUN}.game.pad.y, cabinet.platform.key_label('w')") == [1, "Z"]
    tab.cdp.send("Input.dispatchKeyEvent", {"type": "keyUp", **azerty})

    pad = {"index": 1, "mapping": "standard", "buttons": [{"pressed": True}], "axes": [-1, 0, 0, 0]}
    tab.page.evaluate("pad => pads.push(pad)", pad)
    tab.frames()
    tab.hurry(0.1)
    assert tab.python(f"g = {RUN}.game\ng.score, g.pad.x, g.pad.y") == [1, -1, 0]
    tab.python("cabinet.settings.change('fullscreen', True)")
    tab.key("Shift")
    tab.until(lambda: tab.page.evaluate("!!document.fullscreenElement"))
    tab.page.evaluate("document.exitFullscreen()")
    tab.until(lambda: not tab.python("cabinet.settings.fullscreen"))
    tab.page.evaluate("pads.pop()")
    tab.until("Pause")
    tab.until(lambda: tab.status.startswith("Paused") and "Gamepad unplugged" in tab.status)


def check_that_sound_starts_at_the_first_press_and_loops_whole(tab):
    tab.frames(5)
    assert tab.page.evaluate("heard") == []
    tab.key("ArrowDown", "ArrowUp")
    music = tab.until(lambda: tab.page.evaluate("heard.find(each => each.loop)"))
    seconds = tab.python("""
from arcadekit.platforms.web.plan import plan
[s["seconds"] for path, s in plan()["sounds"].items() if "menu_music" in path][0]""")
    assert abs(music["end"] - seconds) < 0.001 and music["loudest"] > 0.1


def check_that_music_resumes_and_sounds_keep_to_their_voices(tab):
    tab.key("ArrowUp", "Enter")
    tab.until("Title")
    tab.until(lambda: tab.python("json.loads(page._shown['music'][0])"))
    tab.python("page.stopped = True\nNone")
    now = tab.page.evaluate("audio.currentTime")
    tab.until(lambda: tab.page.evaluate("audio.currentTime") > now)
    tab.page.evaluate("heard.length = 0")
    tab.python("""
from arcadekit.platforms.web.plan import plan
long = next(path for path in plan()["sounds"] if "menu_music" in path)
page._host.music("[]")
page._host.music(json.dumps([[long, 0.5]]))
[page._host.play(long, 1, 1) for _ in range(6)]""")
    resumed, *voices = tab.until(lambda: tab.page.evaluate("heard"))
    assert resumed["loop"] and resumed["from"] > 0 and len(voices) == 3
