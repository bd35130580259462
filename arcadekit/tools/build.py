"""`arcadekit build`: a folder that plays a game with no Python installed."""

import json
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from traceback import format_exception_only, format_list

from typer import Exit

from arcadekit.catalog import Entry
from arcadekit.catalog.addresses import Addresses, addresses_of
from arcadekit.core.errors import UserError, printable, shell_line
from arcadekit.core.game import has_written_id
from arcadekit.platforms.desktop.po_files import problems_in_catalogues
from arcadekit.render.assets import SHIPPED, assets_of
from arcadekit.tools.installing import pip_install
from arcadekit.tools.manifest import Manifest, manifest_of
from arcadekit.tools.rehearsal.runs import Rehearsal
from arcadekit.tools.shipping.icon import icon_of
from arcadekit.tools.shipping.licences import licences_of
from arcadekit.tools.source import FRAMEWORK, Source

FREEZING = Path(__file__).parent / "freezing"
MARK = "arcadekit-build.json"
"""This file tells the launcher where the game is, and tells a later build what it may replace."""
LICENCES = "LICENSES.txt"
_LOG_LINES = 25


def build_game(
    name: str, out: Path | None, include: Sequence[str] = (), given: Addresses | None = None
) -> None:
    source = Source(name)
    if not find_spec("PyInstaller"):
        command = pip_install("pyinstaller>=6.16")
        raise UserError(f"Building needs PyInstaller. Install it with:\n  {command}")
    entry = load_game(source)
    for problem in problems_in_catalogues(assets_of(entry.game)):
        raise UserError(problem)
    addresses = addresses_of(entry, given or Addresses())
    program = re.sub(r"[^\w-]", "_", entry.game.id).strip("_-")[:60] or "game"
    out = out or Path("dist") / program
    manifest = manifest_of(source, entry, include)
    manifest.refuse_as_output(out)
    parts = _parts(program)
    _earlier_parts(out, parts)
    print(manifest.report())
    if not has_written_id(entry.game):
        print(
            f"{entry.game.__name__} has no id, so a player who moves its folder will not see their "
            f'scores. Write id = "{program}", or a rarer name, in the class.'
        )
    print(printable(f"Building {entry.game.title}..."), flush=True)
    try:
        out.resolve().parent.mkdir(parents=True, exist_ok=True)
        # This is on the same disk as `out`, so the finished build can be renamed into place.
        with TemporaryDirectory(prefix=".arcadekit-", dir=out.resolve().parent) as staging:
            made = Path(staging) / "made"
            _make(manifest, entry, program, made, addresses)
            executable = made / parts[0]
            if sys.platform == "darwin":
                executable /= f"Contents/MacOS/{program}"
            _rehearse(executable, Rehearsal(source, entry, manifest, Path(staging, "runs")))
            size = sum(p.lstat().st_size for p in made.rglob("*") if p.is_file())
            _move_in(made, out, parts)
    except OSError as error:
        raise UserError(f"Cannot build in {out}: {error.strerror} ({error.filename}).") from None
    start = shell_line(["open"] * (sys.platform == "darwin") + [out / parts[0]])
    print(printable(f"Made {out} ({size / 2**20:.0f} MB). Start it with {start}"))


def _rehearse(executable: Path, rehearsal: Rehearsal) -> None:
    """Have the executable play every mode. Non-determinism is left for `arcadekit check`."""
    command = [str(executable), "--rehearse", str(rehearsal.folder)]
    _run(command, rehearsal.folder, "The build does not start.")
    rehearsal.judge()


def load_game(source: Source) -> Entry:
    """Load the game. If that fails, print the game's own lines of the traceback and exit."""
    try:
        return source.load()
    except UserError:
        raise
    except Exception as error:
        lines = [*format_list(source.frames_of(error)), format_exception_only(error)[-1]]
        print(printable(f"The game does not load:\n{''.join(lines)}"), end="", file=sys.stderr)
        raise Exit(1) from None


def _parts(program: str) -> list[str]:
    """What a build puts in its folder, beginning with what the player opens."""
    if sys.platform == "darwin":
        return [f"{program}.app", LICENCES]
    return [program + ".exe" * (sys.platform == "win32"), "_internal", LICENCES]


def _earlier_parts(out: Path, parts: list[str]) -> list[Path]:
    """What an earlier build put in `out`. Raises UserError if something else is in the way."""
    if not os.path.lexists(out) or (out.is_dir() and not any(out.iterdir())):
        return []
    marks = [*out.glob(f"_internal/{MARK}"), *out.glob(f"*.app/Contents/Resources/{MARK}")]
    if not marks:
        raise UserError(
            f"{out} is already there, and is not an earlier build. Move it, or use --out FOLDER."
        )
    ours = [parts[0], "_internal"]
    with suppress(ValueError, KeyError):
        ours = json.loads(marks[0].read_bytes())["parts"]
    for part in parts:
        if part not in ours and os.path.lexists(out / part):
            raise UserError(f"{out / part} is in the way. Move it, or use --out FOLDER.")
    return [path for path in out.iterdir() if path.name in ours]


def _make(manifest: Manifest, entry: Entry, program: str, made: Path, addresses: Addresses) -> None:
    with TemporaryDirectory() as folder:
        work = Path(folder)
        _pack_game(manifest, entry, program, work / "payload", addresses)
        kind, side = ("icns", 1024) if sys.platform == "darwin" else ("ico", 256)
        icon_of(manifest, side).save(icon := work / f"icon.{kind}")
        plan = {
            "program": program,
            "title": entry.game.title,
            "icon": str(icon),
            "libraries": sorted(_libraries(manifest)),
            "is_online": addresses.relay is not None,
            "paths": [str(FRAMEWORK.parent), str(SHIPPED.parent)],
        }
        (work / "plan.json").write_text(json.dumps(plan), encoding="utf-8")
        for name in ("launcher.py", "game.spec"):
            shutil.copy(FREEZING / name, work)
        _freeze(work)
        if sys.platform == "darwin":
            made.mkdir()
            shutil.move(work / "dist" / f"{program}.app", made)
        else:
            shutil.move(work / "dist" / program, made)
        bundled = json.loads((work / "bundled.json").read_bytes())
    files, system = (map(Path, bundled[key]) for key in ("files", "system"))
    text, unknown = licences_of(manifest, entry.game.title, files, system)
    (made / LICENCES).write_text(text, encoding="utf-8")
    if unknown:
        print(printable(f"{LICENCES} lacks these, as none was found: {', '.join(unknown)}"))


def _libraries(manifest: Manifest) -> set[str]:
    has_webp = any(place.lower().endswith(".webp") for place in manifest.files)
    webp = ["PIL.WebPImagePlugin", "PIL._webp"] if has_webp else []
    return {*webp, *(each.name for each in manifest.imports)}


def _freeze(work: Path) -> None:
    """Have PyInstaller make the launcher, with Python and the libraries."""
    command = [sys.executable, "-m", "PyInstaller", "--log-level=WARN", "game.spec"]
    _run(command, work, "PyInstaller failed.")


def _run(command: list[str], folder: Path, failure: str) -> None:
    result = subprocess.run(
        command, cwd=folder, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT, text=True, errors="replace",
        env=os.environ | {"PYINSTALLER_CONFIG_DIR": str(folder / "cache")},
    )  # fmt: skip
    if result.returncode:
        log = result.stdout.splitlines()[-_LOG_LINES:]
        print(printable("\n".join([*log, failure])), file=sys.stderr)
        raise Exit(1)


def _pack_game(
    manifest: Manifest, entry: Entry, program: str, payload: Path, addresses: Addresses
) -> None:
    """The game goes in as plain files, and is loaded the way that `arcadekit play` loads it."""
    manifest.copy_to(payload / "game")
    # The game needs its working folder to exist, and PyInstaller drops empty folders.
    if not any((payload / "game" / manifest.cwd).iterdir()):
        (payload / "game" / manifest.cwd / "keep").touch()
    for folder in manifest.shipped_assets:
        shutil.copytree(folder, payload / SHIPPED.name / folder.name)
    for file in FRAMEWORK.rglob("*.json"):
        place = payload / file.relative_to(FRAMEWORK.parent)
        if not any(file.is_relative_to(FRAMEWORK / each) for each in ("tools", "platforms/web")):
            place.parent.mkdir(parents=True, exist_ok=True)
            shutil.copy(file, place)
    mark = {
        "program": program,
        "title": entry.game.title,
        "parts": _parts(program),
        "module": manifest.module,
        "file": f"game/{manifest.rules}",
        "game": entry.game.__name__,
        "roots": [f"game/{root}" for root in manifest.roots],
        "folder": f"game/{manifest.cwd}",
        "options": [f"--{name}={value}" for name, value in addresses._asdict().items() if value],
    }
    (payload / MARK).write_text(json.dumps(mark, indent=2), encoding="utf-8")


def _move_in(made: Path, out: Path, parts: list[str]) -> None:
    """Replace what an earlier build made, and leave whatever else has been put beside it."""
    for part in _earlier_parts(out, parts):
        part.rename(made.parent / f"old {part.name}")
    out.mkdir(exist_ok=True)
    for name in parts:
        (made / name).rename(out / name)
