"""A page's images are made smaller, and keep every pixel."""

from io import BytesIO

import pytest
from PIL import Image

from arcadekit.render.assets import SHIPPED
from arcadekit.tools.web.assets import convert_image


@pytest.mark.parametrize("colors", [2, 256, 257])
def test_every_colour_and_opacity_is_kept(tmp_path, colors):
    image = Image.new("RGBA", (64, 64))
    image.putdata([(n % colors % 256, n % colors // 256, 9, n % colors % 251) for n in range(4096)])
    image.save(tmp_path / "art.png", compress_level=0)
    data, _ = convert_image(tmp_path / "art.png")
    assert Image.open(BytesIO(data)).convert("RGBA").tobytes() == image.tobytes()


def test_pixel_art_shrinks_by_a_third_at_least():
    files = list(SHIPPED.glob("snake/*.png"))
    converted = sum(len(convert_image(file)[0]) for file in files)
    assert converted < sum(file.stat().st_size for file in files) * 2 / 3
