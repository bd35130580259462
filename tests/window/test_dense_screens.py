"""What is really on the screen, when a point is more than one pixel."""

import pytest
from PIL import Image, ImageChops

from tests.support.desktop import wait_for


def set_dpi(desktop, dpi):
    desktop.run("xrdb", "-nocpp", "-merge", input=f"Xft.dpi: {dpi}\n", check=True)


@pytest.mark.parametrize(
    "dpi",
    [pytest.param(120, marks=pytest.mark.full), pytest.param(144, marks=pytest.mark.full), 192],
)
def test_the_picker_on_the_screen_is_the_picker_as_it_is_drawn_offscreen(desktop, home, dpi):
    set_dpi(desktop, dpi)
    app = desktop.start("--mute", stepped=True)
    app.resize(1001, 667)
    app.until(size=[1001, 667])
    app.advance(60)
    shown = app.settled_screenshot().convert("RGB")
    app.key("F12")
    (file,) = wait_for(lambda: list(home.glob("screenshots/*.png")))
    with Image.open(file) as saved:
        assert ImageChops.difference(shown, saved).getbbox() is None
    sky = [n for n, (r, _, b) in shown.crop((0, 0, 400, 667)).getcolors(99_999) if b > 230 > r]
    assert sum(sky) > 10_000, "the first card shows its game"


@pytest.mark.parametrize("dpi", [120, pytest.param(192, marks=pytest.mark.full)])
def test_letterbox_crt_and_a_drag_are_true_to_the_pixel(desktop, tmp_path, dpi):
    set_dpi(desktop, dpi)
    (file := tmp_path / "toy.py").write_text(
        "from tests.support import toys\nclass Toy(toys.Pointing): size = (480, 640)"
    )
    app = desktop.start("play", file, "--mute")
    app.key("Return")
    app.resize(1001, 640)
    app.until(phase="play", size=[1001, 640])
    app.point(300, 100, "mousedown", 1)
    app.point(620, 500)
    app.until(lambda state: state["watch"]["pointer"] == pytest.approx([360, 140], abs=3))
    desktop.xdotool("mouseup", 1)

    def lit(picture):
        return picture.crop((0, 100, 1001, 640)).getbbox()

    wait_for(lambda: lit(app.screenshot()) in ((260, 0, 740, 540), (261, 0, 741, 540)))
    plain = app.screenshot()
    app.key("p", "Down", "Down", "Return", *["Down"] * 6, "Return", "Escape", "Escape")
    app.until(screen="ScoredRun")
    wait_for(lambda: len({app.screenshot().getpixel((400, y)) for y in (400, 401)}) == 2)
    wait_for(lambda: lit(app.screenshot()) == pytest.approx(lit(plain), abs=1))
