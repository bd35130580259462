"""Finds games: installed ones by entry point, and others by the path of a file or folder."""

import sys
import tomllib
from collections.abc import Mapping
from dataclasses import dataclass
from importlib import import_module
from importlib.metadata import EntryPoint, entry_points
from importlib.util import find_spec, module_from_spec, spec_from_file_location
from pathlib import Path
from types import ModuleType
from typing import Any, TypeVar, get_args

from arcadekit.core.bots import Bot
from arcadekit.core.errors import UserError, did_you_mean
from arcadekit.core.game import Game
from arcadekit.core.pad import Button
from arcadekit.platforms.desktop.files import read_text
from arcadekit.view.view import View

GROUP = "arcadekit.games"
T = TypeVar("T")


@dataclass(frozen=True)
class Entry:
    """A game with its view and bot. `path` is set when it was not found by entry point."""

    game: type[Game]
    view: type[View[Any]] = View
    bot: type[Bot[Any]] | None = None
    path: Path | None = None


@dataclass(frozen=True)
class Broken:
    """An installed game that does not load."""

    id: str
    problem: str


def entry_for(
    game: type[Game], view: type[View[Any]] | None = None, path: Path | None = None
) -> Entry:
    """Looks for the view and bot in the game's module, then in view.py and bot.py beside it."""
    if not (isinstance(game, type) and issubclass(game, Game)):
        raise UserError(f"{game!r} is not a subclass of arcadekit.Game.")
    _check_declaration(game)
    return Entry(
        game, view or _partner(game, View, "view") or View, _partner(game, Bot, "bot"), path
    )


def installed() -> list[Entry | Broken]:
    """Every installed game: arcadekit's own first, then the others, each lot by name."""

    def order(point: EntryPoint) -> tuple[bool, str]:
        return (point.dist is None or point.dist.name != "arcadekit", point.name)

    return [_load(point) for point in sorted(entry_points(group=GROUP), key=order)]


def find(name: str) -> Entry:
    """The game at this path, or else the installed one with this id."""
    path = Path(name)
    if (path.is_file() and path.suffix.lower() == ".py") or (path.is_dir() and _holds_game(path)):
        return load_path(path)
    try:
        return find_installed(name)
    except UserError:
        if path.is_dir():
            raise UserError(
                f"{name} holds no game: no rules.py, and no pyproject.toml that names one."
            ) from None
        if path.suffix == ".py" or len(path.parts) > 1:
            raise UserError(f"{name}: there is no such Python file or folder.") from None
        raise


def find_installed(name: str) -> Entry:
    """An installed game by id. Never a path, so the name may come from a stranger's replay."""
    points = entry_points(group=GROUP)
    named = [point for point in points if point.name.lower() == name.lower()]
    # An entry point's name need not be its game's id.
    found = [_load(named[0])] if named else installed()
    for entry in found:
        if isinstance(entry, Broken) and named:
            raise UserError(f"The game {entry.id!r} is broken: {entry.problem}")
        if isinstance(entry, Entry) and (named or entry.game.id.lower() == name.lower()):
            return entry
    known = sorted(points.names)
    raise UserError(
        f"There is no game {name!r}.{did_you_mean(name, known)} "
        f"Installed: {', '.join(known) or 'none'}. For your own, give the path of its file."
    )


def load_path(path: Path) -> Entry:
    """Import the game in a Python file, a package or a project folder."""
    path = path.resolve()
    if path.is_dir() and (target := _declared_game(path)):
        _add_to_path(path / "src" if (path / "src").is_dir() else path)
        return entry_for(_game_of(EntryPoint("", target, GROUP).load()), path=path)
    module = _import_file(_rules_file(path) if path.is_dir() else path)
    return entry_for(_game_of(module), path=path)


def _check_declaration(game: type[Game]) -> None:
    size: Any = game.size
    is_pair = isinstance(size, tuple | list) and len(size) == 2
    needs = {
        "size must be a width and a height in whole pixels, such as (800, 600)": is_pair
        and all(isinstance(side, int) and side > 0 for side in size),
        "modes must map at least one name to a tuning": isinstance(game.modes, Mapping)
        and len(game.modes) > 0
        and all(isinstance(name, str) for name in game.modes),
        "a mode with players, difficulty or daily must be a frozen dataclass": isinstance(
            game.modes, Mapping
        )
        and not any(
            isinstance(tuning, dict) and tuning.keys() & {"players", "difficulty", "daily"}
            for tuning in game.modes.values()
        ),
        "controls must map buttons to texts": isinstance(game.controls, Mapping)
        and all(isinstance(b, Button) and isinstance(t, str) for b, t in game.controls.items()),
        "id and title must be texts": isinstance(game.id, str) and isinstance(game.title, str),
    }
    for need, met in needs.items():
        if not met:
            raise UserError(f"{game.__name__}: {need}.")


def _load(point: EntryPoint) -> Entry | Broken:
    try:
        return entry_for(_game_of(point.load()))
    except (Exception, SystemExit) as error:
        return Broken(point.name, f"{type(error).__name__}: {error}")


def _game_of(target: Any) -> type[Game]:
    if not isinstance(target, ModuleType):
        return target  # type: ignore[no-any-return]
    if games := _subclasses_in(target, Game):
        return games[-1]
    raise UserError(f"{target.__file__} has no subclass of arcadekit.Game.")


def _subclasses_in(module: ModuleType, base: type[T]) -> list[type[T]]:
    """Those that the module holds, the ones it defines itself last."""
    classes = [c for c in vars(module).values() if isinstance(c, type) and issubclass(c, base)]
    classes = [c for c in classes if not c.__module__.startswith("arcadekit.")]
    return sorted(classes, key=lambda c: c.__module__ == module.__name__)


def _partner(game: type[Game], base: type[T], sibling: str) -> type[T] | None:
    for ancestor in game.__mro__[: game.__mro__.index(Game)]:
        if (module := sys.modules.get(ancestor.__module__)) is None:
            continue
        found = [c for c in _subclasses_in(module, base) if _serves(c, game)]
        if not found and module.__package__ and find_spec(f"{module.__package__}.{sibling}"):
            beside = import_module(f"{module.__package__}.{sibling}")
            found = [c for c in _subclasses_in(beside, base) if _serves(c, game)]
        if found:
            return found[-1]
    return None


def _serves(partner: type, game: type[Game]) -> bool:
    """False for a `View[Other]` or a `Bot[Other]`."""
    named = [arg for base in getattr(partner, "__orig_bases__", ()) for arg in get_args(base)]
    games = {arg.__name__ for arg in named if isinstance(arg, type) and issubclass(arg, Game)}
    return not games or any(ancestor.__name__ in games for ancestor in game.__mro__)


def _holds_game(folder: Path) -> bool:
    return _declared_game(folder) is not None or _rules_file(folder).is_file()


def _rules_file(folder: Path) -> Path:
    choices = [folder / name for name in ("rules.py", "game.py", f"{folder.resolve().name}.py")]
    return next((file for file in choices if file.is_file()), choices[0])


def _declared_game(folder: Path) -> str | None:
    file = folder / "pyproject.toml"
    if not file.is_file():
        return None
    try:
        project = tomllib.loads(read_text(file)).get("project", {})
    except tomllib.TOMLDecodeError as error:
        raise UserError(f"{file}: {error}") from None
    return next(iter(project.get("entry-points", {}).get(GROUP, {}).values()), None)


def _import_file(file: Path) -> ModuleType:
    root = file.parent
    if (root / "__init__.py").exists() or file.name == "rules.py":
        root = root.parent
        while (root / "__init__.py").exists():
            root = root.parent
        # A package under a folder with no __init__.py may already be known by a longer name.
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
                # In a plain folder view.py says `from rules import`, and must get these classes.
                sys.modules[file.stem] = module
            return module
    # Under a name of its own, so that a game called random.py does not replace the real one.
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
