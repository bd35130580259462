import json
import string

import pytest
from PIL import Image

from arcadekit.render.palette import PALETTE
from assets.common.font import LOOKALIKES
from assets.toolkit import pixels

PNGS = sorted(pixels.ROOT.rglob("*.png"))


def common(name):
    with Image.open(pixels.ROOT / "common" / f"{name}.png") as image:
        return image.convert("RGBA")


@pytest.fixture(scope="module")
def glyphs():
    return json.loads((pixels.ROOT / "common" / "font.json").read_bytes())


@pytest.mark.parametrize("path", PNGS, ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_image_uses_only_palette_colours(path):
    with Image.open(path) as image:
        counts = image.convert("RGBA").getcolors(image.width * image.height)
    used = {"#" + bytes(colour[:3]).hex() for _, colour in counts if colour[3]}
    assert used
    assert used <= set(PALETTE.values())


@pytest.mark.parametrize("name", ["wall", "stars"])
def test_backdrop_is_opaque(name):
    assert common(name).getchannel("A").getextrema() == (255, 255)


def test_font_covers_ascii_accents_and_symbols(glyphs):
    assert set(map(chr, range(32, 127))) | set("éÑüßç¿¡←→↑↓◀▶▲▼×·…★♥–’“”") <= set(glyphs)


def test_glyphs_are_flush_left_and_space_is_empty(glyphs):
    assert not any(glyphs[" "][1:])
    assert all(any(row & 1 for row in rows) for char, (_, *rows) in glyphs.items() if char != " ")


def test_digits_share_one_box_so_scores_do_not_jitter(glyphs):
    assert {(glyphs[d][0], *map(bool, glyphs[d][1:])) for d in string.digits} == {
        (5, 0, 0, *[1] * 7, 0, 0, 0)
    }


def test_no_two_glyphs_look_alike(glyphs):
    """But for the Cyrillic letters that have the shapes of Latin ones."""
    cells = [tuple(cell) for char, cell in glyphs.items() if char not in {*LOOKALIKES, *"Ёё"}]
    assert len(set(cells)) == len(cells)


def test_strip_refuses_frames_of_different_sizes():
    with pytest.raises(ValueError, match="one size"):
        pixels.strip([pixels.ball(4, pixels.RED), pixels.ball(5, pixels.RED)])
