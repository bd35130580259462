"""The kernel as WebAssembly. The built file is committed, so a maker needs no compiler.

scripts/compile-web-kernel runs this module, which remakes the file.
"""

from arcadekit.tools.source import FRAMEWORK
from arcadekit.tools.web import runtime
from arcadekit.tools.web.compiling import toolchain

BUILT = toolchain.HERE / "kernel.wasm"
PLACE = "arcadekit/core/kernel/_compiled.so"
"""Where a page has it, among the installed packages."""
_SOURCES = FRAMEWORK / "core" / "kernel" / "c"


def is_stale() -> bool:
    """Whether the C or the compiler has changed since the file was built."""
    return not BUILT.read_bytes().endswith(_stamp())


def remake() -> None:
    module = toolchain.compile_module("_compiled", sorted(_SOURCES.glob("*.c")))
    BUILT.write_bytes(module + _stamp())


def _stamp() -> bytes:
    """A custom section of WebAssembly, which loaders skip. Its name says what was compiled."""
    sources = [file.read_text("utf-8") for file in sorted(_SOURCES.glob("*.[ch]"))]
    name = f"sources {runtime.fingerprint(*sources, *toolchain.recipe())}".encode()
    custom_section = 0
    return bytes([custom_section, len(name) + 1, len(name)]) + name


if __name__ == "__main__":
    remake()
    print(f"Made {BUILT} ({BUILT.stat().st_size:,} bytes).")
