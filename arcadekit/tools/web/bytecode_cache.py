"""Keeps the bytecode of arcadekit and of libraries between builds. Compiling it takes seconds."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from arcadekit.files import write_whole
from arcadekit.platforms.web.plan import LIBRARIES
from arcadekit.tools.web import runtime

_COMPILERS = ("rehearse.py", "python.mjs")


@contextmanager
def reusing_bytecode(root: Path) -> Iterator[None]:
    """Swap the sources under `root` for their known bytecode, and keep what the block compiles."""
    scripts = ((runtime.INSIDE / name).read_bytes() for name in _COMPILERS)
    compiler = runtime.fingerprint(runtime.PYODIDE.sha256, *scripts)
    missing: dict[Path, Path] = {}
    for source in list((root / LIBRARIES[1:]).rglob("*.py")):
        key = runtime.fingerprint(
            compiler, source.relative_to(root).as_posix(), source.read_bytes()
        )
        kept, compiled = runtime.cache_folder() / "bytecode" / key, source.with_suffix(".pyc")
        if kept.is_file():
            compiled.write_bytes(kept.read_bytes())
            source.unlink()
        else:
            missing[kept] = compiled
    yield
    for kept, compiled in missing.items():
        # A file with a syntax error has none.
        if compiled.is_file():
            write_whole(kept, compiled.read_bytes())
