"""Notices rules that use files, and keeps a game from changing any while it is checked."""

import builtins
import io
import os
import shutil
import sys
import tempfile
from pathlib import Path
from typing import Any

from arcadekit.tools.check.probe_context import ProbeContext, place_of

_WRITING = os.O_WRONLY | os.O_RDWR | os.O_CREAT | os.O_TRUNC
_READS = ("os.listdir", "os.scandir")
# Audit events, each with how many of its first arguments are paths that it changes.
_CHANGES = {
    **dict.fromkeys(("os.rename", "os.link", "os.symlink", "shutil.move"), 2),
    **dict.fromkeys(("os.remove", "os.rmdir", "os.mkdir", "os.truncate", "shutil.rmtree"), 1),
    **dict.fromkeys(("os.chmod", "os.chown", "os.utime", "sqlite3.connect"), 1),
}
_PROGRAMS = ("os.system", "os.exec", "os.spawn", "os.posix_spawn", "subprocess.Popen")
_WATCHED = frozenset(("open", *_READS, *_CHANGES, *_PROGRAMS))
_ON_READING = (
    "A run must not depend on files. Read it once at the top of the module, as in "
    "LEVEL = ak.TileMap.load(...). Keep what lasts between runs in an ak.Progress."
)
_ON_WRITING = (
    "Demos, replays and Continue run the rules too, and would each do it again. "
    "Keep what lasts between runs in an ak.Progress."
)


class Refused(PermissionError):
    """Raised at a change, such as deleting a file, that cannot be redirected to a copy."""


class FileGuard:
    """Guards the whole process. Its folder for temporary files must be one of its own."""

    def __init__(self, context: ProbeContext) -> None:
        self._context, self._real_open = context, io.open
        self._scratch = Path(tempfile.gettempdir()).resolve()
        self._copies: dict[Path, Path] = {}
        self._is_busy = False
        builtins.open = io.open = self._open
        sys.addaudithook(self._hear)

    def _open(self, file: Any, mode: str = "r", *args: Any, **options: Any) -> Any:
        """The game writes to a copy, and from then on reads that."""
        writes = not set(mode).isdisjoint("wax+")
        is_games = (writes or self._copies) and not self._is_busy and any(self._context.frames())
        path = self._outside(file) if is_games else None
        if path and (writes or path in self._copies):
            self._note(path.name, writes)
            file = self._copy_of(path)
        return self._real_open(file, mode, *args, **options)

    def _copy_of(self, path: Path) -> Path:
        if path not in self._copies:
            self._is_busy = True
            try:
                self._copies[path] = Path(tempfile.mkdtemp(), path.name)
                if path.is_file():
                    shutil.copyfile(path, self._copies[path])
            finally:
                self._is_busy = False
        return self._copies[path]

    def _hear(self, event: str, args: tuple[Any, ...]) -> None:
        if event not in _WATCHED or self._is_busy:
            return
        changes = bool(args[2] & _WRITING) if event == "open" else event not in _READS
        if not (changes or self._context.in_rules) or not any(self._context.frames()):
            return
        if event in _PROGRAMS:
            self._note("another program", True, "start")
            raise Refused("`arcadekit check` does not let a game start another program")
        for path in filter(None, map(self._outside, args[: _CHANGES.get(event, 1)])):
            if changes or path.suffix != ".py":
                self._note(path.name, changes, "write" if event == "open" else "change")
            if changes:
                raise Refused(f"`arcadekit check` does not let a game change {path}")

    def _outside(self, file: object) -> Path | None:
        """The file's path. None for a descriptor, a device or a temporary file."""
        if not isinstance(file, str | bytes | os.PathLike) or file in ("", ":memory:", os.devnull):
            return None
        name = os.fsdecode(file)
        path = Path(os.path.realpath(name))
        return None if name.startswith("/dev/") or path.is_relative_to(self._scratch) else path

    def _note(self, name: str, changes: bool, verb: str = "write") -> None:
        if self._context.in_rules and (frame := next(self._context.frames(), None)):
            what = f"the rules {verb if changes else 'read'} {name} during a run"
            advice = _ON_WRITING if changes else _ON_READING
            self._context.report("File use", what, place_of(frame), advice)
