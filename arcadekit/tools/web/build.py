"""`arcadekit build --web`: a folder of static files that plays a game in a browser."""

import json
import os
import re
import sys
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from textwrap import shorten
from typing import Any, NamedTuple
from urllib.parse import urlsplit
from zlib import crc32

from PIL import Image

from arcadekit import catalog
from arcadekit.catalog.addresses import Addresses, addresses_of
from arcadekit.core.errors import UserError, printable
from arcadekit.core.game import has_written_id
from arcadekit.platforms.desktop import media
from arcadekit.platforms.web.plan import FONT_LETTERS, GAME, LETTERS, LIBRARIES, PLAN
from arcadekit.render.assets import FONT_TYPES, IMAGE_TYPES, SHIPPED, SOUND_TYPES
from arcadekit.render.custom_fonts import face_of
from arcadekit.tools.build import load_game
from arcadekit.tools.manifest import Manifest, manifest_of
from arcadekit.tools.rehearsal.runs import Rehearsal
from arcadekit.tools.shipping.icon import icon_of
from arcadekit.tools.source import Source
from arcadekit.tools.web import assets, languages, runtime
from arcadekit.tools.web.compiling import kernel
from arcadekit.tools.web.compiling.pymunk import pymunk_for_page
from arcadekit.tools.web.imports import metadata_of, needs_of
from arcadekit.tools.web.notices import notices
from arcadekit.tools.web.packs import pack
from arcadekit.tools.web.publishing import (
    Publishing,
    preview_picture,
    public_address,
    write_zip,
    zip_beside,
)
from arcadekit.tools.web.rehearsal import rehearse, standard_library
from arcadekit.tools.web.site import HASHED, About, Site

_RUNTIME = ("pyodide.mjs", "pyodide.asm.mjs", "pyodide.asm.wasm")
_DESCRIPTION_LENGTH = 200
_NO_LAUNCH = b"def launch(*_, **__): pass"
"""Stands for arcadekit.cli, which a game may import. The page launches the game itself."""


class Chosen(NamedTuple):
    entry: catalog.Entry
    manifest: Manifest
    source: Source


def build_page(
    name: str | None,
    out: Path | None,
    include: Sequence[str] = (),
    publishing: Publishing | None = None,
) -> Path:
    """With no name, the page has the picker and every installed game."""
    publishing = publishing or Publishing()
    games = [_choose(each, include) for each in ([name] if name else _installed())]
    addresses = [addresses_of(each.entry, Addresses(publishing.relay)) for each in games]
    relays = [_relay_for(each, publishing) for each in addresses]
    if name and not publishing.own_relay_port:
        publishing = replace(publishing, url=publishing.url or addresses[0].url)
    about = _about_game(games[0], publishing) if name else _about_picker(games, publishing)
    stem = re.sub(r"[^\w-]", "_", about.id).strip("_-")[:60] or "game"
    out = out or Path("dist") / f"{stem}-web"
    for game in games:
        game.manifest.refuse_as_output(out)
    _refuse_if_foreign(out)
    zip_file = zip_beside(out) if publishing.as_zip else None
    try:
        with TemporaryDirectory() as work:
            site = Site()
            packs = _make_packs(games, relays, about.title, name is None, site, Path(work))
            site.finish(about, packs, Path(work))
        site.write(out)
    except OSError as error:
        raise UserError(f"Cannot build in {out}: {error.strerror} ({error.filename}).") from None
    whole, start = (sum(map(len, files.values())) / 1e6 for files in (site.files, packs))
    print(printable(f"Made {out} ({whole:.1f} MB, of which {start:.1f} MB before it starts)."))
    if zip_file:
        write_zip(site, zip_file)
        print(printable(f"Made {zip_file}. Upload it to itch.io as an HTML game."))
    if about.saves_by == "folder":
        print(
            f"{games[0].entry.game.__name__} has no id of its own, so players lose their saves "
            "whenever the page moves, as it does at each upload to itch.io. To keep them, add a "
            'line to the class, with an id that no other game has:\n  id = "yourname-yourgame"'
        )
    return out


def _relay_for(addresses: Addresses, publishing: Publishing) -> str | None:
    if publishing.own_relay_port:
        return f"ws://{{host}}:{publishing.own_relay_port}"
    relay = urlsplit(addresses.relay or "")
    if relay.scheme == "ws" and relay.hostname not in ("localhost", "127.0.0.1", "::1"):
        print(
            "Warning: a page that is served over HTTPS can reach only a wss:// relay.",
            file=sys.stderr,
        )
    return addresses.relay


def _about_game(chosen: Chosen, publishing: Publishing) -> About:
    game = chosen.entry.game
    icon = partial(icon_of, chosen.manifest)
    how_to_play = shorten(game.how_to_play, _DESCRIPTION_LENGTH, placeholder="...")
    return About(
        id=game.id,
        title=game.title,
        description=publishing.description or how_to_play or f"Play {game.title} in your browser.",
        saves_by="id" if has_written_id(game) else "folder",
        address=publishing.url and public_address(publishing.url),
        icon=icon,
        preview=preview_picture(publishing.preview, icon),
    )


def _about_picker(games: list[Chosen], publishing: Publishing) -> About:
    titles = ", ".join(game.entry.game.title for game in games)
    return About(
        id="arcadekit",
        title="arcadekit",
        description=publishing.description or f"Play in your browser: {titles}.",
        saves_by="picker",
        address=publishing.url and public_address(publishing.url),
        icon=_our_icon,
        preview=preview_picture(publishing.preview, _our_icon),
    )


def _our_icon(side: int) -> Image.Image:
    image = media.read_image(SHIPPED / "common" / "icon.png")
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
    games: list[Chosen], relays: list[str | None], title: str, picker: bool, site: Site, work: Path
) -> dict[str, bytes]:
    """Returns the packs by name. Sounds go straight into the site."""
    manifests = [game.manifest for game in games]
    code = dict.fromkeys(file for manifest in manifests for file in manifest.code.values())
    libraries = {each.name for manifest in manifests for each in manifest.libraries}
    needs = needs_of(code, libraries, online=any(relays))
    runtime.check_node()
    for manifest in manifests:
        print(manifest.report())
    pyodide = runtime.unpacked(runtime.PYODIDE, work)
    msgspec = runtime.unpacked(runtime.MSGSPEC, work)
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
    catalogues = {place: file for place, file in files.items() if languages.is_catalogue(file)}
    plan |= languages.add_languages(catalogues, site)
    site.words = languages.words_in_page(catalogues)
    plan |= {"picker": picker, "games": [_describe(game) for game in games]}
    plan["relays"] = relays
    plan["checksum"] = crc32(b"".join(contents[place] for place in own))
    contents[PLAN] = json.dumps(plan).encode()
    texts = [contents[place] for place in own if place not in plan["images"]]
    texts.append(languages.letters_of(catalogues))
    faces = dict.fromkeys(face_of(game.entry.view, game.entry.game, media) for game in games)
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
    # The rehearsal has deleted the sources that it compiled, except for the games' own.
    compiled |= {place: data for place, data in contents.items() if (root / place[1:]).exists()}

    site.files["LICENSES.txt"] = notices(title, manifests, needs.files.values(), licences).encode()
    engine = {f"/runtime/{name}": (pyodide / name).read_bytes() for name in _RUNTIME}
    return {
        "python": pack(engine, lasting=True),
        "library": pack({"/runtime/stdlib.zip": stdlib}, lasting=True),
        "game": pack(compiled),
    }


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
    """Returns each file's content as Python will see it, and the plan's images and sounds."""
    contents, images, sounds = {}, {}, {}
    for place, file in files.items():
        if file.suffix.lower() in IMAGE_TYPES:
            contents[place], images[place] = assets.convert_image(file)
        elif file.suffix.lower() in SOUND_TYPES:
            contents[place], sounds[place] = b"", file
        elif file.suffix.lower() in FONT_TYPES or languages.is_language_file(file):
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
