"""A view's Theme: colours, sounds, credits and rows, on every screen of its game."""

from dataclasses import dataclass
from itertools import product

import pytest

import arcadekit as ak
from arcadekit import catalog
from arcadekit.cabinet.screens.title import Title
from arcadekit.core.errors import UserError
from arcadekit.match.setup import Setup
from arcadekit.render.color_roles import contrast, roles_of
from arcadekit.render.colors import rgba
from arcadekit.render.palette import PALETTE
from tests.support.phone import Phone

PAPER = ak.Theme(
    panel="#f3ead6",
    accent="#d9480f",
    sounds={"move": "coin", "select": ""},
    music="win",
    credits="Made on a train",
    rows=[ak.TitleRow("Workshop", mode="workshop"), ak.TitleRow("Story", text="Long ago")],
)


@dataclass(frozen=True)
class Speed:
    speed: int = 1


class Walk(ak.Game):
    id = "walk"
    intro_ticks = 1
    modes = {"normal": Speed(), "workshop": Speed(0)}


def entry_with(theme):
    view = type("WalkView", (ak.View,), {"theme": theme})
    return catalog.Entry(Walk, view, None)


def open_title(player, theme=PAPER):
    player.cabinet.screens.push(Title(player.cabinet, Setup.of(entry_with(theme))))
    return player.settle()


def cabinet_colors(cabinet):
    """The colours of all that the cabinet draws itself, which leaves out the game's picture."""
    shots = [shot for shot in cabinet.canvas().shots() if shot.background is None]
    return {actor.color for shot in shots for each in shot.passes for actor in each.content}


def test_no_screen_of_a_themed_game_keeps_the_cabinets_colours(player):
    open_title(player)
    for label in ("How to play", "Scores", "Settings", "Credits"):
        assert not cabinet_colors(player.choose(label).cabinet) & PALETTE.keys(), label
        player.key("escape")
    player.choose("New game").wait(3).key("p")
    assert not cabinet_colors(player.cabinet) & PALETTE.keys()
    assert rgba(PAPER.panel)[:3] in cabinet_colors(player.cabinet)


def test_touch_controls_follow_the_theme_and_the_picker_does_not():
    phone = Phone([Walk])
    phone.cabinet.screens.push(Title(phone.cabinet, Setup.of(entry_with(PAPER))))
    assert '"Action" button' in phone.wait().tap("How to play").text
    colors = cabinet_colors(phone.tap("Back", "New game").wait(3).cabinet)
    assert rgba(PAPER.accent)[:3] in colors and not colors & PALETTE.keys()
    phone.cabinet.screens.leave(phone.cabinet.screens[1])
    assert "night" in cabinet_colors(phone.cabinet)


def test_any_colours_give_words_that_can_be_read():
    colors = (None, "black", "white", "#777777", "red", "yellow", "blue")
    for panel, text, accent in product(colors, repeat=3):
        roles = roles_of(ak.Theme(panel=panel, text=text, accent=accent, warning=panel or "red"))
        for surface in (roles.panel, roles.raised, roles.sunken, roles.selection):
            for words in (roles.text, roles.prose, roles.muted, roles.hint):
                assert contrast(words, surface) >= 4.5, (panel, text, accent)
            for words in (roles.faint, roles.heading, roles.accent, roles.good, roles.warning):
                assert contrast(words, surface) >= 3, (panel, text, accent)


def test_the_menus_play_the_themes_sounds_and_music(player):
    def heard(*keys):
        output = player.key(*keys).cabinet.frame(1 / 60)
        return [cue.path.stem for cue in output.sounds]

    open_title(player)
    assert player.cabinet.frame(1 / 60).music[0].path.stem == "win"
    assert heard("down") == ["coin"]
    player.select("Story").cabinet.frame(1 / 60)
    assert heard("enter") == []
    assert heard("escape") == ["menu_back"]


def test_the_title_has_the_games_own_rows_and_credits(player):
    assert "Made on a train" in open_title(player).choose("Credits").text
    assert "Long ago" in player.key("escape").choose("Story").text
    assert player.key("escape").choose("Workshop").run.game.mode == Speed(0)
    assert player.cabinet.screens[0].setup.mode == "normal"
    assert "Mode" not in [item.label for item in player.cabinet.screens[0].items()]


def test_a_theme_of_another_type_is_the_views_own_business(player):
    assert "night" in cabinet_colors(open_title(player, "dark").cabinet)


@pytest.mark.parametrize(
    ("wrong", "message"),
    [
        ({"panel": "nigth"}, "no colour 'nigth'"),
        ({"sounds": {"selct": "coin"}}, "Did you mean 'select'"),
        ({"sounds": {"back": "gong"}}, "no sound 'gong'"),
        ({"panel_image": "oak"}, "no image 'oak'"),
        ({"rows": [ak.TitleRow("Edit", mode="edit")]}, "the mode 'edit'"),
    ],
)
def test_a_mistake_in_a_theme_is_named_as_the_game_opens(player, wrong, message):
    with pytest.raises(UserError, match=message):
        open_title(player, ak.Theme(**wrong))


def test_a_theme_that_is_set_too_late_is_refused():
    class Late(ak.View):
        def setup(self):
            self.theme = PAPER

    with pytest.raises(UserError, match="under the line of the View's class"):
        Late(ak.Run(Walk))


def test_a_label_can_do_without_its_outline():
    class Plain(ak.View):
        background, hud = "white", False

        def setup(self):
            self.show_banner = lambda text: None
            self.label("Hello", 100, 100, color="red", outline=False)

    picture = Plain(ak.Run(Walk)).picture().convert("RGB")
    assert min(red for _, (red, _, _) in picture.getcolors()) == rgba("red")[0]
