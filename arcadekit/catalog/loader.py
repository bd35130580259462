"""Imports the game in a file or a folder."""

import sys
from importlib import import_module
from importlib.util import find_spec, module_from_spec, spec_from_file_location
from pathlib import Path
from pkgutil import resolve_name
from types import ModuleType

from arcadekit.catalog.entry import Entry, entry_for, game_of
from arcadekit.core.errors import UserError
from arcadekit.files import read_text

GROUP = "arcadekit.games"


def is_game_path(path: Path) -> bool:
    if path.is_dir():
        return _declared_game(path) is not None or _rules_file(path).is_file()
    return path.is_file() and path.suffix.lower() == ".py"


def load_path(path: Path) -> Entry:
    """Import the game in a Python file, a package or a project folder."""
    path = path.resolve()
    if path.is_dir() and (target := _declared_game(path)):
        _add_to_path(path / "src" if (path / "src").is_dir() else path)
        return entry_for(game_of(resolve_name(target.replace(" ", ""))), path=path)
    module = import_file(_rules_file(path) if path.is_dir() else path)
    return entry_for(game_of(module), path=path)


def _rules_file(folder: Path) -> Path:
    choices = [folder / name for name in ("rules.py", "game.py", f"{folder.resolve().name}.py")]
    return next((file for file in choices if file.is_file()), choices[0])


def _declared_game(folder: Path) -> str | None:
    import tomllib

    file = folder / "pyproject.toml"
    if not file.is_file():
        return None
    try:
        project = tomllib.loads(read_text(file)).get("project", {})
    except tomllib.TOMLDecodeError as error:
        raise UserError(f"{file}: {error}") from None
    return next(iter(project.get("entry-points", {}).get(GROUP, {}).values()), None)


def import_file(file: Path) -> ModuleType:
    """Import it as part of its package if it has one, so that relative imports work."""
    root = file.parent
    if (root / "__init__.py").exists() or file.name == "rules.py":
        root = root.parent
        while (root / "__init__.py").exists():
            root = root.parent
        # games/snake must be imported as games.snake, though games/ has no __init__.py.
        if root not in map(Path, sys.path) and root.parent in map(Path, sys.path):
            root = root.parent
        _add_to_path(root, first=False)
        _add_to_path(file.parent, first=False)
        name = ".".join(file.relative_to(root).with_suffix("").parts).removesuffix(".__init__")
        try:
            spec = find_spec(name)
        except ModuleNotFoundError:
            spec = None
        if spec and spec.origin and Path(spec.origin).resolve() == file:
            module = import_module(name)
            if not (file.parent / "__init__.py").exists():
                # Outside a package, view.py says `from rules import`. It must get this same module.
                sys.modules[file.stem] = module
            return module
    # The module gets a made-up name, so that a game called random.py does not replace Python's.
    _add_to_path(file.parent, first=False)
    name = "arcadekit_game_" + "".join(c if c.isalnum() else "_" for c in file.stem)
    spec = spec_from_file_location(name, file)
    if spec is None or spec.loader is None:
        raise UserError(f"{file} is not a Python file.")
    sys.modules[name] = module = module_from_spec(spec)
    spec.loader.exec_module(module)
    return module


def _add_to_path(folder: Path, first: bool = True) -> None:
    if str(folder) not in sys.path:
        sys.path.insert(0 if first else len(sys.path), str(folder))
