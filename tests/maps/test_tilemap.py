import base64
import gzip
import json
import struct
import zlib
from pathlib import Path

import pytest
from PIL import Image

import arcadekit as ak
from arcadekit.core.actors import Sight
from arcadekit.core.errors import UserError

ACROSS, UPRIGHT, DIAGONAL = 1 << 31, 1 << 30, 1 << 29
GIDS = [1, 0, 2, 0, 3, 4]
SHEET = {"name": "t", "tilewidth": 8, "tileheight": 8, "tilecount": 4, "columns": 2}
SHEET |= {"margin": 1, "spacing": 2}
TSX = (
    '<tileset {} name="t" tilewidth="8" tileheight="8" tilecount="4" columns="2" margin="1" '
    'spacing="2"><image source="{}sheet.png" width="27" height="23"/>'
    '<tile id="1" type="gem"><properties><property name="worth" type="int" value="5"/>'
    '</properties></tile><tile id="3"><properties><property name="solid" type="bool" '
    'value="true"/></properties></tile></tileset>'
)


@pytest.fixture(autouse=True)
def folder(tmp_path):
    """A sheet of four tiles whose pixels all differ, with spare pixels at two edges."""
    sheet = Image.new("RGB", (27, 23))
    sheet.putdata([(x * 9, y * 9, 200) for y in range(23) for x in range(27)])
    (tmp_path / "art").mkdir()
    sheet.save(tmp_path / "art/sheet.png")
    (tmp_path / "art/t.tsx").write_text(TSX.format("", ""))
    (tmp_path / "art/t.tsj").write_text(json.dumps(SHEET | {"image": "sheet.png"}))
    return tmp_path


@pytest.fixture
def load(folder):
    def load(text, name="map.tmx", **options):
        (folder / name).write_bytes(text if isinstance(text, bytes) else text.encode())
        return ak.TileMap.load(str(folder / name), **options)

    return load


def layer(gids=GIDS, name="a", more="", data=None, size='width="3" height="2"'):
    data = data or f'<data encoding="csv">{",".join(map(str, gids))}</data>'
    return f'<layer name="{name}" {size} {more}>{data}</layer>'


def tmx(*layers, tileset='<tileset firstgid="1" source="art/t.tsx"/>', **facts):
    facts = {"orientation": "orthogonal", "width": 3, "height": 2, "infinite": 0} | facts
    words = " ".join(f'{name}="{value}"' for name, value in facts.items())
    head = f'<?xml version="1.0"?>\n<map {words} tilewidth="8" tileheight="8">\n'
    return f"{head}{tileset}{''.join(layers or [layer()])}</map>"


def tmj(*layers, tileset=None, **facts):
    plain = {"type": "tilelayer", "name": "a", "width": 3, "height": 2}
    return json.dumps(
        {"type": "map", "orientation": "orthogonal", "width": 3, "height": 2}
        | {"tilewidth": 8, "tileheight": 8}
        | {"tilesets": [{"firstgid": 1} | (tileset or {"source": "art/t.tsj"})]}
        | {"layers": [plain | each for each in layers or [{"data": GIDS}]]}
        | facts
    )


def packed(compress=bytes, gids=GIDS):
    return base64.b64encode(compress(struct.pack(f"<{len(gids)}I", *gids))).decode()


def base64_tmx(compression, text):
    return tmx(layer(data=f'<data encoding="base64" compression="{compression}">{text}</data>'))


def chunk(x, y, gids):
    return f'<chunk x="{x}" y="{y}" width="2" height="2">{gids}</chunk>'


def drawn(level, *layers):
    return [
        (a.x, a.y, a.image.box[:2]) for a in level.scenery(*layers).parts(Sight(0, 0, *level.size))
    ]


def picture(level):
    class Still(ak.Game):
        size = tuple(map(int, level.size))

        def setup(self):
            self.spawn(level.scenery(), ak.Layer.BACKGROUND)
            self.next_round("")

    class Bare(ak.View[Still]):
        background, hud, pixel = (0, 0, 0), False, 2

    return Bare(ak.Run(Still)).picture()


SAME_MAPS = {
    "csv.tmx": tmx(),
    "UPPER.TMX": tmx(),
    "bom.tmx": "\ufeff\r\n" + tmx().replace("\n", "\r\n"),
    "no_suffix": tmx(),
    "embedded.tmx": tmx(tileset=TSX.format('firstgid="1"', "art/")),
    "no_tilecount.tmx": tmx(
        tileset=TSX.format('firstgid="1"', "art/").replace('tilecount="4" columns="2"', "")
    ),
    "backslash.tmx": tmx().replace("art/", "art\\"),
    "json_tileset.tmx": tmx(tileset='<tileset firstgid="1" source="art/t.tsj"/>'),
    "base64.tmx": base64_tmx("", packed()),
    "zlib.tmx": base64_tmx("zlib", packed(zlib.compress)),
    "gzip.tmx": base64_tmx("gzip", packed(gzip.compress)),
    "tags.tmx": tmx(layer(data="<data>" + "".join(f'<tile gid="{g}"/>' for g in GIDS) + "</data>")),
    "blanks.tmx": tmx(layer(), layer(data='<data encoding="csv"/>'), '<imagelayer name="i"/>'),
    "infinite.tmx": tmx(
        layer(
            data=f'<data encoding="csv">{chunk(-2, -8, "1,0,0,3")}{chunk(0, -8, "2,0,4,0")}</data>'
        ),
        infinite=1,
        width=30,
    ),
    "plain.json": tmj(),
    "bom.TMJ": "\ufeff" + tmj(),
    "csv.tmj": tmj({"data": GIDS, "encoding": "csv"}),
    "base64.tmj": tmj({"data": packed(), "encoding": "base64"}),
    "zlib.tmj": tmj({"data": packed(zlib.compress), "encoding": "base64", "compression": "zlib"}),
    "embedded.tmj": tmj(tileset=SHEET | {"image": "art/sheet.png"}),
    "xml_tileset.tmj": tmj(tileset={"source": "art/t.tsx"}),
    "unset_color.tmj": tmj(properties=[{"name": "c", "type": "color", "value": ""}]),
    "infinite.tmj": tmj(
        {"chunks": [{"x": -9, "y": 4, "width": 3, "height": 3, "data": [0, 0, 0, *GIDS]}]},
        infinite=True,
    ),
}


@pytest.mark.parametrize("name", SAME_MAPS)
def test_every_form_gives_the_same_map(load, name):
    level = load(SAME_MAPS[name], name)
    assert (level.columns, level.rows, level.size) == (3, 2, (24, 16))
    assert drawn(level) == [(4, 12, (1, 1)), (20, 12, (11, 1)), (12, 4, (1, 11)), (20, 4, (11, 11))]


def test_all_eight_flips_are_drawn_as_tiled_draws_them(load, folder):
    flags = [n << 29 for n in range(8)]
    level = load(tmx(layer([4 | f for f in flags], size='width="8" height="1"'), width=8, height=1))
    shown, flips = picture(level), Image.Transpose
    for column, flag in enumerate(flags):
        tile = Image.open(folder / "art/sheet.png").crop((11, 11, 19, 19))
        tile = tile.transpose(flips.TRANSPOSE) if flag & DIAGONAL else tile
        tile = tile.transpose(flips.FLIP_LEFT_RIGHT) if flag & ACROSS else tile
        tile = tile.transpose(flips.FLIP_TOP_BOTTOM) if flag & UPRIGHT else tile
        assert shown.crop((8 * column, 0, 8 * column + 8, 8)).tobytes() == tile.tobytes()


def test_transparent_colour_and_image_layer(load):
    image = '<image source="art/sheet.png" trans="0900c8"/>'
    shown = picture(load(tmx(f'<imagelayer name="i" offsetx="2">{image}</imagelayer>')))
    assert [shown.getpixel((x, 0)) for x in (2, 3, 4)] == [(0, 0, 200), (0, 0, 0), (18, 0, 200)]


def test_groups_hidden_layers_and_offsets(load):
    one = [1, 0, 0, 0, 0, 0]
    inner = layer(one, "in", 'offsety="3"')
    group = f'<group name="g" offsetx="2" opacity="0.5">{inner}</group>'
    level = load(tmx(group, f'<group name="h" visible="0">{layer(one[::-1], "Walls")}</group>'))
    assert level.layers == ("in", "Walls")
    assert drawn(level) == drawn(level, "g") == [(6, 9, (1, 1))]
    assert level.first("in").alpha == 0.5
    assert drawn(level, "Walls") == [(20, 4, (1, 1))]
    assert level.is_solid(20, 4)


def test_what_is_solid(load):
    def solid(text, **options):
        level = load(text, **options)
        return [level.is_solid(x, y) for y in (12, 4) for x in (4, 12, 20)]

    assert solid(tmx()) == [0, 0, 0, 0, 0, 1]
    assert solid(tmx(), solid="a") == solid(tmx(layer(name="Platforms"))) == [1, 0, 1, 0, 1, 1]
    box = '<objectgroup name="collision"><object id="1" x="8" y="0" width="8" height="8"/>'
    assert solid(tmx(box + "</objectgroup>")) == [0, 1, 0, 0, 0, 0]
    with pytest.raises(UserError, match="no layer 'b'"):
        solid(tmx(), solid=["b"])


def test_image_collection_with_a_tile_larger_than_its_cell(load):
    tiles = [{"id": 7, "image": "art/sheet.png", "imagewidth": 27, "imageheight": 23}]
    text = tmj({"data": [0, 0, 0, 8, 0, 0]}, tileset=SHEET | {"tiles": tiles, "columns": 0})
    [tile] = load(text, "map.json").scenery().parts(Sight(20, 18, 25, 22))
    assert (tile.x, tile.y, tile.image.box) == (13.5, 11.5, (0, 0, 27, 23))


def test_objects_are_centred_scaled_and_y_up(load):
    objects = """<objectgroup name="things">
        <object id="1" name="door" type="exit" x="2" y="4" width="6" height="2">
          <properties><property name="to" value="cave"/></properties></object>
        <object id="2" x="8" y="8"><point/></object>
        <object id="3" gid="2" x="0" y="16" width="16" height="8"/>
        <object id="4" x="8" y="0" width="4" height="2" rotation="90"/>
        <object id="5" x="1" y="1"><polyline points="0,0 4,2"/></object></objectgroup>"""
    level = load(tmx(objects), tile=16)
    door, _, gem, _, line = things = level.objects("things")
    boxes = [(10, 22, 12, 4), (16, 16, 0, 0), (16, 8, 32, 16), (14, 28, 4, 8), (6, 28, 8, 4)]
    assert [(a.x, a.y, a.w, a.h) for a in things] == boxes
    assert (door.name, door.kind, door.properties) == ("door", "exit", {"to": "cave"})
    assert (gem.kind, gem.properties, gem.scale) == ("gem", {"worth": 5}, (4, 2))
    assert line.points == ((2, 30), (10, 26))
    assert (drawn(level), drawn(level, "things")) == ([], [(16, 8, (11, 1))])


def test_template_fills_in_what_an_object_leaves_out(load, folder):
    (folder / "art/gem.tx").write_text(
        '<template><tileset firstgid="1" source="t.tsx"/>'
        '<object name="plain" gid="2" width="8" height="8"/></template>'
    )
    objects = [{"id": 1, "template": "art/gem.tx", "x": 8, "y": 8, "name": "big"}]
    gem = load(tmj({"type": "objectgroup", "objects": objects}), "map.tmj").first("gem")
    assert (gem.name, gem.x, gem.y, gem.w, gem.image.box) == ("big", 12, 12, 8, (11, 1, 19, 9))


FAR_APART = f'<data encoding="csv">{chunk(0, 0, "1,1,1,1")}{chunk(9999, 9999, "1,1,1,1")}</data>'
BAD_MAPS = [
    (tmx(orientation="isometric"), "isometric, and only orthogonal"),
    (tmx(tileset='<tileset firstgid="1" source="gone.tsx"/>'), "gone.tsx: there is no such file"),
    (tmx(tileset='<tileset firstgid="1" source="art"/>'), "art: it is not a file"),
    (tmx(tileset=TSX.format('firstgid="1"', "gone/")), "sheet.png is missing"),
    (tmj(tileset=SHEET | {"image": "art/t.tsx"}), "t.tsx cannot be read"),
    (tmx(tileset='<tileset firstgid="1" name="old"/>'), "tile 0, which the tileset 'old' lacks"),
    (tmx().replace(' tilewidth="8"', ""), "'tilewidth' is missing"),
    (tmx('<objectgroup><object x="nan"/></objectgroup>'), "x is nan"),
    (
        tmx(f'<objectgroup><object><polygon points="{"0,0 " * 10_001}"/></object></objectgroup>'),
        "10,000 points",
    ),
    (tmx(f"<objectgroup>{'<object/>' * 100_001}</objectgroup>"), "100,000 objects, not 100,001"),
    (tmx().replace('tilewidth="8"', 'tilewidth="9000"'), "at most 8192 pixels"),
    (tmx("<group/>" * 10_001), "at most 10,000 layers"),
    ('<!DOCTYPE map [<!ENTITY a "b">]><map/>', "XML entities"),
    (base64_tmx("zstd", packed()), "compressed with zstd"),
    (base64_tmx("zlib", packed()), "damaged"),
    (base64_tmx("zlib", packed(zlib.compress, [0] * 100_000)), "more tiles than the 6"),
    (tmx(layer([1, 2])), "fewer tiles than the 6"),
    (tmx(layer([9] * 6)), "tile 8, which the tileset 't' lacks"),
    (tmx(tileset=""), "in no tileset"),
    (tmx(width=100_000, height=100_000), "at most 2,000,000 cells"),
    (tmx(layer(data=FAR_APART), infinite=1), "at most 2,000,000 cells"),
    (tmx(width=0), "at least 1"),
    (TSX.format("", "art/"), "a tileset, not a map"),
    (json.dumps(SHEET), "a tileset, not a map"),
    (tmx()[:-9], "not valid XML.*line 3"),
    (tmj()[:-9], "not valid JSON.*line 1"),
    ('{"name": "package"}', "not a Tiled map"),
    ('{"__header__": {"fileType": "LDtk Project JSON", "app": "LDtk"}}', "an LDtk file"),
    ('{"meta": {"app": "https://www.codeandweb.com/texturepacker"}}', "a TexturePacker atlas"),
    ("[]", "not one of Tiled's files"),
    ("", "empty"),
    (b"\x89PNG\xff", "not UTF-8"),
]


@pytest.mark.parametrize(("text", "cause"), BAD_MAPS, ids=[cause for _, cause in BAD_MAPS])
def test_bad_map_names_file_and_cause(load, text, cause):
    with pytest.raises(UserError, match=f"map.tmx: .*{cause}"):
        load(text)


def test_missing_and_oversized_files(folder):
    with pytest.raises(UserError, match=r"big\.tmx: there is no such file"):
        ak.TileMap.load(folder / "big.tmx")
    with (folder / "big.tmx").open("wb") as file:
        file.truncate(17_000_000)
    with pytest.raises(UserError, match="at most 16 MB"):
        ak.TileMap.load(folder / "big.tmx")


@pytest.mark.parametrize(
    "text",
    [
        " F\n#P.#\n####",
        "\ufeff\r\n F  \r\n#P.#\r\n####\r\n\r\n",
        "Level #1\n F\n#P.#\n####\n",
        "Höhle\n\n.F..\n#P.#\n####\n",
    ],
)
def test_text_grid_however_it_was_saved(load, text):
    level = load(text, "map.txt")
    assert (level.columns, level.rows, level.tile_size) == (4, 3, (32, 32))
    assert [(a.x, a.y) for a in map(level.first, "FP")] == [(48, 80), (48, 48)]


def test_text_grid_options(load):
    level = load("Cave\nXX#\nX..", "map.txt", solid="X", walls="rock", tile=10)
    assert level.properties == {"title": "Cave"}
    assert [part.image.cell for part in level.scenery().parts(Sight(0, 0, 30, 20))] == [2 + 4, 8, 1]
    assert not level.is_solid(25, 15)


@pytest.mark.parametrize(
    ("name", "text", "message"),
    [
        ("map.txt", "Cave\n###\n#\t#", r"map.txt, line 3, column 2: unknown character"),
        ("map.txt", "#" * 501, "at most 500 columns"),
        ("map.txt", "\n \n", "no grid"),
        ("map.csv", "1,2\n3,4", "CSV export"),
    ],
)
def test_bad_text_grid(load, name, text, message):
    with pytest.raises(UserError, match=message):
        load(text, name)


@pytest.mark.parametrize("name", ["map.tmx", "map.tmj"])
def test_millions_of_objects_are_refused_unparsed(load, name):
    """Both files are cut short, so a parser would have complained of that instead."""
    start, one = ("<map><objectgroup>", "<object/>") if name == "map.tmx" else ('{"a":[', "{},")
    with pytest.raises(UserError, match="at most 100,000 objects"):
        load(start + one * 1_700_000, name)


def test_a_template_cannot_multiply_a_small_file_past_the_limit(load, folder):
    facts = "".join(f'<property name="{n}"/>' for n in range(5000))
    template = f"<template><object><properties>{facts}</properties></object></template>"
    (folder / "t.tx").write_text(template)
    with pytest.raises(UserError, match="at most 1,000,000 points, properties"):
        load(tmx("<objectgroup>" + '<object template="t.tx"/>' * 5000 + "</objectgroup>"))


def test_properties_of_every_type_read_alike_in_both_formats(load):
    xml = """<properties>
        <property name="foe" type="class" propertytype="Foe"><properties>
          <property name="hp" type="int" value="3"/>
          <property name="gun" type="class"><properties>
            <property name="on" type="bool" value="true"/></properties></property>
        </properties></property>
        <property name="plain" type="class"/><property name="none" value=""/>
        <property name="to" type="object" value="7"/><property name="f" type="float" value="1.5"/>
        <property name="tint" type="color" value="#80ff0001"/><property name="poem">a
b</property><property name="next" type="file" value="two.tmx"/></properties>"""
    listed = [
        ("foe", "class", {"hp": 3, "gun": {"on": True}}),
        ("plain", "class", {}),
        ("none", "string", ""),
        ("to", "object", 7),
        ("f", "float", 1.5),
        ("tint", "color", "#80ff0001"),
        ("poem", "string", "a\nb"),
        ("next", "file", "two.tmx"),
    ]
    wanted = {name: value for name, _, value in listed}
    wanted |= {"tint": (255, 0, 1, 128), "next": Path("two.tmx")}
    properties = [{"name": name, "type": kind, "value": value} for name, kind, value in listed]
    in_xml = load(tmx(xml, f'<objectgroup name="a"><object>{xml}</object></objectgroup>'))
    objects = {"type": "objectgroup", "objects": [{"properties": properties}]}
    for level in (in_xml, load(tmj(objects, properties=properties), "map.tmj")):
        assert level.properties == level.first("a").properties == wanted


@pytest.mark.parametrize(("order", "xs"), [("", [12, 20, 4]), ('draworder="index"', [4, 12, 20])])
def test_objects_are_drawn_top_down_but_listed_as_saved(load, order, xs):
    trees = "".join(f'<object gid="1" x="{x}" y="{y}"/>' for x, y in ((0, 12), (8, 9), (16, 9)))
    level = load(tmx(f'<objectgroup name="a" {order}>{trees}</objectgroup>'))
    assert [x for x, _, _ in drawn(level, "a")] == xs
    assert [tree.x for tree in level.objects("a")] == [4, 12, 20]


@pytest.mark.parametrize(
    ("order", "places"),
    [
        ("right-down", [(4, 12), (20, 12), (12, 4), (20, 4)]),
        ("left-down", [(20, 12), (4, 12), (20, 4), (12, 4)]),
        ("right-up", [(12, 4), (20, 4), (4, 12), (20, 12)]),
        ("left-up", [(20, 4), (12, 4), (20, 12), (4, 12)]),
    ],
)
def test_render_order(load, order, places):
    level = load(tmx(renderorder=order))
    assert [(x, y) for x, y, _ in drawn(level)] == places
    assert [tile.x for tile in level.objects("a")] == [4, 20, 12, 20]


@pytest.mark.parametrize(
    ("name", "mode", "options"),
    [
        *((f"a.{suffix}", "RGB", {}) for suffix in ("png", "gif", "bmp", "jpg", "webp")),
        ("a.jpeg", "RGB", {"progressive": True, "comment": "x" * 5000}),
        ("a.webp", "RGB", {"lossless": True}),
        ("a.webp", "RGBA", {}),
    ],
)
def test_an_image_has_its_own_size_and_not_the_one_that_tiled_noted(
    load, folder, name, mode, options
):
    Image.new(mode, (300, 21)).save(folder / name, **options)
    image = f'<imagelayer name="i"><image source="{name}" width="5" height="5"/></imagelayer>'
    assert load(tmx(image)).first("i").image.box == (0, 0, 300, 21)


def test_tints_multiply_from_group_to_layer(load):
    inner = layer(more='tintcolor="#ff80ff"')
    level = load(tmx(f'<group tintcolor="#80ff8000">{inner}</group>'))
    assert level.first("a").color == (255, 64, 0, 128)


def test_tile_animations_follow_the_tick_in_scenery_and_in_objects(load):
    frames = '<frame tileid="1" duration="100"/><frame tileid="2" duration="50"/>'
    tileset = TSX.format('firstgid="1"', "art/").replace(
        "</tileset>", f'<tile id="0"><animation>{frames}</animation></tile></tileset>'
    )
    level = load(tmx(layer([1, 0, 0, 0, 0, 0]), tileset=tileset))
    torch = level.first("a")
    for actor in (level.scenery(), torch):
        shown = [actor.parts(Sight(0, 0, 24, 16, t))[0].image.box[:2] for t in (0, 5, 6, 8, 9, 6)]
        assert shown == [(11, 1), (11, 1), (1, 11), (1, 11), (11, 1), (1, 11)]
    torch.image = "out"
    assert torch.parts(Sight(0, 0, 24, 16, 1))[0].image == "out"


def test_parallax_moves_the_picture_and_not_what_is_solid(load):
    inner = layer([1, 0, 0, 0, 0, 0], "walls", 'parallaxx="0.5" parallaxy="0"')
    level = load(tmx(f'<group parallaxx="0.5">{inner}</group>', parallaxoriginx=8))
    scenery = level.scenery()
    for (x, y), place in {(8, 16): (4, 12), (48, 16): (34, 12), (8, 20): (4, 16)}.items():
        [tile] = scenery.parts(Sight(x - 50, y - 50, x + 50, y + 50))
        assert (tile.x, tile.y) == place
    assert level.is_solid(4, 12)


def test_a_repeating_image_layer_covers_the_sight(load):
    level = load(tmx('<imagelayer repeatx="1"><image source="art/sheet.png"/></imagelayer>'))
    parts = level.scenery().parts(Sight(-1000, -90, -900, 90))
    assert {(part.x % 27, part.y) for part in parts} == {(13.5, 4.5)}
    assert parts[0].x - 13.5 <= -1000 and parts[-1].x + 13.5 >= -900 and len(parts) < 8


def test_a_speck_repeated_both_ways_is_refused(load):
    text = tmx('<imagelayer repeatx="1" repeaty="1"><image source="art/sheet.png"/></imagelayer>')
    with pytest.raises(UserError, match="at least 8 by 8"):
        load(text, tile=1)


SHAPED = TSX.format('firstgid="1"', "art/").replace(
    "</tileset>",
    '<tile id="0"><objectgroup><object x="0" y="6" width="4" height="2"/></objectgroup></tile>'
    "</tileset>",
)


@pytest.mark.parametrize(
    ("flips", "point"),
    [(0, (3, 1)), (ACROSS, (5, 1)), (UPRIGHT, (3, 7)), (DIAGONAL, (7, 5))],
)
def test_a_tiles_collision_box_is_flipped_with_it(load, flips, point):
    text = tmx(layer([0, 0, 0, 1 | flips, 0, 0], "walls"), tileset=SHAPED)
    points = [(x, y) for x in (1, 3, 5, 7) for y in (1, 3, 5, 7)]
    level, plain = load(text, shapes=True), load(text)
    solid = [each for each in points if level.is_solid(*each)]
    assert len(solid) == 2 and point in solid
    assert all(plain.is_solid(*each) for each in points)


def test_a_tile_objects_collision_box_is_scaled_with_it(load):
    rock = '<objectgroup name="walls"><object gid="1" x="0" y="16" width="16" height="16"/>'
    level = load(tmx(rock + "</objectgroup>", tileset=SHAPED), shapes=True)
    assert [level.is_solid(*p) for p in ((7, 3), (9, 3), (7, 5))] == [True, False, False]


def test_tiled_maps_need_only_the_standard_library(load, folder, python):
    load(tmx())
    code = (
        "import sys; sys.modules.update(PIL=None, pytiled_parser=None); import arcadekit as ak; "
        "m = ak.TileMap.load('map.tmx'); print((m.columns, m.rows))"
    )
    assert python("-c", code, cwd=folder).stdout == "(3, 2)\n"
