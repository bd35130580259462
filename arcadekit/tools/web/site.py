"""Writes a page's folder. What the page loads is named by its hash."""

import json
from base64 import b64encode
from collections.abc import Callable, Mapping
from hashlib import sha256
from html import escape
from io import BytesIO
from pathlib import Path
from string import Template
from typing import Any, TypeAlias

from PIL import Image

from arcadekit.render.palette import PALETTE
from arcadekit.tools.source import FRAMEWORK
from arcadekit.tools.web.runtime import fingerprint

SCRIPT = FRAMEWORK / "platforms" / "web" / "script"
HASHED = "arcadekit-files"
"""The folder of those files, which also tells a later build that the whole is ours."""
_ICON_SIDES = (96, 192, 512)

Icon: TypeAlias = Callable[[int], Image.Image]
"""Makes a square of this side."""


class Site:
    def __init__(self) -> None:
        self.files: dict[str, bytes] = {}
        """By path, in an order in which each needs only those before it."""

    def add(self, name: str, data: bytes) -> dict[str, Any]:
        """Add a file, and return the Download of script/types.d.ts for it."""
        url = f"{HASHED}/{fingerprint(data)}-{name}"
        self.files[url] = data
        return {"url": url, "size": len(data), "integrity": _integrity(data)}

    def finish(
        self, title: str, page_id: str, icon: Icon, packs: Mapping[str, bytes], xz: bytes
    ) -> None:
        """Add the page itself, with its script, its icons and what makes it work offline."""
        downloads = [self.add(f"{name}.pack", data) for name, data in packs.items()]
        icons = {side: self.add(f"icon{side}.png", _png(icon, side))["url"] for side in _ICON_SIDES}
        scripts = {file.name: file.read_bytes() for file in sorted(SCRIPT.glob("*.js"))}
        worker = scripts.pop("service-worker.js")
        modules = [name for name in scripts if not name.endswith("-worker.js")]
        scripts["xz.js"] = xz
        folder = f"{HASHED}/{fingerprint(*scripts.values())}"
        self.files |= {f"{folder}/{name}": data for name, data in scripts.items()}
        # Some hosts shrink images as they serve them, which would fail a hash.
        kept = [
            {"url": url} | ({} if url.endswith(".png") else {"integrity": _integrity(data)})
            for url, data in self.files.items()
            if url.startswith(HASHED)
        ]
        page = (SCRIPT / "index.html").read_text(encoding="utf-8")
        version = fingerprint(title, page_id, page, worker, *self.files)
        release = {"id": page_id, "version": version, "packs": downloads}
        links = [f'<link rel="modulepreload" href="{folder}/{name}">' for name in modules]
        self.files["manifest.webmanifest"] = _web_manifest(title, icons)
        self.files["index.html"] = (
            Template(page)
            .substitute(
                title=escape(title), icon=icons[192], small_icon=icons[96], scripts=folder,
                preloads="\n".join(links), release=json.dumps(release).replace("<", r"\u003c"),
            )
            .encode()
        )  # fmt: skip
        about = {"version": version, "files": kept}
        self.files["service-worker.js"] = f"self.RELEASE = {json.dumps(about)};\n".encode() + worker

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


def _integrity(data: bytes) -> str:
    return f"sha256-{b64encode(sha256(data).digest()).decode()}"


def _png(icon: Icon, side: int) -> bytes:
    """The smallest is the image alone. The others have room around it, for a home screen."""
    image = icon(side)
    if side > _ICON_SIDES[0]:
        art, image = icon(side * 3 // 4), Image.new("RGBA", (side, side), PALETTE["night"])
        image.alpha_composite(art, (side // 8, side // 8))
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
