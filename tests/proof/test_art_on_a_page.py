"""A maker's animations, long strip, figures, zoom and font, on a page."""

import shutil
from pathlib import Path

import pytest
from PIL import Image

from arcadekit import catalog
from tests.support.pages import build
from tests.support.pixels import BLUE, FONTS, RED
from tests.view.test_animation import export, gif
from tests.web.conftest import browser, site, visit  # noqa: F401
from tests.web.test_drawing import on_the_desktop, on_the_page, share_alike

VARIABLE_FONT = Path(__file__).parents[1] / "view" / "fonts" / "variable_bar.ttf"
GAME = """
import arcadekit as ak

class Art(ak.Game):
    size = (320, 240)
    font = ak.Font("mono")

    def setup(self):
        for x, image in enumerate(["coin", "hero:run", ak.frames("strip", 250)[-1]]):
            self.spawn(ak.Actor(90 + 70 * x, 150, image=image, scale=1 if x == 2 else 4))
        self.spawn(ak.Actor(150, 90, image="gem", scale=3))
        self.spawn(ak.Ring(100, 90, 30, thickness=4))
        self.spawn(ak.Polygon(200, 90, [(0, 20), (-20, -10), (20, -10)]))

class ArtView(ak.View[Art]):
    def setup(self):
        self.zoom_to(1.5)
        self.label("Ж\\xadу\\u200bк\\t\\u03a9\\r", 160, 30, scale=3)
        self.spawn(ak.Label("I", 20, 120, scale=6), ak.Layer.TEXT)
"""


@pytest.mark.full
@pytest.mark.parametrize("font", [FONTS / "Liberation_Mono_Regular.ttf", VARIABLE_FONT])
def test_a_makers_art_looks_as_on_the_desktop_with_no_font_file(tmp_path, site, visit, font):  # noqa: F811
    (folder := tmp_path / "game").mkdir()
    (folder / "art.py").write_text(GAME, encoding="utf-8")
    gif(folder / "coin.gif", (20, 20, 9000))
    gif(folder / "gem.png", (20, 20, 9000))
    export(folder)
    strip = Image.new("RGB", (20000, 64), RED)
    strip.paste(BLUE, (19960, 0, 20000, 32))
    strip.save(folder / "strip.png.png")
    shutil.copy(font, folder / "mono.ttf")
    result = build(folder / "art.py", "--out", tmp_path / "page")
    assert result.returncode == 0, result.stderr
    assert "strip.png.png is 20000x64" in result.stderr
    tab = visit(site.host(tmp_path / "page"))
    assert tab.python("cabinet.screens.look.face.file.stat().st_size") == 0
    expected = on_the_desktop(catalog.find(str(folder / "art.py")))
    assert share_alike(on_the_page(tab, 0, (320, 240)), expected) > 0.998
