"""Writes a page's folder. Each file that the page loads has its hash in its name."""

import json
import re
from base64 import b64encode
from collections.abc import Callable, Mapping
from hashlib import sha256
from html import escape
from io import BytesIO
from pathlib import Path
from string import Template
from typing import Any, Literal, NamedTuple, TypeAlias
from urllib.parse import urljoin

from PIL import Image

from arcadekit.render.palette import PALETTE
from arcadekit.tools.source import FRAMEWORK
from arcadekit.tools.web.runtime import VORBIS_DECODER, XZ, fingerprint, unpacked

SCRIPT = FRAMEWORK / "platforms" / "web" / "script"
HASHED = "arcadekit-files"
"""The folder of the files with hashes in their names. It also marks a folder as a page."""
_SERVICE_WORKER = "service-worker.js"
_COMMENT_LINES = re.compile(r"^ *(//[^\n]*|/\*\*((?!\*/).)*\*/)$", re.MULTILINE | re.DOTALL)
_INDENTS = re.compile(r"^ +", re.MULTILINE)
_ICON_SIDES = (96, 192, 512)

Icon: TypeAlias = Callable[[int], Image.Image]
"""Makes the icon, as a square with the given side."""


class About(NamedTuple):
    """What a page says about itself."""

    id: str
    title: str
    description: str
    saves_by: Literal["id", "picker", "folder"]
    """What its saves are named by. script/database-names.js makes the name."""
    address: str | None
    icon: Icon
    preview: Image.Image


class Site:
    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}
        """By path. Each refers only to earlier ones, so a page works while it is being replaced."""
        self.words: dict[str, Any] = {}
        """The translations of what the page says outside the game."""
        self._optional: set[str] = set()

    def add(self, name: str, data: bytes, is_optional: bool = False) -> dict[str, Any]:
        """Add a file, and return the Download of script/types.d.ts for it.

        An optional one is fetched only by the browsers that need it.
        """
        url = f"{HASHED}/{fingerprint(data)}-{name}"
        self.files[url] = data
        if is_optional:
            self._optional.add(url)
        return {"url": url, "size": len(data), "integrity": _integrity(data)}

    def finish(self, about: About, packs: Mapping[str, bytes], work: Path) -> None:
        """Add the page itself, with its script, its pictures and what makes it work offline."""
        downloads = [self.add(f"{name}.pack", data) for name, data in packs.items()]
        icons = {
            side: self.add(f"icon{side}.png", _png(_framed_icon(about.icon, side)))["url"]
            for side in _ICON_SIDES
        }
        decoder_script = unpacked(VORBIS_DECODER, work) / "dist" / "ogg-vorbis-decoder.min.js"
        decoder = self.add("vorbis-decoder.js", decoder_script.read_bytes(), is_optional=True)
        preview = self.add("preview.png", _png(about.preview), is_optional=True)["url"]
        scripts, modules = self._add_scripts(work)
        offline = self._offline_files()

        template = (SCRIPT / "index.html").read_text(encoding="utf-8")
        worker = (SCRIPT / _SERVICE_WORKER).read_bytes()
        words = (about.id, about.title, about.description, about.saves_by, about.address or "")
        version = fingerprint(*words, template, worker, *self.files)
        release = {
            "id": about.id,
            "version": version,
            "savesBy": about.saves_by,
            "address": about.address,
            "packs": downloads,
            "vorbisDecoder": decoder,
        }
        page = Template(template).substitute(
            {f"oldest_{name}": oldest for name, oldest in oldest_browsers().items()},
            title=escape(about.title),
            description=escape(about.description),
            # Most sites show a preview's picture only if its address is a whole one.
            preview=escape(urljoin(about.address or "", preview)),
            icon=icons[192],
            small_icon=icons[96],
            scripts=scripts,
            preloads="\n".join(f'<link rel="modulepreload" href="{url}">' for url in modules),
            release=_json_in_html(release),
            words=_json_in_html(self.words),
        )
        first_line = f"self.RELEASE = {json.dumps({'version': version, 'files': offline})};\n"
        self.files["manifest.webmanifest"] = _web_manifest(about.title, icons)
        self.files["index.html"] = page.encode()
        self.files[_SERVICE_WORKER] = first_line.encode() + worker

    def _add_scripts(self, work: Path) -> tuple[str, list[str]]:
        """Returns their folder, and the paths of those that the page imports.

        They import each other by name, so it is their folder that is named by a hash.
        """
        scripts = {file.name: _shrunk(file) for file in sorted(SCRIPT.glob("*.js"))}
        del scripts[_SERVICE_WORKER]
        modules = [name for name in scripts if not name.endswith("-worker.js")]
        xz = unpacked(XZ, work) / "dist" / "package" / "xz-decompress.min.js"
        scripts["xz.js"] = xz.read_bytes()
        folder = f"{HASHED}/{fingerprint(*scripts.values())}"
        self.files |= {f"{folder}/{name}": data for name, data in scripts.items()}
        return folder, [f"{folder}/{name}" for name in modules]

    def _offline_files(self) -> list[dict[str, Any]]:
        """The list for the service worker, which fetches all but the optional ones."""
        files = []
        for url, data in self.files.items():
            if url.startswith(HASHED):
                file = {"url": url, "isOptional": url in self._optional}
                # Some hosts shrink images as they serve them, which would fail a hash.
                if not url.endswith(".png"):
                    file["integrity"] = _integrity(data)
                files.append(file)
        return files

    def write(self, out: Path) -> None:
        """Replace what an earlier build made, and leave whatever else has been put beside it."""
        for path, data in self.files.items():
            (out / path).parent.mkdir(parents=True, exist_ok=True)
            (out / path).write_bytes(data)
        for old in sorted((out / HASHED).rglob("*"), reverse=True):
            if old.is_dir() and not any(old.iterdir()):
                old.rmdir()
            elif old.is_file() and old.relative_to(out).as_posix() not in self.files:
                old.unlink()


def oldest_browsers() -> dict[str, str]:
    """The oldest version of each browser, from the list that ESLint holds the script to."""
    lines = (SCRIPT / "browserslist").read_text(encoding="utf-8").splitlines()
    return dict(line.split(" >= ") for line in lines if not line.startswith("#"))


def _json_in_html(value: object) -> str:
    return json.dumps(value, ensure_ascii=False).replace("<", r"\u003c")


def _shrunk(script: Path) -> bytes:
    """Without its indents, or the comments that have lines to themselves. Line numbers stay."""
    text = script.read_text(encoding="utf-8")
    text = _COMMENT_LINES.sub(lambda comment: "\n" * comment[0].count("\n"), text)
    return _INDENTS.sub("", text).encode()


def _integrity(data: bytes) -> str:
    return f"sha256-{b64encode(sha256(data).digest()).decode()}"


def _framed_icon(icon: Icon, side: int) -> Image.Image:
    """The smallest is the image alone. The others have room around it, for a home screen."""
    if side == _ICON_SIDES[0]:
        return icon(side)
    image = Image.new("RGBA", (side, side), PALETTE["night"])
    image.alpha_composite(icon(side * 3 // 4), (side // 8, side // 8))
    return image


def _png(image: Image.Image) -> bytes:
    image.save(png := BytesIO(), "PNG")
    return png.getvalue()


def _web_manifest(title: str, icons: Mapping[int, str]) -> bytes:
    pictures = [
        {"src": icons[side], "sizes": f"{side}x{side}", "type": "image/png", "purpose": purpose}
        for side in _ICON_SIDES[1:]
        for purpose in ("any", "maskable")
    ]
    about = {"name": title, "start_url": "./", "scope": "./", "display": "fullscreen"}
    colors = dict.fromkeys(("background_color", "theme_color"), PALETTE["ink"])
    return json.dumps(about | colors | {"icons": pictures}, indent=1).encode()
