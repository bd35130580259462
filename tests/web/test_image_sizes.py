"""A page's images are made smaller, and keep every pixel."""

from io import BytesIO

import pytest
from PIL import Image

from arcadekit.render.assets import SHIPPED
from arcadekit.tools.web.assets import convert_image
from arcadekit.tools.web.packs import pack


@pytest.mark.parametrize("colors", [2, 256, 257])
def test_every_colour_and_opacity_is_kept(tmp_path, colors):
    image = Image.new("RGBA", (64, 64))
    image.putdata([(n % colors % 256, n % colors // 256, 9, n % colors % 251) for n in range(4096)])
    image.save(tmp_path / "art.png", compress_level=0)
    data, _ = convert_image(tmp_path / "art.png")
    assert Image.open(BytesIO(data)).convert("RGBA").tobytes() == image.tobytes()


def test_pixel_art_shrinks_by_half_at_least():
    files = list(SHIPPED.glob("snake/*.png"))
    packed = pack({file.name: convert_image(file)[0] for file in files})
    assert len(packed) < sum(file.stat().st_size for file in files) / 2


def test_a_grey_photograph_stays_a_jpeg(tmp_path):
    Image.effect_noise((128, 128), 20).save(tmp_path / "fog.jpg", quality=30)
    assert convert_image(tmp_path / "fog.jpg")[0] == (tmp_path / "fog.jpg").read_bytes()
