"""pymunk for a page. No one publishes it for this Pyodide, so it is compiled once and cached."""

import sys
from collections.abc import Callable
from io import BytesIO
from pathlib import Path
from typing import NamedTuple
from zipfile import ZipFile

from rich.progress import BarColumn, Progress, TimeElapsedColumn

from arcadekit.tools.web import runtime
from arcadekit.tools.web.compiling import toolchain

PYMUNK = runtime.Pin(
    "pymunk==6.9.0",
    "765f7c561a859a1b565bc517a47cc3992d6258e860f9174c533033c218af63c3",
    is_source=True,
)
CFFI = runtime.Pin(
    "cffi==2.0.0",
    "44d1b5909021139fe36001ae048dbdde8214afa20200eda0f64c068cac5d5529",
    is_source=True,
)
# These build pymunk, or draw with libraries that a page lacks.
_LEFT_OUT = ["pymunk_extension_build", "matplotlib_util", "pygame_util"]
_LEFT_OUT += ["pyglet_util", "_pyglet15_util"]
_FLAGS = ["-w", "-include", str(toolchain.OUR_HEADERS / "emscripten_libc.h")]


class Library(NamedTuple):
    files: dict[str, Path]
    """By their place among the installed packages."""
    licences: dict[str, str]
    """The texts, by what they cover."""


def pymunk_for_page(work: Path) -> Library:
    """Its files are put in `work`, a build's own folder."""
    recipe = [Path(__file__), toolchain.HERE / "pymunk_bindings.py"]
    recipe += sorted(toolchain.OUR_HEADERS.glob("*.h"))
    texts = [file.read_text("utf-8") for file in recipe]
    name = f"{runtime.fingerprint(*texts, *toolchain.recipe())}-pymunk.zip"
    folder = work / "pymunk"
    with ZipFile(BytesIO(runtime.remembered(name, lambda: _build(work)))) as archive:
        archive.extractall(folder)
    site = folder / "site"
    files = sorted(filter(Path.is_file, site.rglob("*")))
    return Library(
        {file.relative_to(site).as_posix(): file for file in files},
        {file.name: file.read_text("utf-8") for file in sorted(folder.glob("licences/*"))},
    )


def _build(work: Path) -> bytes:
    """A zip with the folders `site` and `licences`."""
    print("This game uses physics. Compiling pymunk for the browser, this once...", flush=True)
    pymunk, cffi = runtime.unpacked(PYMUNK, work), runtime.unpacked(CFFI, work)
    engine = sorted(pymunk.glob("Chipmunk2D/src/*.c"))
    with Progress("{task.description}", BarColumn(), TimeElapsedColumn()) as progress:
        fetching = progress.add_task("Fetching a compiler (140 MB)", total=None)
        toolchain.fetch_compiler()
        progress.update(fetching, total=1, completed=1)
        # Besides the engine's sources, there are pymunk's bindings and cffi.
        compiling = progress.add_task("Compiling", total=len(engine) + 2)

        def advance() -> None:
            progress.advance(compiling)

        files = {
            "site/pymunk/_chipmunk.so": _compile_pymunk(pymunk, engine, advance),
            "site/_cffi_backend.so": _compile_cffi(cffi, advance),
        }
    for file in pymunk.glob("pymunk/*.py"):
        if file.stem not in _LEFT_OUT:
            files[f"site/pymunk/{file.name}"] = file.read_bytes()
    licences = {
        PYMUNK.wanted.replace("==", " "): pymunk / "LICENSE.txt",
        "Chipmunk2D": pymunk / "Chipmunk2D" / "LICENSE.txt",
        CFFI.wanted.replace("==", " "): cffi / "LICENSE",
    }
    files |= {f"licences/{name}": file.read_bytes() for name, file in licences.items()}
    with ZipFile(packed := BytesIO(), "w") as archive:
        for path, data in files.items():
            archive.writestr(path, data)
    return packed.getvalue()


def _compile_pymunk(source: Path, engine: list[Path], advance: Callable[[], None]) -> bytes:
    bindings = source / "bindings.c"
    command = [sys.executable, "-P", toolchain.HERE / "pymunk_bindings.py", bindings]
    runtime.run(command, source, "pymunk's bindings could not be written.")
    flags = [*_FLAGS, "-DCP_OVERRIDE_MESSAGE", f"-I{source / 'Chipmunk2D' / 'include'}"]
    # Its failed checks name their files, which must not give away the maker's folders.
    flags.append(f"-ffile-prefix-map={source}=pymunk")
    return toolchain.compile_module("_chipmunk", [bindings, *engine], flags, advance)


def _compile_cffi(source: Path, advance: Callable[[], None]) -> bytes:
    folder = source / "src" / "c"
    # Pyodide has libffi itself. Its ffi.h is alike everywhere, so one that cffi carries will do.
    flags = [*_FLAGS, f"-I{folder / 'libffi_arm64' / 'include'}"]
    flags += ["-DFFI_BUILDING=1", "-D_WASI_EMULATED_MMAN"]
    return toolchain.compile_module("_cffi_backend", [folder / "_cffi_backend.c"], flags, advance)
