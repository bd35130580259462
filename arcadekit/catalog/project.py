"""The folder that a game lives in, and what its pyproject.toml says."""

from pathlib import Path
from typing import Any

from arcadekit.catalog.loader import GROUP
from arcadekit.core.errors import UserError
from arcadekit.files import read_text


def package_of(file: Path) -> Path | None:
    """The outermost package that holds this file."""
    package = None
    for folder in file.parents:
        if not (folder / "__init__.py").is_file():
            break
        package = folder
    return package


def own_folder(given: Path, rules: Path) -> Path:
    """The project that declares the game, or else its package, or else the folder of its file."""
    home = package_of(rules) or rules.parent
    if given.is_dir() and home.is_relative_to(given) and given != home:
        return given
    for project in [home, *home.parents][: 3 if home.parent.name == "src" else 2]:
        points = settings_in(project).get("project", {}).get("entry-points", {})
        games = points.get(GROUP, {}).values()
        if any(str(game).startswith((f"{home.name}.", f"{home.name}:")) for game in games):
            return project
    return home


def settings_in(folder: Path) -> dict[str, Any]:
    file = folder / "pyproject.toml"
    if not file.is_file():
        return {}
    import tomllib

    try:
        return tomllib.loads(read_text(file))
    except tomllib.TOMLDecodeError as error:
        raise UserError(f"{file}: {error}") from None
