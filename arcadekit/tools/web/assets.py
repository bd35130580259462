"""Images, sounds and letters in the forms that a page uses."""

import json
import re
import sys
import zlib
from array import array
from collections.abc import Iterable, Mapping
from contextlib import suppress
from io import BytesIO
from pathlib import Path
from unicodedata import normalize

import miniaudio  # type: ignore[import-untyped]
from PIL import Image

from arcadekit.core.errors import UserError, printable
from arcadekit.platforms.desktop import media
from arcadekit.platforms.web.media import MISSING
from arcadekit.platforms.web.plan import page_corner
from arcadekit.render.media import Face
from arcadekit.tools.web import runtime

LARGEST_SIDE = 4096
"""The largest texture that phones can be relied on to have."""
LONGEST_SHEET = 32767
"""The longest side of an image that browsers can be relied on to decode."""
_PALETTE_SIZE = 256
_MOST_UNCOMPRESSED_PIXELS = 2**19
"""A page keeps its files in memory, so only images up to this size are left uncompressed."""
_ORIENTATION = 0x0112
_USUAL_LETTERS = (range(0x20, 0x250), range(0x370, 0x530), range(0x1E00, 0x1F00))


def convert_image(file: Path) -> tuple[bytes, tuple[int, ...]]:
    """The image as a PNG, or its own file if that is smaller and a browser reads it alike.

    With it come its size and then, if it is animated, the milliseconds of each frame.
    """
    size: tuple[int, int] = media.image_size(file)
    if min(size) > LARGEST_SIDE or max(size) > LONGEST_SHEET:
        raise UserError(
            f"{file} is {size[0]}x{size[1]}, and a page's images may be {LARGEST_SIDE} pixels a "
            f"side, or strips of frames up to {LONGEST_SHEET} long. Make it smaller, or cut it up."
        )
    if max(size) > LARGEST_SIDE:
        warning = f"Warning: {file} is {size[0]}x{size[1]}. Its frames work everywhere, but a phone"
        print(printable(f"{warning} may refuse to show it whole."), file=sys.stderr)
    if times := media.durations(file):
        return _sheet_of_frames(file, len(times), *size), (*size, *times)
    with Image.open(file) as image:
        is_plain = image.mode in ("RGB", "RGBA", "P", "L") and _ORIENTATION not in image.getexif()
        is_plain &= image.format in ("PNG", "JPEG") and not getattr(image, "is_animated", 0)
    pixels = Image.frombytes("RGBA", size, media.read_image(file).tobytes())
    if not is_plain:
        return _as_png(pixels), size
    if pixels.getcolors(_PALETTE_SIZE):
        return min(file.read_bytes(), _as_png(pixels), key=_compressed_size), size
    return file.read_bytes(), size


def _compressed_size(data: bytes) -> int:
    return len(zlib.compress(data))


def _as_png(image: Image.Image) -> bytes:
    """With a palette if its colours fit in one, which halves most pixel art and loses nothing.

    Such an image is left for its pack to compress, since xz does that a quarter better than PNG.
    """
    if image.getcolors(_PALETTE_SIZE):
        pixels = array("I", image.tobytes())
        palette = array("I", dict.fromkeys(pixels))
        numbers = {color: number for number, color in enumerate(palette)}
        image = Image.frombytes("P", image.size, bytes(map(numbers.__getitem__, pixels)))
        image.putpalette(palette.tobytes(), "RGBA")
    is_left = image.mode == "P" and image.width * image.height <= _MOST_UNCOMPRESSED_PIXELS
    image.save(png := BytesIO(), "PNG", compress_level=0 if is_left else 6)
    return png.getvalue()


def _sheet_of_frames(file: Path, count: int, width: int, height: int) -> bytes:
    corners = [page_corner(page, count, width, height) for page in range(count)]
    sheet = Image.new("RGBA", (max(corners)[0] + width, corners[-1][1] + height))
    for page, corner in enumerate(corners):
        sheet.paste(media.read_image(file, page), corner)
    return _as_png(sheet)


def convert_sounds(files: Mapping[str, Path], work: Path) -> dict[str, tuple[bytes, float]]:
    """Each sound as Ogg Vorbis, with its length in seconds. An Ogg or MP3 file stays as it is."""
    recipe = (runtime.VORBIS.sha256, (runtime.INSIDE / "encode.mjs").read_bytes())
    names, lengths, jobs = {}, {}, {}
    for place, file in files.items():
        data = file.read_bytes()
        try:
            about = _sound_info(data)
            lengths[place] = about.num_frames / about.sample_rate
            if about.file_format in (miniaudio.FileFormat.VORBIS, miniaudio.FileFormat.MP3):
                continue
            names[place] = name = f"{runtime.fingerprint(data, *recipe)}.ogg"
            if not (runtime.cache_folder() / "made" / name).is_file():
                channels, rate = min(about.nchannels, 2), min(max(about.sample_rate, 8000), 48000)
                sound = miniaudio.decode(data, nchannels=channels, sample_rate=rate)
                samples = work / Path(name).stem
                samples.write_bytes(sound.samples.tobytes())
                jobs[name] = (str(samples), channels, rate)
        except miniaudio.MiniaudioError as error:
            raise UserError(f"{file} cannot be read as a sound ({error.args[0]}).") from None
    if jobs:
        (work / "sounds.json").write_text(json.dumps([*jobs.values()]), encoding="utf-8")
        runtime.run_node("encode.mjs", runtime.unpacked(runtime.VORBIS, work), work / "sounds.json")

    def converted(place: str) -> bytes:
        name = names.get(place)
        return runtime.remembered(name, (work / name).read_bytes) if name else b""

    return {
        place: (converted(place) or files[place].read_bytes(), lengths[place]) for place in files
    }


def _sound_info(data: bytes) -> miniaudio.SoundFileInfo:
    """Goes by the content, as the desktop does, since a file's suffix can be wrong."""
    for read in (miniaudio.wav_get_info, miniaudio.flac_get_info, miniaudio.vorbis_get_info):
        with suppress(miniaudio.DecodeError):
            return read(data)
    # MP3 is tried last: it has no header, and its decoder searches any data for a frame.
    return miniaudio.mp3_get_info(data)


def draw_font_letters(faces: Iterable[Face], texts: Iterable[bytes]) -> bytes:
    """Draw Latin-1 and every letter in `texts` in each font, so that a page needs no font file."""
    letters = {chr(code) for code in range(0x20, 0x100)} | {"…"}
    for text in (normalize("NFC", each.decode("utf-8", "ignore")) for each in texts):
        # JSON often spells its letters out as escapes.
        letters |= {
            *text,
            *(chr(int(code, 16)) for code in re.findall(r"\\u([0-9a-fA-F]{4})", text)),
        }
    letters |= set("".join(letters).upper() + "".join(letters).lower())
    drawn: dict[str, dict[str, tuple[int, str]]] = {}
    for face in faces:
        inks = {letter: media.font_letter(face, letter) for letter in sorted(letters)}
        drawn[f"{face.file.name} {face.size}"] = {
            letter: (ink.width, " ".join(f"{row:x}" if row else "" for row in ink.rows))
            for letter, ink in inks.items()
            if ink
        }
    return json.dumps(drawn, ensure_ascii=False, separators=(",", ":")).encode()


def draw_letters(texts: Iterable[bytes]) -> bytes:
    """Latin, Greek, Cyrillic and every letter in these files, as the desktop draws them."""
    letters = {chr(code) for block in _USUAL_LETTERS for code in block} | {MISSING}
    for text in texts:
        letters |= {each for each in text.decode("utf-8", "ignore") if each.isprintable()}
    inks = {letter: media.letter(letter) for letter in sorted(letters)}
    drawn = {
        letter: (ink.width, *ink.rows)
        for letter, ink in inks.items()
        if ink != inks[MISSING] or letter == MISSING
    }
    return json.dumps(drawn, ensure_ascii=False, separators=(",", ":")).encode()
