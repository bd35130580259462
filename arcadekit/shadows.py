"""Advice for a file, such as random.py, that hides a module which arcadekit needs.

Importing this starts the watch. It uses only modules that Python has loaded by itself, since any
other may be the hidden one.
"""

# ruff: noqa: PTH100, PTH118, PTH119, PTH208
import atexit
import builtins
import os
import sys

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_LIBRARIES = {
    "PIL", "annotated_doc", "arcade", "attr", "attrs", "cffi",
    "click", "markdown_it", "mdurl", "miniaudio", "msgspec", "platformdirs", "pycparser", "pyglet",
    "pygments", "pymunk", "pytiled_parser", "rich", "shellingham", "typer", "typing_extensions",
}  # fmt: skip
_MODULES = _LIBRARIES | sys.stdlib_module_names


def watch(folder: str) -> None:
    """Exit with advice if a library ever imports one of this folder's files by mistake.

    A name that no library asks for, such as turtle.py, does no harm.
    """
    if not (hiding := _hiding(os.path.abspath(folder))):
        return
    plain_import = builtins.__import__

    def checked_import(
        name: str, globals: "Any" = None, locals: "Any" = None, fromlist: "Any" = (), level: int = 0
    ) -> "Any":
        wanted = name.partition(".")[0]
        if wanted in hiding and not level:
            importer = str((globals or {}).get("__name__")).partition(".")[0]
            if importer == "arcadekit" or (importer in _MODULES and importer not in hiding):
                _advise(wanted, hiding[wanted])
        return plain_import(name, globals, locals, fromlist, level)

    builtins.__import__ = checked_import


def _hiding(folder: str) -> dict[str, str]:
    """The folder's files and packages that are found in place of a library, by its name."""
    try:
        files = os.listdir(folder)
    except OSError:
        return {}
    # A folder that pip fills, or Python's own, holds the real ones.
    if any(file.endswith(".dist-info") or file == "encodings" for file in files):
        return {}
    hiding = {}
    for file in files:
        name, path = file.removesuffix(".py"), os.path.join(folder, file)
        if name in _MODULES and _is_found(name, path) and _is_elsewhere(name, folder):
            hiding[name] = path
    return hiding


def _is_found(name: str, path: str) -> bool:
    if name in sys.modules:
        origin = getattr(sys.modules[name], "__file__", None)
    else:
        specs = (finder.find_spec(name, None) for finder in sys.meta_path)
        origin = next((spec.origin for spec in specs if spec), None)
    return os.path.abspath(origin or "") in (path, os.path.join(path, "__init__.py"))


def _is_elsewhere(name: str, folder: str) -> bool:
    """False if the folder holds the library itself."""
    others = [place for place in sys.path if os.path.realpath(place) != os.path.realpath(folder)]
    files = (os.path.join(place, name + end) for place in others for end in ("", ".py"))
    return name in sys.stdlib_module_names or any(map(os.path.exists, files))


def _advise(name: str, path: str) -> None:
    if sys.stderr is None:
        raise SystemExit(2)
    shown = "".join(c if c.isprintable() else repr(c)[1:-1] for c in path)
    print(
        f"{shown} hides the module {name!r}, which arcadekit needs. "
        f"Rename it, for example to my_{os.path.basename(path)}.",
        file=sys.stderr,
        flush=True,
    )
    # pyglet imports more as Python exits, and would fail there again.
    atexit.register(setattr, sys, "stderr", None)
    raise SystemExit(2)


# A script's own folder comes first. A notebook's is the current one, and comes later.
if sys.platform != "emscripten" and not getattr(sys, "frozen", False):
    for _folder in dict.fromkeys([*sys.path[:1], *(place for place in sys.path if not place)]):
        watch(_folder)
