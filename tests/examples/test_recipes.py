"""Every recipe of the manual, taken from the page, does what the page says."""

import re
import shlex
import shutil
from pathlib import Path

import pytest
from PIL import Image, ImageChops

import arcadekit as ak
from arcadekit import catalog
from arcadekit.render.colors import rgba
from arcadekit.view.view import presenter_of
from tests.support.phone import Phone
from tests.support.pixels import FONTS

ROOT = Path(__file__).parents[2]
OPENING, *SECTIONS = (ROOT / "docs" / "recipes.md").read_text(encoding="utf-8").split("\n## ")
RECIPES = {"_".join(re.findall(r"\w+", s.partition("\n")[0].lower())): s for s in SECTIONS}
A, B, DOWN, RIGHT = ak.Button.A, ak.Button.B, ak.Button.DOWN, ak.Button.RIGHT
GO_LEFT, GO_RIGHT = ak.Pad(held=ak.Button.LEFT), ak.Pad(held=RIGHT)


def press(*buttons, **more):
    return ak.Pad(pressed=buttons, **more)


def block(text, language="python"):
    (code,) = re.findall(rf"```{language}\n(.*?)```", text, re.DOTALL)
    return code


def hold(run_or_view, ticks, *pads):
    for _ in range(ticks):
        run_or_view.step(*pads)


def box_of(view, color):
    """The left, top, right and bottom of the pixels that have this palette colour."""
    picture = view.picture().convert("RGB")
    apart = ImageChops.difference(picture, Image.new("RGB", picture.size, rgba(color)[:3]))
    return apart.convert("L").point([255] + [0] * 255).getbbox()


@pytest.fixture
def assets(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "assets").mkdir()
    return tmp_path / "assets"


@pytest.fixture
def recipe(request, assets):
    """Starts the recipe that the test is named after, and gives its view and its game."""

    def start(**options):
        name = request.node.name.removeprefix("test_")
        (file := assets.parent / f"{name}.py").write_text(
            block(OPENING) + block(RECIPES[name]), encoding="utf-8"
        )
        entry = catalog.find(str(file))
        run = ak.Run(entry.game, **options)
        while run.phase is not ak.Phase.PLAY and not run.question:
            run.step()
        return entry.view(run), run.game

    return start


def test_every_recipe_has_a_test():
    assert len(RECIPES) >= 15
    assert {f"test_{name}" for name in RECIPES} <= set(globals())


def test_aim_at_the_mouse(recipe):
    view, game = recipe()
    hold(view, 100, GO_RIGHT)
    view.step(press(A, pointer=(1330, 1040)))
    assert [(shot.vx, shot.vy) for shot in game.shots] == [pytest.approx((6, 8))]
    assert game.uses_pointer == "world" and view.camera.x > 1200


def test_drag_and_let_go(recipe):
    view, game = recipe()
    hold(view, 5, ak.Pad(held=A, pointer=(100, 300)))
    assert game.ball.x == 200
    hold(view, 10, ak.Pad(pointer=(100, 300)))
    assert game.ball.vx > 8
    hold(view, 60)
    assert game.ball.vx < 0 and game.ball.x < 452


def test_the_next_level(recipe):
    view, game = recipe()
    first = view.picture()
    view.step(press(A))
    assert len(game.scenery) == 1 and view.picture() != first
    view.step(press(A))
    assert view.picture() == first


def test_homing_shots(recipe):
    view, game = recipe()
    view.step(press(A))
    (shot,), highest = game.shots, 0
    for _ in range(120):
        view.step()
        highest = max(highest, shot.y)
    assert highest > 340 and not game.foes


def test_fast_bullets(recipe):
    view, game = recipe()
    view.step(press(A))
    (bullet,) = game.bullets
    while bullet.alive:
        view.step()
        assert not bullet.touches(game.wall)
    assert game.score == 1


def test_a_health_bar(recipe):
    view, _ = recipe()
    left, _, right, _ = box_of(view, "red")
    hold(view, 5, press(A, held=RIGHT))
    moved, _, end, _ = box_of(view, "red")
    assert moved == left + 15
    assert end - moved == pytest.approx((right - left) / 2, abs=2)


def test_grid_movement(recipe):
    view, game = recipe()
    hold(view, 15, GO_RIGHT)
    view.step(press(DOWN))
    assert (game.hero.x, game.hero.y) == (80, 80)
    view.step(press(ak.Button.LEFT))
    hold(view, 16, GO_RIGHT)
    assert (game.hero.x, game.hero.y) == (112, 80)


def test_chasing_through_a_maze(recipe):
    view, game = recipe()
    hold(view, 3, GO_RIGHT)
    view.step(ak.Pad(held=DOWN))
    hold(view, 44)
    assert (game.hero.x, game.hero.y) == (112, 80)
    hold(view, 200)
    assert game.lives == 0


def test_digging(recipe):
    view, game = recipe()
    sealed = view.picture()
    hold(view, 200)
    assert game.lives == 1
    hold(view, 50, GO_RIGHT)
    assert game.score == 20
    assert view.picture().getpixel((112, 34)) != sealed.getpixel((112, 34))
    hold(view, 200)
    assert game.lives == 0
    assert ak.Run(type(game)).game.garden.is_solid(112, 112)


def test_ledges_and_corners(recipe):
    view, game = recipe()
    hold(view, 20)
    assert (game.hero.y, game.lamp.color) == (106, "slate")
    hold(view, 30, ak.Pad(held=DOWN))
    assert game.hero.y == 42
    game.hero.x = 92
    view.step(press(A))
    hold(view, 60)
    assert (game.hero.x, game.hero.y) == (86, 106)
    view.step(press(A))
    hold(view, 8)
    assert game.lamp.color == "yellow"


def test_a_shop(recipe):
    view, game = recipe()
    view.step(press(B))
    view.step(press(DOWN, A))
    assert view.run.question.title == "You have 10 gold"
    view.step(press(DOWN, DOWN, A))
    assert view.run.question.title == "You cannot afford that."
    hold(view, 2, press(A))
    assert (game.gold, game.bag, view.run.question) == (10, ["Sword"], None)


def test_a_cutscene(recipe):
    view, game = recipe()
    hold(view, 200, GO_LEFT)
    assert game.hero.x == pytest.approx(300, abs=2)
    assert view.run.question.title.startswith("The gate")
    view.step(press(A))
    view.step(GO_LEFT)
    assert game.hero.vx == -3


def test_talk_with_portraits(recipe):
    for answer, lives in ((A, 2), (B, 1)):
        view, game = recipe()
        hold(view, 60)
        assert box_of(view, "gold")
        view.step(press(A))
        view.step(press(answer))
        assert game.lives == lives and not view.run.question


def test_things_to_press(recipe):
    view, game = recipe()
    view.step(press(A, RIGHT, A))
    assert game.score == 6
    view.step(press(B))
    assert game.score == 0


def test_menus_in_your_own_style(recipe):
    view, _ = recipe()
    left, _, right, bottom = box_of(view, "cream")
    assert right - left > 600 and bottom > 550


def test_unlocks(recipe):
    view, game = recipe()
    dart = type(game.mode)("dart")
    for locked in ("Collect 10 coins", ""):
        hold(view, 200, GO_RIGHT)
        assert game.progress.locked("normal", dart) == locked
        view = ak.Run(type(game), mode=None if locked else dart, progress=game.progress)
        game = view.game
        hold(view, 80)
    view.step(GO_RIGHT)
    assert game.ship.x == 106


def test_a_time_trial(recipe):
    view, game = recipe()
    for _ in range(30):
        hold(view, 3)
        view.step(press(A))
    assert view.run.finished and isinstance(game.mode, ak.TimeTrial)
    assert view.run.time == pytest.approx(120, abs=1)


def test_name_the_winner(recipe):
    view, _ = recipe(people=1)
    hold(view, 10, ak.Pad(), press(A))
    assert (view.run.winner, view.run.banner) == (1, "Match over")
    assert view.seat_names == ("P1", "CPU")


def test_fewest_moves_on_each_level(recipe):
    view, game = recipe()
    hold(view, 100, ak.Pad())
    view.step(press(DOWN))
    view.step(press(A))
    view.step()
    assert view.run.destination[:2] == ("course", {"hole": 2})
    hole = ak.Run(type(game), mode="course")
    hold(hole, 100)
    for button in (B, B, A):
        hole.step(press(button))
    assert (hole.finished, hole.game.score, hole.destination.mode) == (True, 3, "menu")


def test_a_level_editor(recipe):
    view, game = recipe()
    for button in (RIGHT, RIGHT, A, B):
        view.step(press(button))
    track = game.read_level(view.run.destination.level_text, None)
    assert track.ground == "##.#########"
    run = ak.Run(type(game), mode=track)
    hold(run, 100)
    hold(run, 2, press(RIGHT))
    assert run.phase is ak.Phase.REMOVE_PLAYER


def test_a_sprite_sheet(recipe, assets):
    colors, sheet = ("red", "lime", "blue", "gold"), Image.new("RGB", (70, 16), rgba("pink")[:3])
    for index, color in enumerate(colors):
        sheet.paste(rgba(color)[:3], (18 * index, 0, 18 * index + 16, 16))
    sheet.save(assets / "hero.png")
    view, game = recipe()
    hold(view, 8, GO_LEFT)
    hold(view, 30)
    left, top, right, bottom = box_of(view, "lime")
    assert (right - left, bottom - top, game.hero.scale) == (16, 16, (-1, 1))
    assert box_of(view, "pink") is None


def test_an_aseprite_animation(recipe, assets):
    for suffix in ("png", "json"):
        shutil.copy(ROOT / f"examples/assets/maze/mouse.{suffix}", assets)
    view, _ = recipe()
    pictures = set()
    for pad in (GO_RIGHT, ak.Pad(), GO_LEFT):
        hold(view, 6, pad)
        pictures.add(view.picture().tobytes())
    assert len(pictures) == 3


def test_chinese_japanese_or_korean_text(recipe, assets):
    """The repository holds no such font, so another stands in for it."""
    shutil.copy(FONTS / "Liberation_Mono_Regular.ttf", assets / "NotoSansSC.ttf")
    view, _ = recipe()
    assert view.run.question.title == "你好，世界"
    assert presenter_of(view).lettering.face.file == assets / "NotoSansSC.ttf"


def test_making_a_sound(recipe, assets, cli):
    _, *arguments = shlex.split(block(RECIPES["making_a_sound"], "sh"))
    assert cli(*arguments).returncode == 0
    view, _ = recipe()
    view.step(press(A))
    assert [cue.path for cue in presenter_of(view).sounds] == [assets / "zap.wav"]


def test_an_engine_and_music_that_fades(recipe, assets):
    shutil.copy(ROOT / "assets/arcadekit_assets/common/pause.wav", assets / "engine.wav")
    view, _ = recipe()
    assert not presenter_of(view).voices and view.music == "calm"
    hold(view, 60, GO_RIGHT)
    (voice,) = presenter_of(view).voices
    assert voice.pitch == pytest.approx(1.4) and voice.pan > 0 and view.music == "chase"


def test_a_swinging_sword(recipe):
    view, game = recipe()
    hold(view, 9, GO_RIGHT)
    assert [(pot.x, pot.y) for pot in game.pots] == [(340, 240), (490, 390)]
    hold(view, 36, GO_RIGHT)
    assert game.score == 2


def test_a_lantern_in_the_dark(recipe):
    view, _ = recipe()
    assert view.picture().getpixel((500, 300)) == (0, 0, 0)
    assert view.picture().getpixel((700, 500))[0] > 200
    hold(view, 65, GO_RIGHT)
    assert view.picture().getpixel((500, 300))[1] > 120


def test_split_screen_and_a_minimap(recipe):
    view, _ = recipe()
    # The red runner is in the middle of the left pane, and a dot on both maps.
    assert box_of(view, "red") == (32, 291, 440, 543)
    assert view.picture().getpixel((601, 300))[1] > 150
    alone, _ = recipe(people=1)
    assert alone.picture().getpixel((400, 300))[0] > 150


def test_taking_turns_on_a_board(recipe):
    view, game = recipe()
    for index in (0, 3, 1, 4, 2):
        # Both players click it, and it goes to the one whose turn it is.
        click = ak.Pad(click=(game.squares[index].x, game.squares[index].y))
        view.step(click, click)
    assert [square.text for square in game.squares[:6]] == ["X", "X", "X", "O", "O", ""]
    assert view.run.winner == 0


def test_screen_shake(recipe):
    view, game = recipe()
    still = box_of(view, "red")
    view.step(press(A))
    hold(view, 5)
    assert box_of(view, "red") != still
    hold(view, 40)
    assert box_of(view, "red") == still and (game.bag.x, game.bag.y) == (400, 300)


def test_another_language(recipe, assets):
    (assets / "languages").mkdir()
    (assets / "languages" / "es.po").write_text(block(RECIPES["another_language"], "po"))
    _, game = recipe()
    phone = Phone([type(game)], languages=["es"]).start().wait(150)
    for words in ("Recoge peras", "Una pera", "2 peras"):
        assert words in phone.text
        phone.tap("go on").wait(100).tap("A").wait(60)
