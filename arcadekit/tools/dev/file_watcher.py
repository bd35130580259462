"""Notices when the maker saves a file. It watches on threads of its own."""

from contextlib import suppress
from importlib.util import cache_from_source
from pathlib import Path
from queue import SimpleQueue
from threading import Event, Thread

import watchfiles

from arcadekit.tools.source import ASSET_TYPES, is_clutter

_WATCHED_TYPES = (".py", ".toml", ".json", ".txt", *ASSET_TYPES)
# An editor that saves by renaming takes the file away for a moment.
_QUIET_MS = 60


class Watcher:
    """Watches folders and never single files, because many editors save by replacing the file."""

    def __init__(self) -> None:
        self._threads: dict[tuple[Path, bool], Thread] = {}
        self._files: set[Path] = set()
        self._saved: SimpleQueue[set[Path]] = SimpleQueue()
        self._stop = Event()

    def add_file(self, file: Path) -> None:
        """Watch this file whatever its type, and the game files beside it."""
        self._files.add(file)
        self.add_folder(file.parent, deep=False)

    def add_folder(self, folder: Path, deep: bool = True) -> None:
        """Once this returns, no save is missed."""
        covered = any(
            thread.is_alive()
            and (folder.is_relative_to(known) if all_of_it else known == folder and not deep)
            for (known, all_of_it), thread in self._threads.items()
        )
        if folder.is_dir() and not covered:
            ready = Event()
            thread = Thread(target=self._watch, args=(folder, deep, ready), daemon=True)
            self._threads[folder, deep] = thread
            thread.start()
            ready.wait()

    def saved(self) -> set[Path]:
        """The files that changed since the last call."""
        files: set[Path] = set()
        while not self._saved.empty():
            files |= self._saved.get()
        for file in files:
            # Python trusts a .pyc whose source has the same size and was saved in the same second.
            if file.suffix == ".py":
                with suppress(OSError):
                    Path(cache_from_source(str(file))).unlink()
        return files

    def close(self) -> None:
        self._stop.set()
        for thread in self._threads.values():
            thread.join()

    def _watch(self, folder: Path, deep: bool, ready: Event) -> None:
        def matters(_: object, name: str) -> bool:
            path = Path(name)
            if path in self._files:
                return True
            if not path.is_relative_to(folder) or is_clutter(path.relative_to(folder)):
                return False
            return path.suffix.lower() in _WATCHED_TYPES or path.name == "assets"

        try:
            # Where the system has no watches left to give, polling still works.
            for polling in (None, True):
                with suppress(OSError):
                    for changes in watchfiles.watch(
                        folder, watch_filter=matters, step=_QUIET_MS, stop_event=self._stop,
                        rust_timeout=_QUIET_MS, yield_on_timeout=True, recursive=deep,
                        ignore_permission_denied=True, force_polling=polling,
                    ):  # fmt: skip
                        ready.set()
                        if changes:
                            self._saved.put({Path(name) for _, name in changes})
                    return
        finally:
            ready.set()
