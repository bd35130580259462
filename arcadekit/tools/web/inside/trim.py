"""Runs under Pyodide. Compiles the standard modules in wanted.json, and all that they import."""

import dis
import json
import marshal
import re
from collections.abc import Iterator
from importlib.machinery import FrozenImporter
from importlib.util import MAGIC_NUMBER, resolve_name
from inspect import CO_OPTIMIZED
from pathlib import Path
from types import CodeType
from zipfile import ZipFile, ZipInfo

WORK = Path("/work")
STARTUP = ["_pyodide._future_helper", "_pyodide.docstring", "_pyodide.jsbind", "pyodide.code"]
STARTUP += ["pyodide.ffi", "encodings.aliases"]
IMPORTED_BY_C = ["_pylong", "copyreg", "decimal", "numbers", "uuid", "warnings"]
IMPORTED_BY_C += ["ctypes._layout"]
ENCODINGS = ["ascii", "cp437", "cp1252", "latin_1", "raw_unicode_escape", "unicode_escape"]
ENCODINGS += [f"utf_{kind}" for kind in ("8", "8_sig", "16", "16_be", "16_le", "32_be", "32_le")]
# Functions in the standard library import these for self-tests, consoles, servers and other
# systems. They are left out, unless a module imports them at its top level.
NOT_ON_DEMAND = """
    _pyrepl argparse asyncio bz2 code compression concurrent ctypes doctest email ftplib getopt
    getpass gzip http importlib.metadata importlib.readers importlib.resources logging lzma
    multiprocessing optparse pdb platform plistlib py_compile pydoc pyodide rlcompleter shutil
    socket ssl statistics subprocess sysconfig tarfile tempfile tracemalloc unittest urllib
    webbrowser zipfile
"""
# Python has a built-in version of each, and uses that one.
NEVER_USED = """
    _py_abc _pydatetime _pyio _threading_local importlib._bootstrap importlib._bootstrap_external
"""
UNUSED_HERE = {("hashlib", "logging"), ("uuid", "platform"), ("gettext", "locale")}
UNUSED_HERE |= {("urllib.parse", "ipaddress")}
"""Each is a module, and an import of its that other systems need, or that is asked for by name."""
# Work that these modules do in vain as a page starts. Each text is replaced by the one beside it.
SHORTCUTS = {
    # Only Android and Cygwin use it, and it brings in threading.
    "ctypes": [(b"import sysconfig as _sysconfig", b"")],
    # It would make up a docstring for each class that has none, by inspecting its signature.
    "dataclasses": [(b"if not getattr(cls, '__doc__'):", b"if False:")],
    # Only an IPv6 address needs it.
    "urllib.parse": [
        (b"import ipaddress", b""),
        (b"ip = ipaddress.", b"import ipaddress; ip = ipaddress."),
    ],
}
SELF_TEST = re.compile(rb"(?m)^if __name__ == .__main__.:.*\n(?:[ \t].*\n|\n)*")
# As it starts, Pyodide loads an event loop and a package installer, which a page has no use for.
# These replace them, with only the names that Pyodide reads.
STAND_INS = {
    "pyodide": "pass",
    # Starting makes almost no garbage, so collecting is wasted. The page turns it on again.
    "sitecustomize": "import gc; gc.disable()",
    "pyodide._package_loader": (
        "from pathlib import Path\n"
        "SITE_PACKAGES, DSO_DIR = Path('/lib/python3.14/site-packages'), Path('/lib')\n"
        "def init_loaded_packages(): pass"
    ),
}
NO_ASYNCIO = "def get_event_loop(): raise RuntimeError('A page has no event loop.')"


def imports_in(code: CodeType, package: str, later: bool = False) -> Iterator[tuple[str, bool]]:
    """Each module that it may import, and whether that waits until a function is called."""
    later = later or bool(code.co_flags & CO_OPTIMIZED)
    if dis.opmap["IMPORT_NAME"] in code.co_code[::2]:
        steps = [s for s in dis.get_instructions(code) if s.opname != "EXTENDED_ARG"]
        for level, names, step in zip(steps, steps[1:], steps[2:], strict=False):
            if step.opname == "IMPORT_NAME":
                module = resolve_name("." * level.argval + step.argval, package)
                yield module, later
                yield from ((f"{module}.{name}", later) for name in names.argval or ())
    for inner in code.co_consts:
        if isinstance(inner, CodeType):
            yield from imports_in(inner, package, later)


def is_followed(module: str, importer: str, later: bool) -> bool:
    top = module.partition(".")[0]
    if module in NEVER_USED.split() or (importer, top) in UNUSED_HERE:
        return False
    is_spare = {top, ".".join(module.split(".")[:2])} & {*NOT_ON_DEMAND.split()}
    return not later or not is_spare or importer.startswith(tuple(is_spare))


def shortened(module: str, source: bytes) -> bytes:
    for old, new in SHORTCUTS.get(module, ()):
        assert source.count(old) == 1, f"{module} has changed"
        source = source.replace(old, new)
    return SELF_TEST.sub(b"", source)


def main() -> None:
    stock = ZipFile("/lib/python314.zip")
    files = {
        name.removesuffix(".py").removesuffix("/__init__").replace("/", "."): name
        for name in stock.namelist()
        if name.endswith(".py")
    }
    files["sitecustomize"] = "sitecustomize.py"
    wanted = json.loads((WORK / "wanted.json").read_bytes())
    unread = [
        *wanted,
        *STAND_INS,
        *STARTUP,
        *IMPORTED_BY_C,
        *(f"encodings.{name}" for name in ENCODINGS),
    ]
    compiled: dict[str, CodeType] = {}
    while unread:
        name = unread.pop()
        if name in files and name not in compiled:
            source = STAND_INS.get(name) or shortened(name, stock.read(files[name]))
            compiled[name] = compile(source, files[name], "exec", dont_inherit=True, optimize=2)
            package = files[name].rpartition("/")[0].replace("/", ".")
            found = imports_in(compiled[name], package)
            unread += [module for module, later in found if is_followed(module, name, later)]
            unread.append(name.rpartition(".")[0])
    compiled.setdefault("asyncio", compile(NO_ASYNCIO, "asyncio", "exec"))
    with ZipFile(WORK / "stdlib.zip", "w") as trimmed:
        for name, code in sorted(compiled.items()):
            if not FrozenImporter.find_spec(name):
                bytecode = MAGIC_NUMBER + bytes(12) + marshal.dumps(code)
                trimmed.writestr(ZipInfo(f"{files[name]}c"), bytecode)


main()
