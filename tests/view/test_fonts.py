import shutil
from pathlib import Path

import pytest

import arcadekit as ak
from arcadekit import catalog
from arcadekit.cabinet.screens.picker import Picker
from arcadekit.core.errors import UserError
from arcadekit.render.custom_fonts import FaceGlyph
from arcadekit.render.font import Lettering
from tests.support.pixels import FONTS, GREEN, lit
from tests.support.player import Player

GAME = """
import arcadekit as ak

class Own(ak.Game):
    title = "Ж"
    font = ak.Font("mono")
    how_to_play = "i" * 40
    mode_help = {"normal": "Ф"}
    intro_ticks = 0

    def play(self, pad):
        if not hasattr(self, "asked"):
            self.asked = True
            self.ask("Ю", ["Я"], then=lambda _: self.finish("Щ"))
"""


@pytest.fixture(autouse=True)
def mono(assets):
    shutil.copy(FONTS / "Liberation_Mono_Regular.ttf", assets / "mono.TTF")


@pytest.mark.parametrize("scale", [1, 2, 3])
def test_labels_are_measured_and_drawn_in_the_views_font(start, scale):
    view = start(font=ak.Font("mono", 10))
    label = view.label("iiii", 50, 50, scale=scale, color=GREEN)
    assert label.width == view.label("MMMM", 0, -99, scale=scale).width == 23 * scale
    label.text = "HH"
    left, bottom, right, top = lit(view)
    assert ((left + right) / 2, (bottom + top) / 2) == pytest.approx((50, 50), abs=scale)
    assert top - bottom == pytest.approx(8 * scale, abs=1.5)
    assert max(view.picture().getchannel("G").tobytes()) > 200
    assert start().label("iiii", 0, 0, scale=scale).width < 20 * scale


def test_a_letter_that_the_font_lacks_comes_from_the_pixel_font(start):
    views = [start(font=ak.Font("mono")), start()]
    for view in views:
        view.label("▶", 50, 50)
    assert views[0].picture() == views[1].picture()


def test_a_label_wraps_within_its_width_as_its_text_changes(start):
    view = start()
    label = view.label("one", 10, 90, scale=1, align="left", max_width=50, wrap=True)
    label.text = "one two three four five six seven"
    _, bottom, right, _ = lit(view)
    assert (label.width <= 50, right <= 61, bottom < 90 - 3 * 12) == (True, True, True)
    with pytest.raises(TypeError, match="max_width"):
        view.label("one", 0, 0, wrap=True)


@pytest.mark.parametrize(
    ("text", "fits", "lines"),
    [
        ("go 星星星星星", "go 星星", ("go 星星", "星星星")),
        ("星星星。星", "星星星", ("星星", "星。星")),
        ("星星「星星", "星星星", ("星星", "「星星")),
        ("星星star", "星星st", ("星星", "star")),
        ("one two  three", "one two", ("one two", "three")),
        ("one\u200btwo", "onet", ("one\u200b", "two")),
        ("mmmmm", "mm", ("mm", "mm", "m")),
    ],
)
def test_lines_break_between_wide_characters_but_not_before_a_stop(text, fits, lines):
    font = Lettering()
    assert font.wrap(text, font.text_width(fits)) == lines


def test_a_font_that_cannot_be_used_is_named(assets, start):
    (assets / "torn.otf").write_text("not a font")
    (assets / "web.woff2").touch()
    for name, message in {
        "Mono": "no font 'Mono'. Did you mean 'mono'",
        "torn": "torn.otf cannot be read as a TTF or OTF font",
        "web": "web.woff2 is a kind of font that cannot be used",
    }.items():
        with pytest.raises(UserError, match=message):
            start(font=ak.Font(name))
    with pytest.raises(UserError, match="under the class line"):
        start(setup=lambda view: setattr(view, "font", ak.Font("mono")))
    with pytest.raises(ValueError, match="from 4 to 12"):
        ak.Font("mono", 24)


def test_a_games_card_menus_and_questions_are_in_its_font(assets):
    (file := assets.parent / "own.py").write_text(GAME, encoding="utf-8")
    player = Player()
    cabinet = player.cabinet

    def in_its_font():
        passes = [each for shot in cabinet.canvas().shots() for each in shot.passes]
        looks = [actor.image for each in passes for actor in each.content]
        return {look.character for look in looks if isinstance(look, FaceGlyph)}

    cabinet.screens.push(Picker(cabinet, [catalog.find(str(file))]))
    assert in_its_font() == {"Ж"}
    player.key("enter")
    assert in_its_font() >= {"Ж", "Ф", "N"}
    player.choose("How to play")
    assert "i" * 29 in cabinet.canvas().texts
    player.key("escape").choose("New game").wait(40)
    assert in_its_font() >= {"Ю", "Я"}
    player.key("enter").wait(200)
    assert "Щ" in in_its_font()
    player.close()


def test_a_variable_font_is_drawn_at_its_regular_weight(assets, start):
    # Its one letter, I, is a bar whose width in thousandths of the size is the weight: 100 to 900.
    shutil.copy(Path(__file__).parent / "fonts" / "variable_bar.ttf", assets)
    view = start(font=ak.Font("variable_bar", 10))
    view.label("I", 50, 50, scale=4, color=GREEN)
    row = [pixel[1] for pixel in view.picture().crop((0, 50, 100, 51)).getdata()]
    assert sum(green > 200 for green in row) == 4 * 4


@pytest.mark.parametrize("font", [None, ak.Font("mono")])
def test_invisible_characters_draw_nothing_and_only_a_tab_takes_room(start, font):
    typed, plain = start(font=font), start(font=font)
    label = typed.label("\ufeffa\u200bb\xadc\td\r\ne\u202ff\ufe0f", 5, 50, scale=1, align="left")
    assert label.width == plain.label("abc    d\ne f", 5, 50, scale=1, align="left").width
    assert typed.picture() == plain.picture()


def test_a_label_made_by_hand_is_measured_in_the_font_of_the_view_that_takes_it(start):
    view = start(font=ak.Font("mono", 10))
    spawned, added = ak.Label("iiii", 0, 0), ak.Label("iiii", 0, 0)
    assert spawned.width == start().label("iiii", 0, 0).width
    view.spawn(spawned)
    view.group(0).add(added)
    assert spawned.width == added.width == 46
