"""`arcadekit build --web`: a folder of static files that plays a game in a browser."""

import json
import os
import re
import sys
from collections.abc import Sequence
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any, NamedTuple
from zlib import crc32

from PIL import Image

from arcadekit import catalog
from arcadekit.core.errors import UserError, printable
from arcadekit.platforms.desktop.media import read_image
from arcadekit.platforms.web.plan import FONT_LETTERS, GAME, LETTERS, LIBRARIES, PLAN
from arcadekit.render.assets import FONT_TYPES, IMAGE_TYPES, SHIPPED, SOUND_TYPES
from arcadekit.render.custom_fonts import face_of
from arcadekit.tools.build import load_game
from arcadekit.tools.manifest import Manifest, manifest_of
from arcadekit.tools.rehearsal.runs import Rehearsal
from arcadekit.tools.shipping.icon import icon_of
from arcadekit.tools.source import Source
from arcadekit.tools.web import assets, runtime
from arcadekit.tools.web.compiling import kernel
from arcadekit.tools.web.compiling.pymunk import pymunk_for_page
from arcadekit.tools.web.imports import metadata_of, needs_of
from arcadekit.tools.web.notices import notices
from arcadekit.tools.web.packs import pack
from arcadekit.tools.web.rehearsal import rehearse, standard_library
from arcadekit.tools.web.site import HASHED, Site

_RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
_NO_LAUNCH = b"def launch(*_, **__): pass"
"""Stands for arcadekit.cli, which a game may import. The page launches the game itself."""


class Chosen(NamedTuple):
    entry: catalog.Entry
    manifest: Manifest
    source: Source


def build_page(name: str | None, out: Path | None, include: Sequence[str] = ()) -> Path:
    """With no name, the picker and every installed game."""
    games = [_choose(each, include) for each in ([name] if name else _installed())]
    first = games[0].entry.game
    title, page_id = (first.title, first.id) if name else ("arcadekit", "arcadekit")
    stem = re.sub(r"[^\w-]", "_", page_id).strip("_-")[:60] or "game"
    out = out or Path("dist") / f"{stem}-web"
    for game in games:
        game.manifest.refuse_as_output(out)
    _refuse_if_foreign(out)
    icon = partial(icon_of, games[0].manifest) if name else _our_icon
    try:
        with TemporaryDirectory() as work:
            site = Site()
            packs, xz = _make_packs(games, title, name is None, site, Path(work))
        site.finish(title, page_id, icon, packs, xz)
        site.write(out)
    except OSError as error:
        raise UserError(f"Cannot build in {out}: {error.strerror} ({error.filename}).") from None
    whole, start = (sum(map(len, files.values())) / 1e6 for files in (site.files, packs))
    print(printable(f"Made {out} ({whole:.1f} MB, of which {start:.1f} MB before it starts)."))
    return out


def _our_icon(side: int) -> Image.Image:
    image = read_image(SHIPPED / "common" / "icon.png")
    return image.resize((side, side), Image.Resampling.NEAREST)


def _installed() -> list[str]:
    names = []
    for each in catalog.installed():
        if isinstance(each, catalog.Broken):
            raise UserError(f"The game {each.id!r} is broken: {each.problem}")
        names.append(each.game.id)
    if names:
        return names
    raise UserError("No game is installed. Give the path of one.")


def _choose(name: str, include: Sequence[str]) -> Chosen:
    source = Source(name)
    entry = load_game(source)
    return Chosen(entry, manifest_of(source, entry, include), source)


def _refuse_if_foreign(out: Path) -> None:
    is_ours = (out / HASHED).is_dir()
    if os.path.lexists(out) and not is_ours and (not out.is_dir() or any(out.iterdir())):
        raise UserError(
            f"{out} is already there, and is not an earlier page. Move it, or use --out FOLDER."
        )


def _make_packs(
    games: list[Chosen], title: str, picker: bool, site: Site, work: Path
) -> tuple[dict[str, bytes], bytes]:
    """The packs by name, and the script that unpacks them. Sounds go straight into the site."""
    manifests = [game.manifest for game in games]
    code = dict.fromkeys(file for manifest in manifests for file in manifest.code.values())
    needs = needs_of(code, {each.name for m in manifests for each in m.libraries})
    runtime.check_node()
    for manifest in manifests:
        print(manifest.report())
    pyodide, msgspec, xz = (
        runtime.unpacked(pin, work) for pin in (runtime.PYODIDE, runtime.MSGSPEC, runtime.XZ)
    )
    print("Building the page...", flush=True)
    for file in (msgspec / "msgspec").iterdir():
        if file.suffix in (".py", ".so"):
            needs.add_supplied(f"msgspec/{file.name}", file)
    needs.add_supplied(kernel.PLACE, kernel.BUILT)
    licences: dict[str, str] = {}
    if needs.physics:
        pymunk_files, licences = pymunk_for_page(work)
        for place, file in pymunk_files.items():
            needs.add_supplied(place, file)
    stdlib = standard_library(needs.standard, pyodide, work)
    (work / "stdlib.zip").write_bytes(stdlib)

    own = _own_files(manifests)
    files = own | {f"{LIBRARIES}/{place}": file for place, file in needs.files.items()}
    for folder in {folder for manifest in manifests for folder in manifest.shipped_assets}:
        for file in filter(Path.is_file, [SHIPPED / "__init__.py", *folder.rglob("*")]):
            files[f"{LIBRARIES}/{file.relative_to(SHIPPED.parent).as_posix()}"] = file
    contents, plan = _convert(dict(sorted(files.items())), site, work)
    plan |= {"picker": picker, "games": [_describe(game) for game in games]}
    plan["checksum"] = crc32(b"".join(contents[place] for place in own))
    contents[PLAN] = json.dumps(plan).encode()
    texts = [contents[place] for place in own if place not in plan["images"]]
    faces = dict.fromkeys(face_of(game.entry.view, game.entry.game) for game in games)
    contents[LETTERS] = assets.draw_letters(texts)
    contents[FONT_LETTERS] = assets.draw_font_letters(filter(None, faces), texts)
    contents[f"{LIBRARIES}/arcadekit/cli.py"] = _NO_LAUNCH
    contents |= {f"{LIBRARIES}/{p}": data for p, data in metadata_of(needs.libraries).items()}

    root = work / "root"
    for place, data in contents.items():
        (root / place[1:]).parent.mkdir(parents=True, exist_ok=True)
        (root / place[1:]).write_bytes(data)
    rehearsals = [
        Rehearsal(game.source, game.entry, game.manifest, work / f"runs-{number}")
        for number, game in enumerate(games)
    ]
    for warning in rehearse(rehearsals, pyodide, work, needs.physics):
        print(printable(f"Warning: {warning}"), file=sys.stderr)
    compiled = {f"/{f.relative_to(root).as_posix()}": f.read_bytes() for f in root.rglob("*.pyc")}
    # Of the others, only a game's source is still there.
    compiled |= {place: data for place, data in contents.items() if (root / place[1:]).exists()}

    site.files["LICENSES.txt"] = notices(title, manifests, needs.files.values(), licences).encode()
    engine = {f"/runtime/{name}": (pyodide / name).read_bytes() for name in _RUNTIME}
    packs = {
        "python": pack(engine, lasting=True),
        "library": pack({"/runtime/stdlib.zip": stdlib}, lasting=True),
        "game": pack(compiled),
    }
    return packs, (xz / "dist" / "package" / "xz-decompress.min.js").read_bytes()


def _own_files(manifests: list[Manifest]) -> dict[str, Path]:
    files: dict[str, Path] = {}
    for manifest in manifests:
        for place, file in manifest.files.items():
            other = files.setdefault(f"{GAME}/{place}", file)
            if other != file and place not in manifest.licences:
                raise UserError(
                    f"{other} and {file} cannot share a page. Build one game at a time."
                )
    return files


def _convert(
    files: dict[str, Path], site: Site, work: Path
) -> tuple[dict[str, bytes], dict[str, Any]]:
    """What Python finds in each file, and the images and sounds of the plan."""
    contents, images, sounds = {}, {}, {}
    for place, file in files.items():
        if file.suffix.lower() in IMAGE_TYPES:
            contents[place], images[place] = assets.convert_image(file)
        elif file.suffix.lower() in SOUND_TYPES:
            contents[place], sounds[place] = b"", file
        elif file.suffix.lower() in FONT_TYPES:
            contents[place] = b""
        else:
            contents[place] = file.read_bytes()
    downloads = {
        place: site.add("sound.ogg" if data.startswith(b"Ogg") else "sound.mp3", data)
        | {"seconds": seconds}
        for place, (data, seconds) in assets.convert_sounds(sounds, work).items()
    }
    return contents, {"images": images, "sounds": downloads}


def _describe(game: Chosen) -> dict[str, Any]:
    """What platforms/web/plan.py needs to load it."""
    manifest = game.manifest
    stem = Path(manifest.rules).stem
    is_aliased = sys.modules.get(stem) is sys.modules[manifest.module]
    return {
        "module": manifest.module,
        "alias": stem if is_aliased else None,
        "file": f"{GAME}/{manifest.rules}",
        "class": game.entry.game.__name__,
        "roots": [f"{GAME}/{root}".removesuffix("/.") for root in manifest.roots],
        "cwd": f"{GAME}/{manifest.cwd}",
    }
