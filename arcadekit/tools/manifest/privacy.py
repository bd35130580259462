"""Which files under a folder are private: hidden, git-ignored, or links to somewhere else."""

import os
import re
import stat
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from fnmatch import fnmatchcase
from functools import cache
from pathlib import Path
from typing import NamedTuple

OUTSIDE, LINKED = "outside the game's folder", "a link out of the game's folder"
HIDDEN, IGNORED = "hidden", "git-ignored"


class _Rule(NamedTuple):
    """A line of a .gitignore.

    The pathspec library is not used: unlike git, it lets `!a/` bring back ignored files in a/.
    """

    base: Path
    steps: tuple[str, ...]
    ignores: bool
    only_folders: bool

    def matches(self, path: Path) -> bool:
        parts = [_fold(part) for part in path.relative_to(self.base).parts]
        return _matches(self.steps, parts) and (not self.only_folders or path.is_dir())


class Privacy:
    """Reads git's files itself, so the answers are the same with no git and no repository."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        above = [folder, *folder.parents]
        self._top = next((each for each in above if (each / ".git").exists()), above[-1])
        self._rules = cache(self._read_rules)
        self._disregarded: set[_Rule] = set()
        # A rule that ignores the whole folder, as a .venv's does, would leave nothing to ship.
        for step in _steps(self._top, folder):
            while rule := self._ignoring(step):
                self._disregarded.add(rule)

    def reason(self, path: Path) -> str | None:
        """Why this is private, or None."""
        if not path.is_relative_to(self.folder):
            return OUTSIDE
        real = path.resolve()
        if not real.is_relative_to(self.folder.resolve()):
            return LINKED
        for each in {path, self.folder / real.relative_to(self.folder.resolve())}:
            if any(map(_is_hidden, _steps(self.folder, each))):
                return HIDDEN
            if any(map(self._ignoring, _steps(self.folder, each))):
                return IGNORED
        return None

    def _ignoring(self, path: Path) -> _Rule | None:
        """The rule that ignores this path, if any. The last rule that matches decides."""
        rules = (r for r in reversed(self._rules(path.parent)) if r not in self._disregarded)
        rule = next((rule for rule in rules if rule.matches(path)), None)
        return rule if rule and rule.ignores else None

    def _read_rules(self, folder: Path) -> list[_Rule]:
        files = [folder / ".gitignore"]
        if folder == self._top:
            files[:0] = [_personal_rules(), _git_folder(folder) / "info" / "exclude"]
        earlier = [] if folder == self._top else self._rules(folder.parent)
        return [*earlier, *(rule for file in files for rule in _rules_in(file, folder))]


def _steps(top: Path, path: Path) -> Iterator[Path]:
    for part in path.relative_to(top).parts:
        yield (top := top / part)


def _is_hidden(path: Path) -> bool:
    facts = path.lstat()
    on_windows = getattr(facts, "st_file_attributes", 0) & stat.FILE_ATTRIBUTE_HIDDEN
    on_macos = getattr(facts, "st_flags", 0) & stat.UF_HIDDEN
    return path.name.startswith(".") or bool(on_windows or on_macos)


def _fold(text: str) -> str:
    """Git ignores letter case on Windows and macOS, as their file systems do."""
    return text if sys.platform == "linux" else text.lower()


def _text(file: Path) -> str:
    with suppress(OSError):
        data = file.read_bytes()
        # Windows PowerShell's `echo name > .gitignore` writes UTF-16.
        is_wide = data.startswith((b"\xff\xfe", b"\xfe\xff"))
        return data.decode("utf-16" if is_wide else "utf-8-sig", "replace")
    return ""


def _rules_in(file: Path, base: Path) -> Iterator[_Rule]:
    for line in _text(file).splitlines():
        body = _fold(line.removeprefix("!")).replace("[^", "[!")
        body = re.sub(r"\\(.)", lambda m: m[1] if m[1] in "!^" else f"[{m[1]}]", body).rstrip()
        if body.strip("/") and not line.startswith("#"):
            anywhere = [] if "/" in body.rstrip("/") else ["**"]
            steps = (*anywhere, *body.strip("/").split("/"))
            yield _Rule(base, steps, not line.startswith("!"), body.endswith("/"))


def _matches(steps: Sequence[str], parts: Sequence[str]) -> bool:
    if not steps or not parts:
        return not steps and not parts
    if steps[0] == "**":
        return len(steps) == 1 or any(_matches(steps[1:], parts[n:]) for n in range(len(parts)))
    return fnmatchcase(parts[0], steps[0]) and _matches(steps[1:], parts[1:])


def _git_folder(top: Path) -> Path:
    """In a worktree or a submodule, .git is a file that holds the real folder's path."""
    folder = top / (_text(top / ".git").removeprefix("gitdir:").strip() or ".git")
    return folder / _text(folder / "commondir").strip()


def _personal_rules() -> Path:
    config = Path(os.environ.get("XDG_CONFIG_HOME") or Path.home() / ".config", "git")
    settings = f"{_text(config / 'config')}\n{_text(Path.home() / '.gitconfig')}"
    named = re.findall(r'(?im)^\s*excludesfile\s*=\s*"?(.*?)"?\s*$', settings)
    return Path(named[-1]).expanduser() if named else config / "ignore"
