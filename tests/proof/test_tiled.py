"""Maps are drawn as Tiled's own `tmxrasterizer` draws them. Both come from Debian's `tiled`."""

import gzip
import os
import random
import shutil
import subprocess
from pathlib import Path

import pytest
from PIL import Image, ImageChops

import arcadekit as ak
from arcadekit.core.actors import Sight

pytestmark = pytest.mark.full
EXAMPLES = Path("/usr/share/doc/tiled/examples")


def ours(level, layers, tick=0):
    class Still(ak.Game):
        size = tuple(map(int, level.size))

        def setup(self):
            for part in level.scenery(*layers).parts(Sight(0, 0, *self.size, tick)):
                self.spawn(part, ak.Layer.BACKGROUND)
            self.next_round("")

    class Bare(ak.View[Still]):
        background, hud = (0, 0, 0), False

    return Bare(ak.Run(Still)).picture().convert("RGB")


def theirs(path, layers, tick=0):
    shown = [word for layer in layers for word in ("--show-layer", layer)]
    out, time = path.with_suffix(".out.png"), str(tick * 1000 // 60)
    command = ["tmxrasterizer", "--no-smoothing", "--advance-animations", time, *shown, path, out]
    quiet = {"QT_QPA_PLATFORM": "offscreen", "XDG_RUNTIME_DIR": str(path.parent)}
    subprocess.run(command, check=True, capture_output=True, env=os.environ | quiet)
    picture = Image.open(out).convert("RGBA")
    return Image.alpha_composite(Image.new("RGBA", picture.size, "black"), picture).convert("RGB")


def pixels_unlike(path, hidden=(), tick=0):
    """Blending rounds differently, so a channel may be 3 out."""
    level = ak.TileMap.load(path)
    layers = [name for name in level.layers if name not in hidden]
    one, other = ours(level, layers, tick), theirs(path, layers, tick)
    # The rasterizer adds a margin for layers' offsets. These maps have it right and below.
    difference = ImageChops.difference(one, other.crop((0, 0, *one.size)))
    unlike = difference.point(lambda value: 255 * (value > 3)).convert("L")
    return one.width * one.height - unlike.histogram()[0]


@pytest.mark.parametrize(
    "name",
    [
        *("desert.tmx", "sewers.tmx", "perspective_walls.tmx", "orthogonal-outside.tmx"),
        *("rpg/island.tmx", "sewer_automap/sewers.tmx"),
    ],
)
def test_tileds_own_examples(name, tmp_path):
    shutil.copytree(EXAMPLES, tmp_path, dirs_exist_ok=True)
    for packed in tmp_path.glob("*.tmx.gz"):
        packed.with_suffix("").write_bytes(gzip.decompress(packed.read_bytes()))
    # The rasterizer outlines objects that have no picture.
    assert pixels_unlike(tmp_path / name, hidden=["Objects"]) == 0


@pytest.mark.parametrize("seed", range(12))
def test_maps_that_use_everything(seed, tmp_path):
    rng = random.Random(seed)
    sheet = Image.frombytes("RGB", (48, 60), rng.randbytes(48 * 60 * 3))
    sheet.paste("#ff00ff", (4, 4, 10, 40))
    sheet.save(tmp_path / "sheet.png")
    image = '<image source="sheet.png" trans="ff00ff"/>'

    def gid(flips):
        return rng.choice((1, 2, 5, 6, 101, 102, 104)) | rng.choice(flips) << 29

    def tiles(name, more=""):
        gids = ",".join(str(gid(range(8)) * (rng.random() < 0.4)) for _ in range(120))
        data = f'<data encoding="csv">{gids}</data>'
        return f'<layer name="{name}" width="12" height="10" {more}>{data}</layer>'

    objects = "".join(
        f'<object id="{n}" gid="{gid((0, 2, 4, 6))}" x="{rng.randrange(96)}" '
        f'y="{rng.randrange(80)}" width="24" height="32" rotation="{rng.choice((0, 90, 180))}"/>'
        for n in range(1, 7)
    )
    order = ("right-down", "right-up", "left-down", "left-up")[seed % 4]
    anchor = rng.choice(("unspecified", "topleft", "center", "bottom", "right"))
    (path := tmp_path / "map.tmx").write_text(f"""
        <map orientation="orthogonal" renderorder="{order}" width="12" height="10"
             tilewidth="8" tileheight="8">
        <tileset firstgid="1" name="a" tilewidth="8" tileheight="8" margin="1" spacing="2">{image}
          <tile id="1"><animation><frame tileid="3" duration="90"/><frame tileid="7" duration="40"/>
          </animation></tile></tileset>
        <tileset firstgid="101" name="b" tilewidth="12" tileheight="16" objectalignment="{anchor}">
          <tileoffset x="-2" y="3"/>{image}</tileset>
        <imagelayer name="i" offsetx="5" offsety="2">{image}</imagelayer>{tiles("a")}
        <group name="g" offsetx="3" opacity="0.8" tintcolor="#ffc080">
          {tiles("b", 'offsety="4" opacity="0.7" tintcolor="#80ffc0"')}</group>
        <objectgroup name="o" draworder="{("topdown", "index")[seed % 3 == 0]}">{objects}
        </objectgroup></map>""")
    assert pixels_unlike(path, tick=seed) == 0
