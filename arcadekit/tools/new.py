"""`arcadekit new`: a folder with a small game in it."""

import json
import keyword
import re
import shutil
import sys
import unicodedata
from importlib.metadata import entry_points
from importlib.util import find_spec
from pathlib import Path
from string import Template
from zlib import crc32

from arcadekit import catalog
from arcadekit.core.errors import UserError, shell_line
from arcadekit.tools.installing import pip_install
from arcadekit.tools.shipping.examples import Example, example_named
from arcadekit.tools.shipping.vendoring import own_wheel
from arcadekit.tools.starter_assets import starter_assets

TEMPLATES = Path(__file__).parent / "templates"
LONGEST_ID = 40
# Folders that a project has or will have, which an import would find in place of the package.
_COMMON_FOLDERS = ("assets", "build", "dist", "docs", "src", "tests", "vendor", "venv")
_STARTER = {
    "game": "Rules",
    "about": "Fly with the arrow keys and grab the gems. Each one frees a mine, and every fifth\n"
    "charges you up to ram them.",
    "contents": "| `rules.py` | what happens: start here, with `MINE_SPEED` |\n"
    "| `view.py` | how it looks and sounds |\n"
    "| `bot.py` | the player of the title screen's demo |",
}


def new_project(name: str, example: str | None = None) -> None:
    folder = Path(name)
    title = folder.name
    if title.strip() in ("", ".."):
        raise UserError(f"{name!r} cannot be the name of a new folder.")
    if any(unicodedata.category(character) in ("Cc", "Cs") for character in title):
        raise UserError(f"{name!r} has a character in it that is not text.")
    _write(folder, _files(title, None if example is None else example_named(example)))
    # A name that starts with a dash would be taken for an option.
    path = shell_line([f"./{folder}" if name.startswith("-") else folder])
    print(
        f"Made {folder}. Next:\n"
        f"  arcadekit play {path}\n"
        f"  arcadekit dev {path}\n"
        f"To have it in the picker:\n"
        f"  {pip_install('-e', str(folder.resolve()))}"
    )


def _files(title: str, example: Example | None) -> dict[str, bytes]:
    words = _words(title)
    package = _free_package("_".join(words))
    game_id = _free_id("-".join(words))
    values = {
        "package": package,
        "id": game_id,
        # A JSON string is also a Python string and a TOML string.
        "title": json.dumps(title, ensure_ascii=False),
        "heading": re.sub(r"([\\`*_\[\]<>#&~|$])", r"\\\1", title),
    }
    values["wheel"], wheel = own_wheel()
    values |= _values_of(example) if example else _STARTER
    assets = example.assets() if example else starter_assets()
    files = {f"{package}/assets/{name}": data for name, data in assets.items()}
    files[f"vendor/{values['wheel']}"] = wheel
    if example:
        names = {"id": f'"{game_id}"', "title": values["title"]}
        files[f"{package}/rules.py"] = example.rules(names).encode()
    for kind in (TEMPLATES / "project", TEMPLATES / ("example" if example else "starter")):
        for template in kind.rglob("*.tmpl"):
            name = template.relative_to(kind).with_suffix("").as_posix()
            # Templates lack the dot of .gitignore and .github, as packaging skips hidden files.
            name = re.sub("^git", ".git", name).replace("package/", f"{package}/")
            text = template.read_text(encoding="utf-8")
            files[name] = Template(text).substitute(values).encode()
    if example:
        files |= {f"{package}/{name}": code for name, code in example.other_modules().items()}
    return files


def _values_of(example: Example) -> dict[str, str]:
    game, bot = example.game.name, example.bot
    holds = "the game's class" if example.is_package else "the whole game"
    return {
        "game": game,
        "bot": bot or "ak.Bot",
        "imported": ", ".join(sorted(filter(None, (game, bot)))),
        "about": f"Started from arcadekit's `{example.name}` example.",
        "contents": f"| `rules.py` | {holds}: start here |",
    }


def _words(title: str) -> list[str]:
    """The title in plain lower-case letters and digits."""
    letters = unicodedata.normalize("NFKD", title.casefold())
    letters = "".join(c for c in letters if not unicodedata.combining(c) and c not in "'’")
    words = re.findall("[a-z0-9]+", letters[:LONGEST_ID])
    # Two titles in other scripts can reduce to the same letters, and must not share scores.
    if (
        not words
        or len(letters) > LONGEST_ID
        or any(c.isalnum() and not c.isascii() for c in letters)
    ):
        return [*(words or ["game"]), f"{crc32(title.encode()):08x}"[:6]]
    return words


def _free_package(name: str) -> str:
    """A package name that no installed module already has."""
    name = f"game_{name}" if name[0].isdigit() else name
    while (
        keyword.iskeyword(name)
        or name in (*sys.stdlib_module_names, *sys.modules, *_COMMON_FOLDERS, "test")
        or find_spec(name)
    ):
        name += "_game"
    return name


def _free_id(name: str) -> str:
    """An id that no installed game has, since games with one id share their scores and art."""
    taken = {each.lower() for each in entry_points(group=catalog.GROUP).names}
    while name in taken:
        name = f"my-{name}"
    return name


def _write(folder: Path, files: dict[str, bytes]) -> None:
    try:
        folder.mkdir()
    except FileExistsError:
        raise UserError(f"{folder} is already there. Pick another name.") from None
    except FileNotFoundError:
        raise UserError(
            f"Cannot make {folder}: there is no folder {folder.parent}. "
            "A name cannot have a slash in it."
        ) from None
    except OSError as error:
        raise UserError(f"Cannot make the folder {folder} ({error.strerror}).") from None
    try:
        for name, data in files.items():
            (folder / name).parent.mkdir(parents=True, exist_ok=True)
            (folder / name).write_bytes(data)
    except BaseException as error:
        shutil.rmtree(folder, ignore_errors=True)
        if isinstance(error, OSError):
            raise UserError(f"Cannot write in {folder} ({error.strerror}).") from None
        raise
