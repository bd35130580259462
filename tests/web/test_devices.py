"""The faults of real phones, gamepads and hosts, each imposed on Chromium."""

import pytest

from tests.support.browser import RUN, phone

IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS {} like Mac OS X) AppleWebKit/605.1.15 (KHTML, like Gecko) "
    "Version/{} Mobile/15E148 Safari/604.1"
)
LIKE_AN_IPHONE = """
    // Some of what Safari 16.4 lacks.
    delete Promise.withResolvers; delete Promise.try; delete Object.groupBy; delete Map.groupBy;
    delete URL.canParse; delete URL.parse; delete AbortSignal.any; delete window.Iterator;
    delete window.requestIdleCallback; delete Set.prototype.union; delete Uint8Array.fromBase64;
    delete ArrayBuffer.prototype.transfer; delete WebAssembly.Suspending;
    delete WebAssembly.promising; delete Navigator.prototype.keyboard;

    // On iOS 18.3 a module that uses garbage collection crashes the tab. Pyodide's are tiny, and
    // have the instructions struct.new_default or ref.test.
    window.crashed = false;
    const look = (source) => {
        const bytes = new Uint8Array(source);
        const usesIt = (byte, at) => byte === 0xfb && [0x01, 0x14].includes(bytes[at + 1]);
        crashed ||= bytes.length < 2000 && bytes.some(usesIt);
    };
    const watched = (target) => new Proxy(target, {
        apply: (_, self, args) => (look(args[0]), Reflect.apply(target, self, args)),
        construct: (_, args) => (look(args[0]), new target(...args)),
    });
    WebAssembly.compile = watched(WebAssembly.compile);
    WebAssembly.Module = watched(WebAssembly.Module);

    window.decodeOgg = BaseAudioContext.prototype.decodeAudioData;
    BaseAudioContext.prototype.decodeAudioData = async (file) => {
        structuredClone(file, { transfer: [file] });
        throw new DOMException("Decoding failed", "EncodingError");
    };
    navigator.audioSession = { type: "auto" };
    window.loops = [];
    const start = AudioBufferSourceNode.prototype.start;
    AudioBufferSourceNode.prototype.start = function (...args) {
        if (this.loop) loops.push(this);
        return start.apply(this, args);
    };

    const getExtension = WebGL2RenderingContext.prototype.getExtension;
    WebGL2RenderingContext.prototype.getExtension = function (name) {
        if (name !== "WEBGL_provoking_vertex") return getExtension.call(this, name);
        const provokingVertexWEBGL = (mode) => { window.provoking = mode };
        return { FIRST_VERTEX_CONVENTION_WEBGL: "first", provokingVertexWEBGL };
    };
"""
COMPARE_WITH_CHROMIUMS_DECODER = """async (url) => {
    const [{ buffer, loopEnd }] = loops;
    const context = new OfflineAudioContext(1, 1, buffer.sampleRate);
    const theirs = await decodeOgg.call(context, await (await fetch(url)).arrayBuffer());
    const [ours, expected] = [buffer, theirs].map((sound) => sound.getChannelData(0));
    const frames = Math.round(loopEnd * buffer.sampleRate);
    let worst = 0;
    for (let at = 0; at < frames; at++) worst = Math.max(worst, Math.abs(ours[at] - expected[at]));
    return { worst, loopEnd };
}"""
STOP_THE_CLOCK = """async () => {
    const { context } = loops.at(-1);
    Object.defineProperty(context, "currentTime", { value: context.currentTime });
    await nextFrame();
    await new Promise((resolve) => setTimeout(resolve, 300));
}"""
PRESS_PADS = """async ([module, states]) => {
    const calls = [];
    const page = {
        plug() {},
        button: (pad, name, down) => calls.push(`${down ? "+" : "-"}${name}`),
        lean: (pad, right) => calls.push(right ? "aim" : "lean"),
    };
    const gamepads = new (await import(module)).Gamepads(page, () => {});
    for (const axes of states) {
        navigator.getGamepads = () => [{ id: "odd", index: 0, mapping: "", buttons: [], axes }];
        gamepads.poll();
    }
    return calls.join(" ");
}"""


def test_an_iphone_in_another_sites_frame(toy_page, site, visit):
    """One test, because starting a page takes longer than any part of it."""
    url = site.host(toy_page).replace("127.0.0.1", "localhost")
    (site.folder / "index.html").write_text(
        '<meta name="viewport" content="width=device-width"><body style="margin: 0">'
        f'<iframe src="{url}index.html" width="360" height="560" style="border: 0"'
        ' sandbox="allow-scripts allow-same-origin allow-downloads"></iframe>'
    )
    options = phone() | {"user_agent": IPHONE.format("16_4", "16.4")}
    tab = visit(site.url, started=False, script=LIKE_AN_IPHONE, **options)
    tab.enter_frame()
    assert tab.frame.evaluate("[crashed, provoking]") == [False, "first"]
    tab.until(lambda: "Export saves" in tab.status)
    check_sound(tab)
    check_that_the_hosts_history_is_left_alone(tab)
    tab.tap("New game", "A")
    tab.until(lambda: tab.python(f"{RUN}.game.score") == 1)
    tab.page.mouse.click(180, 620)
    tab.until("Pause")
    # A link to the frame's own address would be redirected, so a run is shared as a file.
    assert tab.python("not cabinet.platform.share_link and bool(cabinet.platform.save_file)")


def check_sound(tab):
    tab.touch(0, (5, 5))
    tab.touch(0)
    tab.until(lambda: tab.frame.evaluate("loops.length"))
    assert tab.frame.evaluate("navigator.audioSession.type") == "playback"
    plan = "from arcadekit.platforms.web.plan import plan\n"
    music = tab.python(f"{plan}plan()['sounds'][json.loads(page._shown['music'][0])[0][0]]")
    heard = tab.frame.evaluate(COMPARE_WITH_CHROMIUMS_DECODER, music["url"])
    assert heard["worst"] < 0.001 and heard["loopEnd"] == pytest.approx(music["seconds"], abs=1e-6)

    tab.frame.evaluate(STOP_THE_CLOCK)
    tab.touch(0, (5, 5))
    tab.touch(0)
    tab.until(lambda: tab.frame.evaluate("loops.at(-1).context !== loops[0].context"))
    tab.until(lambda: tab.frame.evaluate("loops.at(-1).context.currentTime > 0"))


def check_that_the_hosts_history_is_left_alone(tab):
    entries = tab.page.evaluate("history.length")
    tab.tap("New game", "pause")
    tab.page.evaluate("history.pushState(null, '', '#comments')")
    tab.tap("Restart", "Cancel", "Resume")
    tab.hurry(4)
    tab.key("ArrowDown")
    tab.hurry_to_the_end()
    tab.tap("Title")
    assert tab.page.evaluate("[location.hash, history.length]") == ["#comments", entries + 1]


ANDROID = "(Linux; Android 10) AppleWebKit/537.36 Version/4.0 Chrome/{}.0 Safari/537.36"
MORE_BROWSERS = [
    (IPHONE.format("16_3_1", "16.3"), True),
    (IPHONE.format("15_8", "").replace("Version/", "CriOS/125.0"), True),
    ("(Macintosh) AppleWebKit/605.1.15 Version/15.6 Safari/605.1.15", True),
    ("(X11; rv:109.0) Gecko/20100101 Firefox/111.0", True),
    (IPHONE.format("17_0", "17.0"), False),
]


@pytest.mark.parametrize(
    ("browser_name", "is_too_old"),
    [
        (ANDROID.format(111), True),
        (ANDROID.format(112), False),
        *(pytest.param(*each, marks=pytest.mark.full) for each in MORE_BROWSERS),
    ],
)
def test_an_old_browser_is_told_so_before_the_download(
    toy_page, site, visit, browser_name, is_too_old
):
    # A browser that is new enough gets as far as asking for WebGL.
    no_webgl = "HTMLCanvasElement.prototype.getContext = () => null"
    tab = visit(site.host(toy_page), started=False, script=no_webgl, user_agent=browser_name)
    expected = "Safari 16.4, Chrome 112 or Firefox 112" if is_too_old else "needs WebGL2"
    assert expected in tab.until(lambda: tab.trouble)


def test_an_old_browser_fetches_no_pack(toy_page, site, visit):
    tab = visit(site.host(toy_page), started=False, user_agent=IPHONE.format("16_3", "16.3"))
    tab.page.wait_for_load_state()
    assert tab.status == "Stopped" and tab.page.workers == []
    assert not any(path.endswith((".pack", "download-worker.js")) for path in site.asked)


def test_a_gamepad_of_unknown_layout_has_a_dpad_and_does_not_aim(toy_page, site, visit):
    url = site.host(toy_page)
    module = url + str(next(toy_page.glob("*/*/gamepads.js")).relative_to(toy_page))
    page = visit(f"{url}LICENSES.txt", started=False).page
    page.wait_for_load_state()

    def calls(first_axes, *states):
        return page.evaluate(PRESS_PADS, [module, [[*first_axes, *last] for last in states]])

    triggers_at_rest = [0, 0, -1, 0, 0, -1]
    pair = calls(triggers_at_rest, [0, 0], [1, 0], [0, -1], [0, 0])
    assert pair == "+dpright +dpup -dpright -dpup"
    dial = calls([*triggers_at_rest, 0, 0, 0], [0], [9 / 7], [-1], [3 / 7], [9 / 7])
    assert dial == "+dpup -dpup +dpdown +dpleft -dpdown -dpleft"
    assert calls([0, 0, 0, 0], [-1, -1], [1, -1]) == "", "the last two axes are triggers"
    assert calls([0, 0, 0, 0], [0, 0], [-0.9, 0], [-1, 0]) == ""
