"""`arcadekit build --web` and `arcadekit serve`."""

import lzma
import re
import signal
import socket
import subprocess
import sys
from functools import partial
from pathlib import Path
from urllib.request import ProxyHandler, build_opener
from zipfile import ZipFile

import pytest
from PIL import Image

from arcadekit.tools.web import runtime, serve

EXAMPLES = Path(__file__).parents[2] / "examples"
GAME = """import arcadekit as ak
{top}


class Mine(ak.Game):
    id, title, intro_ticks = "mine", "Mine", 0

    def setup(self):
        self.dot = self.spawn(ak.Actor(0, 0, 9, 9))

    def play(self, pad):
        {play}


class MineView(ak.View[Mine]):
    def setup(self):
        {view}
"""


@pytest.fixture
def game(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def write(top="", play="pass", view="pass"):
        (tmp_path / "mine").mkdir(exist_ok=True)
        (file := tmp_path / "mine" / "mine.py").write_text(GAME.format(**locals()))
        return file

    return write


def fetch(url):
    return build_opener(ProxyHandler({})).open(url, timeout=10).read()


def bytes_before_sound(page):
    """All that a browser with Ogg fetches, apart from the sounds, in the longest language."""
    languages = sorted(page.rglob("*-language-*.pack"), key=lambda file: file.stat().st_size)
    files = [file for file in page.rglob("*") if file.is_file() and file not in languages[:-1]]
    unfetched = (".ogg", "vorbis-decoder.js", "preview.png", "LICENSES.txt")
    return sum(file.stat().st_size for file in files if not file.name.endswith(unfetched))


@pytest.mark.full
def test_the_bundled_games_are_a_small_download(arcade_page):
    assert 500_000 < sum(file.stat().st_size for file in arcade_page.rglob("*.ogg")) < 1_600_000
    assert bytes_before_sound(arcade_page) < 4_200_000


@pytest.mark.full
def test_so_they_are_with_online_play(cli, tmp_path):
    result = cli("build", "--web", "--relay", "ws://127.0.0.1:1", "--out", tmp_path / "page")
    assert result.returncode == 0, result.stderr
    assert bytes_before_sound(tmp_path / "page") < 4_200_000


def test_a_page_is_small_and_tells_nothing_of_the_makers_computer(toy_page):
    # Its library makes it larger than the bundled games' page. This limit leaves the framework the
    # same room to grow as 4.2 MB does there, with online play.
    assert bytes_before_sound(toy_page) < 4_310_000
    inside = b"".join(lzma.decompress(file.read_bytes()) for file in toy_page.glob("*/*game.pack"))
    for private in (toy_page.parent, EXAMPLES.parent, sys.prefix):
        assert str(private).encode() not in inside
    assert b"pymunk/" not in inside and b"_cffi_backend" not in inside, "only physics needs them"
    assert b"screens/online/" not in inside and b"online/room" not in inside, "it has no relay"
    licences = (toy_page / "LICENSES.txt").read_text()
    assert all(name in licences for name in ("arcadekit", "segno", "msgspec", "pyodide", "Python"))


@pytest.mark.parametrize(
    ("parts", "refusal"),
    [
        ({"view": "self.paint(0, print)"}, "line 17: View.paint"),
        ({"play": "import numpy"}, "line 12: numpy is a compiled library"),
        ({"play": "import arcade"}, "line 12: arcade needs"),
    ],
)
def test_what_a_page_lacks_is_refused_with_file_and_line(game, cli, parts, refusal):
    result = cli("build", file := game(**parts), "--web")
    assert result.returncode == 2 and f"{file}, {refusal}" in result.stderr
    assert not Path("dist").exists()


def test_a_game_that_plays_differently_is_built_with_a_warning_and_for_publishing(game, cli):
    """One build for both, because a build is slow."""
    file = game("import math", "self.dot.x = math.sin(self.dot.x * 99 + 1)")
    Path("dist/mine-web/arcadekit-files").mkdir(parents=True)
    (old := Path("dist/mine-web/arcadekit-files/old.pack")).touch()
    (own := Path("dist/mine-web/CNAME")).touch()
    Image.new("RGB", (40, 21), "red").save("shot.png")
    options = ["--zip", "--url", "https://a.example/mine", "--preview", "shot.png"]
    result = cli("build", file, "--web", *options, "--description", 'Say "<hi>"')
    assert result.returncode == 0 and "plays differently" in result.stderr
    assert f"{file}, line 12: math.sin rounds differently there. Write ak.sin." in result.stderr
    assert Path("dist/mine-web/index.html").exists() and own.exists() and not old.exists()

    with ZipFile("dist/mine-web.zip") as archive:
        page = archive.read("index.html").decode()
        picture = re.search(r'og:image" content="https://a.example/mine/(.*)"', page)[1]
        assert Image.open(archive.open(picture)).getcolors() == [(1200 * 630, (255, 0, 0))]
        assert "service-worker.js" in archive.namelist() and "CNAME" not in archive.namelist()
    assert 'og:description" content="Say &quot;&lt;hi&gt;&quot;"' in page
    assert '"savesBy": "id", "address": "https://a.example/mine/"' in page


@pytest.mark.parametrize(
    ("options", "refusal"),
    [
        (["--web", "--url", "a.example/mine"], "give the page's whole address"),
        (["--web", "--url", "https://a.example/#top"], "give the page's whole address"),
        (["--web", "--url", "https://me.itch.io/mine"], "itch.io does not pass"),
        (["--web", "--preview", "absent.png"], "absent.png"),
        (["--web", "--zip", "--out", "sources"], "sources.zip is already there"),
        (["--zip"], "Add --web"),
    ],
)
def test_a_bad_option_for_publishing_is_refused_before_the_build(game, cli, options, refusal):
    with ZipFile("sources.zip", "w") as archive:
        archive.writestr("mine.py", "")
    result = cli("build", game(), *options)
    assert result.returncode == 2 and refusal in result.stderr and "Building" not in result.stdout


@pytest.mark.full
def test_a_page_that_lacks_an_image_is_refused_with_the_line_to_add(game, cli):
    file = game(play='self.dot.image = f"ship{2}"')
    Image.new("RGB", (4, 4)).save(file.with_name("ship2.png"))
    result = cli("build", file, "--web")
    assert result.returncode == 2 and 'include = ["ship2.png"]' in result.stderr
    assert f"Put ship2.png in {file.with_name('assets')}" in result.stderr


@pytest.mark.full
def test_a_game_that_fails_only_there_is_refused_with_its_line(game, cli):
    file = game("import math, sys", "self.score = 1 // (sys.platform != 'emscripten')")
    result = cli("build", file, "--web")
    assert result.returncode == 2 and f"{file}, line 12: ZeroDivisionError" in result.stderr


def test_a_folder_with_other_things_in_it_is_left_alone(game, cli):
    Path("site").mkdir()
    Path("site/index.html").write_text("mine")
    result = cli("build", game(), "--web", "--out", "site")
    assert result.returncode == 2 and "not an earlier page" in result.stderr
    assert Path("site/index.html").read_text() == "mine"


def test_with_no_node_it_says_how_to_get_it(game, cli, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    result = cli("build", game(), "--web")
    assert result.returncode == 2 and "needs Node" in result.stderr and "winget" in result.stderr


def test_a_download_is_checked_and_then_cached(tmp_path, monkeypatch, toy_page):
    real = (runtime.cache_folder() / "fetched" / runtime.XZ.sha256).read_bytes()
    (npm := tmp_path / "npm").write_text(f"#!/bin/sh\n/bin/cp {tmp_path}/served x.tgz\n")
    npm.chmod(0o755)
    monkeypatch.setenv("PATH", str(tmp_path))
    monkeypatch.setenv("ARCADEKIT_CACHE", str(tmp_path / "cache"))
    (tmp_path / "served").write_bytes(real + b"!")
    with pytest.raises(runtime.UserError, match="not the file that it should be"):
        runtime.unpacked(runtime.XZ, tmp_path)
    (tmp_path / "served").write_bytes(real)
    runtime.unpacked(runtime.XZ, tmp_path)
    npm.unlink()
    assert (runtime.unpacked(runtime.XZ, tmp_path / "again") / "package.json").exists()


@pytest.mark.full
def test_serve_builds_the_page_and_prints_its_address():
    command = [sys.executable, "-m", "arcadekit", "serve", EXAMPLES / "dodge.py", "--port", "0"]
    # A shell's background jobs ignore Ctrl-C, and so would this child of one.
    listen = partial(signal.signal, signal.SIGINT, signal.SIG_DFL)
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, preexec_fn=listen) as server:
        try:
            line = next(line for line in server.stdout if "http" in line)
            url = re.search(r"http://127\.0\.0\.1:\d+/", line)[0]
            assert b"<title>Dodge</title>" in fetch(url)
        finally:
            server.send_signal(signal.SIGINT)
    assert server.returncode == 130


def test_lan_serves_on_the_networks_address_too_and_prints_a_qr_code(cli, monkeypatch):
    seen, serve_forever = [], serve.Server.serve_forever

    def run(server):
        if "127.0.0.2" in server.url:
            seen.append(server.url)
            serve_forever(server, 0.01)
        else:
            seen.append(fetch(f"http://127.0.0.2:{port}/"))

    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        monkeypatch.setattr(serve, "signal", lambda *_: None)
        assert f"Cannot use port {port}" in cli("serve", "--port", port).stderr
    monkeypatch.setattr(serve, "lan_addresses", lambda: ["127.0.0.2"])
    monkeypatch.setattr(
        serve, "build_page", lambda _, out, *__: (out / "index.html").write_text("!")
    )
    monkeypatch.setattr(serve.Server, "serve_forever", run)
    printed = cli("serve", "--lan", "--port", port).stdout
    assert seen == [f"http://127.0.0.2:{port}/", b"!"] and seen[0] in printed and "█" in printed
