"""The page's frames against the desktop's."""

import numpy as np
import pytest

from arcadekit import catalog
from arcadekit.platforms.desktop import media
from tests.support.browser import phone
from tests.support.bundled import ENTRIES

PLAY = """
import arcadekit as ak
from arcadekit.view.view import open_view
run = ak.Run(entry.game, 5)
view = open_view(entry.view, media, run)
bots = [(entry.bot or ak.Bot)(run, seat) for seat in range(run.seats)]
for _ in range(500): view.step(*(bot.pad() for bot in bots))
"""
DRAW = """
from arcadekit.platforms.web.packing import pack
from arcadekit.render.drawing import Rect
from arcadekit.view.view import presenter_of
shot = presenter_of(view).shot(Rect(0, 0, *view.size))
page._host.draw(pack(cabinet._packer.pack([shot], view.size)), crt)
"""
NIGHT = """
from arcadekit.core.scene import groups_of
for group in (*groups_of(view), *groups_of(view.game)): group.clear()
view.background, view.world_size = "silver", (2000, 2000)
view.dim(0.9, "navy")
view.blend(ak.Layer.MISSILES, "add")
view.blend(ak.Layer.ENEMIES, "multiply")
lamps = [ak.Light(300, 300, 150, color="orange"), ak.Light(340, 320, 90, color="cyan")]
view.spawn(lamps[0])
view.spawn(lamps[1], ak.Layer.MISSILES)
view.spawn(ak.Circle(280, 280, 40, color="green", alpha=0.7), ak.Layer.ENEMIES)
view.label("HUD", 160, 120)
view.split(*lamps, ak.Actor(1500, 1500))
"""


def on_the_desktop(entry, scene=""):
    exec(PLAY + scene, names := {"entry": entry, "media": media})
    return np.array(names["view"].picture(), int)


def on_the_page(tab, index, size, crt=False, scene=""):
    tab.python("page.stopped = True\nNone")
    tab.page.set_viewport_size({"width": size[0], "height": size[1]})
    tab.frames()
    tab.python(
        f"entry, crt, media = page._entries[{index}], {crt}, cabinet.platform.media"
        f"{PLAY}{scene}{DRAW}"
    )
    return np.array(tab.screenshot(), int)


def share_alike(one, other, tolerance=2):
    return (abs(one - other).max(axis=2) <= tolerance).mean()


@pytest.mark.full
def test_the_bundled_games_look_as_they_do_on_the_desktop(arcade_page, site, visit):
    tab = visit(site.host(arcade_page))
    for index, name in enumerate(sorted(ENTRIES)):
        drawn = on_the_page(tab, index, ENTRIES[name].game.size)
        assert share_alike(drawn, on_the_desktop(ENTRIES[name])) > 0.998, name


@pytest.mark.parametrize("ratio", [pytest.param(1, marks=pytest.mark.full), 3])
def test_a_makers_game_looks_the_same_at_any_ratio_and_in_a_new_context(
    toy_page, site, visit, ratio
):
    entry = catalog.find(str(toy_page.parent / "sources" / "toy" / "toy.py"))
    tab = visit(site.host(toy_page), **phone(320, 240, ratio))
    drawn, expected = on_the_page(tab, 0, (320, 240)), on_the_desktop(entry)
    assert drawn.shape == (240 * ratio, 320 * ratio, 3)
    middle = ratio // 2
    assert share_alike(drawn[middle::ratio, middle::ratio], expected) > 0.999

    tab.page.evaluate("""async () => {
        const canvas = document.querySelector("canvas");
        const context = canvas.getContext("webgl2").getExtension("WEBGL_lose_context");
        const next = name => new Promise(then => {
            canvas.addEventListener(name, () => setTimeout(then));
        });
        context.loseContext();
        await next("webglcontextlost");
        context.restoreContext();
        await next("webglcontextrestored");
    }""")
    assert (np.array(tab.screenshot()) == drawn).all()

    if ratio == 1:
        y, x = np.mgrid[239:-1:-1, 0:320] + 0.5
        light = drawn * 0.9 + (np.roll(drawn, 1, 1) + np.roll(drawn, -1, 1)) * 0.14
        shade = np.where(y % 2 < 1, 0.68, 1) * (
            1 - 0.7 * ((x / 320 - 0.5) ** 2 + (y / 240 - 0.5) ** 2)
        )
        filtered = np.minimum(light * shade[..., None], 255)
        assert share_alike(on_the_page(tab, 0, (320, 240), crt=True), filtered) > 0.999


def test_lights_blends_and_panes_look_as_they_do_on_the_desktop(toy_page, site, visit):
    entry = catalog.find(str(toy_page.parent / "sources" / "toy" / "toy.py"))
    tab = visit(site.host(toy_page))
    expected = on_the_desktop(entry, NIGHT)
    assert expected[60, 79, 0] > 150 > 60 > expected[200, 20, 0]
    # Each renderer rounds in its own way as it stretches the light map.
    assert share_alike(on_the_page(tab, 0, (320, 240), scene=NIGHT), expected, 4) > 0.998
    filtered = on_the_page(tab, 0, (320, 240), crt=True, scene=NIGHT)
    assert filtered[60, 79, 0] > 120 > 60 > filtered[200, 20, 0]


@pytest.mark.full
def test_the_atlas_grows_and_gives_slots_back(toy_page, site, visit):
    tab = visit(site.host(toy_page))
    tab.python("""
from arcadekit.platforms.web.packing import pack
from arcadekit.render.drawing import *
from arcadekit.render.media import Bitmap
page.stopped = True
def show(*slots):
    places = b"".join(PLACE.pack(n + 0.5, 0.5, 0, 0) for n in range(len(slots)))
    styles = b"".join(STYLE.pack(1, 1, 255, 255, 255, 255, slot) for slot in slots)
    whole, batch = Rect(0, 0, 480, 320), Batch(Quads(places, styles), Rect(0, 0, len(slots), 1))
    page._host.draw(pack(Drawing((480, 320), [Clip(whole, whole, None, [batch])])), False)
    page._atlas.collect()
def add(side, *color):
    return page._atlas.add(Bitmap(side, side, bytes([*color, 255]) * side**2), False)
red = add(1500, 255, 0, 0)
many = [add(1, 0, n % 256, 0) for n in range(2560)]
show(red, many[-1])
for _ in range(6): show(add(1500, 9, 9, 9))
show(red, many[-1], blue := add(1500, 0, 0, 255))""")
    picture = tab.screenshot()
    colors = [picture.getpixel((x, 160)) for x in (80, 240, 400)]
    assert colors == [(255, 0, 0), (0, 255, 0), (0, 0, 255)]
    assert tab.python("blue - many[-1]") < 4
