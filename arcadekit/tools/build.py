"""`arcadekit build`: a folder that plays a game with no Python installed."""

import json
import os
import re
import shutil
import subprocess
import sys
from collections.abc import Sequence
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from traceback import format_exception_only, format_list

from typer import Exit

from arcadekit.catalog import Entry
from arcadekit.core.errors import UserError, printable
from arcadekit.render.assets import SHIPPED
from arcadekit.tools.installing import pip_install
from arcadekit.tools.manifest import Manifest, manifest_of
from arcadekit.tools.source import FRAMEWORK, Source

FREEZING = Path(__file__).parent / "freezing"
INNARDS = "_internal"
MARK = "arcadekit-build.json"
"""Tells the launcher where the game is, and a later build that the folder is ours."""
_LOG_LINES = 25


def build_game(name: str, out: Path | None, include: Sequence[str] = ()) -> None:
    source = Source(name)
    if not find_spec("PyInstaller"):
        command = pip_install("pyinstaller>=6")
        raise UserError(f"Building needs PyInstaller. Install it with:\n  {command}")
    entry = _load(source)
    program = re.sub(r"[^\w-]", "_", entry.game.id).strip("_-")[:60] or "game"
    out = out or Path("dist") / program
    manifest = manifest_of(source, entry, include)
    manifest.refuse_as_output(out)
    _refuse_if_foreign(out)
    print(manifest.report())
    print(printable(f"Building {entry.game.title}..."), flush=True)
    try:
        out.resolve().parent.mkdir(parents=True, exist_ok=True)
        # Beside `out`, so that the finished build moves in by renaming.
        with TemporaryDirectory(prefix=".arcadekit-", dir=out.resolve().parent) as staging:
            made = Path(staging) / "made"
            _freeze(manifest, program, made)
            _add_game(manifest, entry, made / INNARDS)
            executable = next(path for path in made.iterdir() if path.is_file())
            # This loads the game, and so shows a module or a file that was left behind.
            _run([str(executable), "--help"], Path(staging), "The built game does not start.")
            size = sum(p.lstat().st_size for p in made.rglob("*") if p.is_file())
            _move_in(made, out)
    except OSError as error:
        raise UserError(f"Cannot build in {out}: {error.strerror} ({error.filename}).") from None
    print(printable(f"Made {out} ({size / 2**20:.0f} MB). Start it with {out / executable.name}"))


def _load(source: Source) -> Entry:
    try:
        return source.load()
    except UserError:
        raise
    except Exception as error:
        lines = [*format_list(source.frames_of(error)), format_exception_only(error)[-1]]
        print(printable(f"The game does not load:\n{''.join(lines)}"), end="", file=sys.stderr)
        raise Exit(1) from None


def _refuse_if_foreign(out: Path) -> None:
    is_ours = (out / INNARDS / MARK).is_file()
    if os.path.lexists(out) and not is_ours and (not out.is_dir() or any(out.iterdir())):
        raise UserError(
            f"{out} is already there, and is not an earlier build. Move it, or use --out FOLDER."
        )


def _freeze(manifest: Manifest, program: str, made: Path) -> None:
    """Have PyInstaller make the launcher, with Python and the libraries."""
    with TemporaryDirectory() as work:
        plan = {
            "program": program,
            "libraries": sorted({each.name for each in manifest.imports}),
            "paths": [str(FRAMEWORK.parent), str(SHIPPED.parent)],
        }
        (Path(work) / "plan.json").write_text(json.dumps(plan), encoding="utf-8")
        for name in ("launcher.py", "game.spec"):
            shutil.copy(FREEZING / name, work)
        command = [sys.executable, "-m", "PyInstaller", "--log-level=WARN", "game.spec"]
        _run(command, Path(work), "PyInstaller failed.")
        shutil.move(Path(work) / "dist" / program, made)


def _run(command: list[str], folder: Path, failure: str) -> None:
    result = subprocess.run(
        command, cwd=folder, stdout=subprocess.PIPE, stderr=subprocess.STDOUT, text=True,
        errors="replace", env=os.environ | {"PYINSTALLER_CONFIG_DIR": str(folder / "cache")},
    )  # fmt: skip
    if result.returncode:
        log = result.stdout.splitlines()[-_LOG_LINES:]
        print(printable("\n".join([*log, failure])), file=sys.stderr)
        raise Exit(1)


def _add_game(manifest: Manifest, entry: Entry, innards: Path) -> None:
    """The game goes in as plain files, and is loaded the way that `arcadekit play` loads it."""
    manifest.copy_to(innards / "game")
    for folder in manifest.shipped_assets:
        shutil.copytree(folder, innards / SHIPPED.name / folder.name)
    mark = {
        "module": manifest.module,
        "file": f"game/{manifest.rules}",
        "game": entry.game.__name__,
        "roots": [f"game/{root}" for root in manifest.roots],
        "folder": f"game/{manifest.cwd}",
    }
    (innards / MARK).write_text(json.dumps(mark, indent=2), encoding="utf-8")


def _move_in(made: Path, out: Path) -> None:
    """Replace what an earlier build made, and leave whatever else has been put beside it."""
    _refuse_if_foreign(out)
    out.mkdir(exist_ok=True)
    for part in list(made.iterdir()):
        if os.path.lexists(out / part.name):
            (out / part.name).rename(made.parent / f"old {part.name}")
        part.rename(out / part.name)
