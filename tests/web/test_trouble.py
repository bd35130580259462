"""Whatever goes wrong, the page says so."""

import re
from functools import partial

import pytest

from tests.support.browser import RUN

NO_WEBGL = "HTMLCanvasElement.prototype.getContext = () => null"
full_only = partial(pytest.param, marks=pytest.mark.full)


def test_a_progress_bar_shows_before_any_script_runs(toy_page, site, visit):
    tab = visit(site.host(toy_page), started=False, java_script_enabled=False)
    assert tab.page.wait_for_selector("progress").is_visible()
    assert tab.page.title() == tab.page.inner_text("#loading h1") == "Toy <b>& </script>"


def test_no_webgl2(toy_page, site, visit):
    tab = visit(site.host(toy_page), started=False, script=NO_WEBGL)
    assert "needs WebGL2" in tab.until(lambda: tab.trouble)
    assert not any(path.endswith(".pack") for path in site.asked)


def test_opened_as_a_file(toy_page, visit):
    tab = visit((toy_page / "index.html").as_uri(), started=False)
    assert "arcadekit serve" in tab.until(lambda: tab.trouble)


@pytest.mark.parametrize(
    ("file", "spoil"),
    [
        ("*/*-game.pack", None),
        full_only("*/*-game.pack", lambda data: data[:-100]),
        ("*/*-game.pack", lambda data: data[:999] + b"damage" + data[1005:]),
        full_only("*/*-game.pack", lambda _: b"<html>Log in to this network</html>"),
        ("*/*/stage.js", None),
        full_only("*/*/xz.js", None),
    ],
)
def test_a_failed_download(toy_page, site, visit, file, spoil):
    url = site.host(toy_page, "toy")
    file = next((site.folder / "toy").glob(file))
    file.write_bytes(spoil(file.read_bytes())) if spoil else file.unlink()
    tab = visit(url, started=False)
    assert "could not be downloaded" in tab.until(lambda: tab.trouble)
    assert tab.status == "Stopped"
    tab.errors.clear()


def test_a_games_error_is_shown_with_its_line_and_a_replay(toy_page, site, visit, cli, tmp_path):
    tab = visit(site.host(toy_page))
    tab.key("Enter", "Space")
    tab.hurry(0.1)
    tab.key("x")
    message = tab.until(lambda: tab.trouble)
    assert "ZeroDivisionError" in message and "1 // 0" in message and "toy.py" in message
    with tab.page.expect_download() as download:
        tab.page.click("text=Save the replay")
    download.value.save_as(file := tmp_path / download.value.suggested_filename)
    toy = toy_page.parent / "sources" / "toy" / "toy.py"
    result = cli("replay", file, "--verify", "--game", toy)
    assert result.returncode == 1 and "ZeroDivisionError" in result.stderr


@pytest.mark.full
def test_a_missing_image_is_named_with_its_line_and_the_makers_folder(toy_page, site, visit):
    tab = visit(site.host(toy_page))
    tab.key("Enter")
    tab.python(f"import arcadekit as ak\n{RUN}.game.play(ak.Pad(pressed=(ak.Button.X,)))")
    message = tab.until(lambda: tab.trouble)
    assert re.search(r"toy.py, line \d+: There is no image 'absent'", message)
    assert "Put absent.png in assets." in message
