import struct
import zlib

import pytest
from PIL import EpsImagePlugin, Image

import arcadekit as ak
from arcadekit.core.errors import UserError
from arcadekit.platforms.desktop.offscreen import offscreen_stage
from tests.support.pixels import BLACK, BLUE, GREEN, RED, at, lit

BEHIND = (0, 90, 0)


def png(depth, kind, row, clear=None, size=(8, 8)):
    """Pillow cannot write most of these."""
    chunks = [(b"IHDR", struct.pack(">IIBBBBB", *size, depth, kind, 0, 0, 0))]
    chunks += [(b"tRNS", clear)] if clear else []
    chunks += [(b"IDAT", zlib.compress((b"\0" + row) * 8)), (b"IEND", b"")]
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        struct.pack(">I", len(data)) + name + data + struct.pack(">I", zlib.crc32(name + data))
        for name, data in chunks
    )


def showing(start, image, **attributes):
    view = start(**attributes)
    view.game.spawn(ak.Actor(50, 50, image=image))
    return view


@pytest.mark.parametrize(
    ("data", "seen"),
    [
        (png(16, 0, b"\x20\x80" * 8), (32, 32, 32)),
        (png(16, 0, b"\x20\x80" * 8, b"\x20\x80"), BEHIND),
        (png(16, 0, b"\x20\x80" * 8, b"\x20\x81"), (32, 32, 32)),
        (png(16, 4, b"\x20\x80\xff\xff" * 8), (32, 32, 32)),
        (png(16, 2, b"\x10\x01\x20\x02\x30\x03" * 8), (16, 32, 48)),
        (png(16, 2, b"\x10\x01\x20\x02\x30\x03" * 8, b"\x10\x01\x20\x02\x30\x03"), BEHIND),
        (png(16, 6, b"\x10\x01\x20\x02\x30\x03\0\0" * 8), BEHIND),
        (png(4, 0, b"\x33" * 4), (51, 51, 51)),
        (png(4, 0, b"\x33" * 4, b"\0\3"), BEHIND),
        (png(1, 0, b"\xff", b"\0\1"), BEHIND),
    ],
    ids=range(10),
)
def test_pngs_of_every_depth_keep_their_colour_and_their_holes(assets, start, data, seen):
    (assets / "ship.png").write_bytes(data)
    assert at(showing(start, "ship", background=BEHIND)) == seen


def test_a_palette_keeps_its_transparency(assets, start):
    image = Image.new("P", (8, 8))
    image.putpalette([*RED, *BLUE])
    image.paste(1, (4, 0, 8, 8))
    image.save(assets / "ship.png", transparency=0)
    view = showing(start, "ship", background=BEHIND)
    assert (at(view, 47), at(view, 52)) == (BEHIND, BLUE)


@pytest.mark.parametrize(
    ("file", "kind", "mode", "name"),
    [
        ("ship.jpg", "JPEG", "CMYK", "ship"),
        ("ship.jfif", "JPEG", "RGB", "ship"),
        ("ship.BMP", "BMP", "RGB", "ship"),
        ("ship.webp", "WEBP", "RGBA", "ship"),
        ("ship.Png", "PNG", "RGB", "ship"),
        ("ship.Png", "PNG", "RGB", "ship.png"),
        ("ship.png.png", "PNG", "RGB", "ship"),
        ("ship.png.png", "PNG", "RGB", "ship.png"),
        ("ship.png.jpg", "JPEG", "RGB", "ship.png"),
        ("ship.png", "WEBP", "RGB", "ship"),
    ],
)
def test_an_image_loads_under_the_name_that_its_owner_sees(assets, start, file, kind, mode, name):
    Image.new("RGB", (8, 8), (200, 40, 90)).convert(mode).save(assets / file, kind)
    assert at(showing(start, name)) == pytest.approx((200, 40, 90), abs=4)


def test_a_doubled_suffix_does_not_hide_the_file_of_that_name(assets, start):
    for file, color in (("ship.png", RED), ("ship.png.png", BLUE)):
        Image.new("RGB", (8, 8), color).save(assets / file)
    assert at(showing(start, "ship")) == RED


def test_a_photo_is_turned_as_its_camera_says(assets, start):
    photo, exif = Image.new("RGB", (40, 16), RED), Image.Exif()
    photo.paste(BLUE, (16, 0, 40, 16))
    exif[0x0112] = 6
    photo.save(assets / "photo.jpg", exif=exif)
    view = showing(start, "photo")
    assert lit(view) == (42, 30, 58, 70)
    assert at(view, 50, 66) == pytest.approx(RED, abs=9)


@pytest.mark.parametrize(
    ("file", "data", "message"),
    [
        ("ship.psd", b"8BPS", r"ship.psd is a kind of image that cannot be used. Export it as"),
        ("Ship.aseprite", b"", r"Ship.aseprite is a kind of image"),
        ("ship.png", b"", r"ship.png cannot be read"),
        ("ship.png", png(8, 0, bytes(range(8)))[:50], r"ship.png cannot be read"),
        ("ship.png", b"%!PS-Adobe-3.0 EPSF-3.0\n%%BoundingBox: 0 0 8 8\n", "it is not a PNG, GIF"),
        ("ship.png", png(8, 0, b"", size=(9000, 9000)), r"ship.png is 9000x9000"),
        ("ship.png", png(8, 0, b"", size=(90000, 90000)), r"ship.png is too large"),
    ],
    ids=range(7),
)
def test_what_cannot_be_drawn_is_refused_by_name(assets, start, monkeypatch, file, data, message):
    monkeypatch.delattr(EpsImagePlugin, "Ghostscript")
    (assets / file).write_bytes(data)
    with pytest.raises(UserError, match=message):
        showing(start, "ship").picture()


def test_a_very_long_strip_gives_its_cells_but_is_no_single_picture(assets, start):
    strip = Image.new("RGB", (20000, 64), RED)
    strip.paste(BLUE, (19920, 0, 20000, 64))
    strip.save(assets / "strip.png")
    view = start()
    actor = view.game.spawn(ak.Actor(50, 50, image=ak.frames("strip", 250)[-1]))
    assert at(view) == BLUE
    actor.image = "strip"
    with pytest.raises(UserError, match=r"strip.png makes a picture of 20000x64"):
        view.picture()


@pytest.fixture
def small_card(monkeypatch):
    """A graphics card that holds 4096x4096 pixels."""
    atlas = offscreen_stage()[0]._textures
    monkeypatch.setattr(atlas, "_max_size", (4096, 4096))


def test_large_images_make_way_for_each_other_unless_all_are_on_show(assets, start, small_card):
    for number in range(7):
        Image.new("L", (1900, 1900), 100 + number).save(assets / f"slide{number}.bmp")
    view = start()
    screen = view.game.spawn(ak.Actor(50, 50))
    for number in range(7):
        screen.image = f"slide{number}"
        assert at(view) == (100 + number,) * 3
    slides = [view.game.spawn(ak.Actor(50, 50, image=f"slide{number}")) for number in range(7)]
    with pytest.raises(UserError, match=r"no room for .*slide\d.bmp \(1900x1900\)"):
        view.picture()
    for slide in slides:
        slide.kill()
    assert at(view) == (106,) * 3


def test_cells_are_cut_from_between_their_gutters(assets, start):
    sheet = Image.new("RGB", (2 + 3 * 8 + 2 * 3 + 2, 2 + 6 + 3 + 6 + 2), RED)
    for cell in range(6):
        x, y = 2 + cell % 3 * 11, 2 + cell // 3 * 9
        sheet.paste((0, 255, cell), (x, y, x + 8, y + 6))
    sheet.save(assets / "sheet.png")
    view = start()
    actor = view.game.spawn(ak.Actor(50, 50))
    for cell, actor.image in enumerate(ak.frames("sheet", 3, 2, spacing=3, margin=2)):
        assert sorted(view.picture().getcolors()) == [(48, (0, 255, cell)), (9952, BLACK)]


@pytest.mark.parametrize(
    ("frame", "message"),
    [
        (
            ak.frames("sheet", 4)[0],
            r"'sheet' \(30x10\) does not divide evenly into 4 columns: each",
        ),
        (ak.frames("sheet", 3, 3)[0], "into 3 rows"),
        (ak.frames("sheet", 3, spacing=1)[0], "with spacing=1 and margin=0"),
        (ak.Frame("sheet", 3, 3, 1), "has no cell 3"),
    ],
)
def test_a_sheet_that_is_cut_wrongly_says_so(assets, start, frame, message):
    Image.new("RGB", (30, 10), GREEN).save(assets / "sheet.png")
    with pytest.raises(UserError, match=message):
        showing(start, frame).picture()
