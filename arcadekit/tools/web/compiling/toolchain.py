"""The compiler. It is fetched when first needed, checked against its hashes, and cached."""

import json
import shutil
import sys
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from tempfile import TemporaryDirectory, mkdtemp

from arcadekit.core.errors import UserError
from arcadekit.tools.web import runtime

HERE = Path(__file__).parent
OUR_HEADERS = HERE / "include"
TOOLS = HERE / "tools.txt"
# The headers are the same on every system. The package for Windows is the smallest, and has no
# symbolic links, so it unpacks anywhere.
PYTHON = "win-64/python-3.14.7-h53f6dd8_101_cp314.conda"
PYTHON_SHA256 = "6a23a13d3ec5c48903bb2ad19a29c4346598481c276400f9954c76742d7822a5"
# These are the features that Pyodide itself needs, so no browser is shut out by them.
_TARGET = """
    --target=wasm32-unknown-emscripten -mcpu=mvp
    -mmutable-globals -msign-ext -mbulk-memory -mnontrapping-fptoint
"""
# Python rounds after each multiplication and each addition, so the C must not fuse the two.
_CODE = """
    -O3 -DNDEBUG -fPIC -ffp-contract=off -fno-math-errno -fvisibility=hidden -fno-strict-overflow
"""
# Zig has no headers for Emscripten's C library. WASI's is made from the same one, musl.
_LIBRARY = "-D__wasi__ -nostdinc"
_ZIG_HEADERS = ("include", "libc/include/wasm-wasi-musl", "libc/include/generic-musl")
_LINKING = """
    -shared --experimental-pic --unresolved-symbols=import-dynamic -Bsymbolic --strip-all
"""
COMPILER_FLAGS = (_TARGET + _CODE + _LIBRARY).split()
LINKER_FLAGS = _LINKING.split()


def recipe() -> list[str]:
    """All that decides what the compiler makes of a given source."""
    texts = [file.read_text("utf-8") for file in (TOOLS, OUR_HEADERS / "pyconfig.h")]
    return [*texts, PYTHON_SHA256, *COMPILER_FLAGS, *LINKER_FLAGS]


def fetch_compiler() -> Path:
    """Its folder in the cache."""
    name = runtime.fingerprint(TOOLS.read_text("utf-8"), PYTHON_SHA256)
    folder = runtime.cache_folder() / "compiler" / name
    if folder.is_dir():
        return folder
    folder.parent.mkdir(parents=True, exist_ok=True)
    # It gets its name only when whole, so an interrupted download is never taken for it.
    partial = Path(mkdtemp(dir=folder.parent))
    try:
        _install_tools(partial)
        _fetch_python_headers(partial)
        # Another build may have fetched it meanwhile.
        if not folder.is_dir():
            partial.rename(folder)
    finally:
        shutil.rmtree(partial, ignore_errors=True)
    return folder


def compile_module(
    name: str,
    sources: Sequence[Path],
    flags: Sequence[str] = (),
    advance: Callable[[], None] = lambda: None,
) -> bytes:
    """An extension module that Pyodide can import. `advance` is called after each source."""
    compiler = fetch_compiler()
    zig = compiler / "ziglang" / "zig"
    headers = [f"-I{OUR_HEADERS}", f"-I{compiler / 'python'}"]
    headers += [f"-isystem{zig.parent / 'lib' / folder}" for folder in _ZIG_HEADERS]
    with TemporaryDirectory() as scratch:
        work = Path(scratch)

        def compile_one(source: Path) -> Path:
            compiled = work / f"{source.stem}.o"
            command = [zig, "clang", *COMPILER_FLAGS, *headers, *flags, "-c", source.name]
            runtime.run([*command, "-o", compiled], source.parent, f"{source} did not compile.")
            advance()
            return compiled

        with ThreadPoolExecutor() as pool:
            objects = list(pool.map(compile_one, sources))
        module = work / f"{name}.so"
        command = [zig, "wasm-ld", *LINKER_FLAGS, f"--export=PyInit_{name}", *objects]
        runtime.run([*command, "-o", module], work, f"{name} did not link.")
        _check_imports(module, work)
        return module.read_bytes()


def _install_tools(folder: Path) -> None:
    command = [*runtime.pip(), "install", "-q", "--require-hashes", "--only-binary", ":all:"]
    command += ["--no-compile", "--target", str(folder), "-r", str(TOOLS)]
    runtime.run(command, None, "The compiler could not be fetched. Is this computer online?")


def _fetch_python_headers(folder: Path) -> None:
    package = folder / "package"
    command = [sys.executable, "-I", HERE / "conda_package.py"]
    command += [folder, PYTHON, PYTHON_SHA256, package]
    runtime.run(command, None, "Python's headers could not be fetched. Is this computer online?")
    (package / "include" / "pyconfig.h").unlink()
    (package / "include").rename(folder / "python")
    shutil.rmtree(package)
    shutil.rmtree(folder / "rattler")


def _check_imports(module: Path, work: Path) -> None:
    """The linker accepts any unknown function, and the page would fail only on calling it."""
    pyodide = runtime.unpacked(runtime.PYODIDE, work)
    if missing := json.loads(runtime.run_node("missing_imports.mjs", pyodide, module)):
        raise UserError(f"{module.stem} uses what Pyodide does not have: {', '.join(missing)}.")
