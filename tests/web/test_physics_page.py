"""Pages of physics games. Those that need pymunk compiled for them run under scripts/prove."""

import subprocess
import tarfile
from pathlib import Path

import pytest

import arcadekit as ak
from arcadekit.core.errors import UserError
from arcadekit.render.assets import SHIPPED
from arcadekit.tools.web import build, runtime
from arcadekit.tools.web.compiling import pymunk
from examples.pinball import Pinball, Wizard
from tests.support.browser import RUN, phone
from tests.support.pages import built
from tests.support.pyodide import under_pyodide
from tests.support.replays import recorded

EXAMPLES = Path(__file__).parents[2] / "examples"
SHARE_SHEET = (
    "navigator.canShare = () => true; navigator.share = async (d) => { window.shared = d }"
)
# Real touches would take minutes to fill the jar.
DROP_MANY = """
def drop():
    for action, ticks in (("down", 2), ("up", 30)):
        cabinet.input.point(action, 180, 300, 0, True)
        for _ in range(ticks):
            cabinet.update(1 / 60)
"""
# A read waits for the writes before it.
WAIT_FOR_WRITES = """async () => {
    const done = (request) => new Promise((resolve) => { request.onsuccess = resolve });
    for (const { name } of await indexedDB.databases()) {
        const database = (await done(indexedDB.open(name))).target.result;
        for (const store of database.objectStoreNames) {
            await done(database.transaction(store).objectStore(store).count());
        }
    }
}"""
VERIFY_PINBALL = """
from pathlib import Path
from arcadekit.replay.playback import NotVerified, Playback
from arcadekit.replay.replay import Replay
from pinball import Pinball

try:
    Playback(Replay.load(Path("/work/run")), Pinball).verify()
except NotVerified as refusal:
    print(refusal)
"""
USE_PYMUNK = """
import copy
import pymunk, pymunk.autogeometry, pymunk.batch

space = pymunk.Space()
space.gravity = (0, -900)
ball = pymunk.Circle(pymunk.Body(), 10)
ball.mass, ball.body.position = 1, (0, 50)
space.add(ball.body, ball, pymunk.Segment(space.static_body, (-99, 0), (99, 0), 0))
space = copy.deepcopy(space)
touches = []
space.add_default_collision_handler().begin = lambda *_: touches.append(1) or True
for _ in range(120):
    space.step(1 / 60)
hit = space.segment_query_first((0, 99), (0, -99), 0, pymunk.ShapeFilter())
print(pymunk.version, len(touches), round(hit.point.y))
"""


@pytest.fixture(scope="module")
def merge_page(tmp_path_factory):
    return built(tmp_path_factory, "merge", lambda _: EXAMPLES / "merge.py")


def drop(tab, *places):
    for x in places:
        tab.touch(0, (180, 400))
        tab.touch(0, (x, 400))
        tab.hurry(0.1)
        tab.touch(0)
        tab.hurry(0.6)


@pytest.mark.parametrize("line", ["from arcadekit import physics", "import pymunk.batch"])
def test_importing_physics_asks_for_pymunk(line, tmp_path, cli, monkeypatch):
    def stop(work):
        raise UserError("pymunk was asked for")

    monkeypatch.setattr(build, "pymunk_for_page", stop)
    (tmp_path / "mine.py").write_text(f"import arcadekit as ak\n{line}\nclass Mine(ak.Game): pass")
    result = cli("build", tmp_path / "mine.py", "--web", "--out", tmp_path / "page")
    assert "pymunk was asked for" in result.stderr


def test_a_source_package_with_the_wrong_hash_is_never_run(tmp_path, monkeypatch):
    (tmp_path / "setup.py").write_text(f"open({str(tmp_path / 'ran')!r}, 'w')")
    with tarfile.open(tmp_path / "pymunk-6.9.0.tar.gz", "w:gz") as package:
        package.add(tmp_path / "setup.py", "pymunk-6.9.0/setup.py")
    monkeypatch.setenv("ARCADEKIT_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    monkeypatch.setenv("PIP_FIND_LINKS", tmp_path.as_uri())
    with pytest.raises(UserError, match="DO NOT MATCH THE HASHES"):
        runtime.unpacked(pymunk.PYMUNK, tmp_path)
    assert not (tmp_path / "ran").exists()


@pytest.mark.full
def test_pymunk_is_built_from_nothing_works_and_is_cached(tmp_path, monkeypatch, capsys):
    monkeypatch.setenv("ARCADEKIT_CACHE", str(tmp_path / "cache"))
    files, licences = pymunk.pymunk_for_page(tmp_path)
    assert "Compiling" in capsys.readouterr().out
    assert sorted(licences) == ["Chipmunk2D", "cffi 2.0.0", "pymunk 6.9.0"]
    assert not any(str(tmp_path).encode() in file.read_bytes() for file in files.values())
    assert under_pyodide(USE_PYMUNK, tmp_path, files).split() == ["6.9.0", "1", "20"]

    monkeypatch.delattr(subprocess, "run")
    assert pymunk.pymunk_for_page(tmp_path / "again").files.keys() == files.keys()


@pytest.mark.full
def test_merge_is_played_by_touch_continued_and_sent_on(merge_page, site, visit):
    assert "Chipmunk2D" in (merge_page / "LICENSES.txt").read_text()
    tab = visit(site.host(merge_page), script=SHARE_SHEET, **phone())
    tab.tap("New game")
    tab.hurry(1)
    drop(tab, 60, 300, 180)
    tab.python(f"{DROP_MANY}\nfor _ in range(20): drop()\nNone")
    tab.hide()
    digest = tab.digest
    tab.page.evaluate(WAIT_FOR_WRITES)
    tab.reload()
    tab.until(lambda: "Continue" in tab.status)
    tab.key("Enter")
    tab.until("Pause")
    assert tab.digest == digest

    tab.tap("Resume")
    tab.python(f"{DROP_MANY}\nwhile not {RUN}.over: drop()\nNone")
    score = tab.python(f"{RUN}.game.score")
    tab.hurry(2)
    tab.tap("Done", "Share", "Done")
    link = tab.until(lambda: tab.page.evaluate("window.shared?.url"))
    assert tab.scores() == [score] and score > 100
    tab.page.close()

    visit(link.replace("127.0.0.1", "localhost")).until("Challenge")


@pytest.mark.full
def test_two_thumbs_launch_and_flip_in_pinball(tmp_path_factory, site, visit):
    page = built(tmp_path_factory, "pinball", lambda _: EXAMPLES / "pinball.py")
    tab = visit(site.host(page), **phone())
    tab.tap("New game")
    tab.hurry(2)
    tab.touch(0, tab.at("LEFT"))
    tab.touch(1, tab.at("RIGHT"))
    tab.hurry(0.4)
    state = f"game = {RUN}.game\ngame.can_launch, [round(each.angle) for each in game.flippers]"
    assert tab.python(state) == [False, [-28, 28]]


@pytest.mark.full
def test_a_desktops_pinball_run_drifts_in_the_browser_and_is_told_why(tmp_path):
    run = ak.Run(Pinball, seed=3)
    bot, pads = Wizard(run), []
    while run.tick < 6000 and not run.over:
        pads.append(bot.pad())
        run.step(pads[-1])
    (tmp_path / "run").write_bytes(recorded(Pinball, pads=pads).to_bytes())
    files = pymunk.pymunk_for_page(tmp_path).files | {"pinball.py": EXAMPLES / "pinball.py"}
    files["arcadekit_assets/__init__.py"] = SHIPPED / "__init__.py"
    assert "played on a Linux desktop" in under_pyodide(VERIFY_PINBALL, tmp_path, files)
