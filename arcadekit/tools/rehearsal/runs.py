"""Records the runs that a build must play, and refuses a build that cannot play them."""

import json
import os
from pathlib import Path
from typing import Any

from arcadekit.catalog import Entry
from arcadekit.core.bots import Monkey
from arcadekit.core.errors import UserError, shell_line
from arcadekit.core.pad import TICKS_PER_SECOND
from arcadekit.match.crash import crashes
from arcadekit.match.match import Match
from arcadekit.match.setup import Setup
from arcadekit.platforms.desktop import media
from arcadekit.replay.replay import Replay
from arcadekit.tools.manifest import Manifest
from arcadekit.tools.manifest.gathering import files_read
from arcadekit.tools.rehearsal.playing import OUTCOME, partners_of, play
from arcadekit.tools.source import Source

SECONDS = 20
"""How long a game is played. Its modes share this time."""
LEAST_SECONDS_A_MODE = 3


class Rehearsal:
    """A run of each mode. Making one writes their replays to `folder`, for the build to play."""

    def __init__(self, source: Source, entry: Entry, manifest: Manifest, folder: Path) -> None:
        self._source, self.entry, self.manifest, self.folder = source, entry, manifest, folder
        with source.noting_data():
            self.replays = {mode: _record(entry, mode) for mode in entry.game.modes}
        folder.mkdir(parents=True)
        for number, replay in enumerate(self.replays.values()):
            (folder / f"{number}.akreplay").write_bytes(replay.to_bytes())

    def judge(self, compare: bool = True) -> dict[str, int]:
        """Read how the build played, and raise UserError if it failed or lacks a file.

        Returns the modes that played differently though nothing is missing, each with the tick at
        which that showed. Turn `compare` off where the build is known to round differently.
        """
        outcome = json.loads((self.folder / OUTCOME).read_bytes())
        differing: dict[str, int] = outcome["differing"] if compare else {}
        if "error" in outcome:
            mode = f" in the mode {outcome['mode']!r}" if "mode" in outcome else " as it starts"
            problem = f"The built game fails{mode}.\n{self._describe_error(outcome)}"
        elif lost := [n for n in partners_of(self.entry) if n not in outcome["partners"]]:
            problem = f"The built game lacks {' and '.join(lost)}."
        elif differing:
            problem = f"The built game plays differently in the mode {next(iter(differing))!r}."
        else:
            return {}
        if missing := self._used_but_left_out():
            raise UserError(f"{problem}\n{self._advice(missing)}")
        if "error" in outcome or lost:
            raise UserError(problem)
        return differing

    def _describe_error(self, outcome: dict[str, Any]) -> str:
        """The error and the game's innermost line, with the maker's paths for the build's."""
        manifest, game_folder = self.manifest, outcome["game_folder"]
        originals = {Path(game_folder, place): file for place, file in manifest.files.items()}
        lines = [(Path(os.path.normpath(file)), line) for file, line in outcome["lines"]]
        own_lines = [(originals[file], line) for file, line in lines if file in originals]
        error: str = outcome["error"].replace(game_folder, str(manifest.top))
        return "{}, line {}: {}".format(*own_lines[-1], error) if own_lines else error

    def _used_but_left_out(self) -> list[Path]:
        """Play the same runs from the maker's own files, and see which of those they use."""
        source, manifest = self._source, self.manifest
        sounds: set[Path] = set()
        try:
            with source.noting_data():
                for replay in self.replays.values():
                    play(self.entry, media, replay, sounds)
        except Exception:
            # It fails here too, so the cause is in the game and not in what was left out.
            return []
        used = {*files_read(source), *source.modules().values(), *map(Path.resolve, sounds)}
        used -= {file.resolve() for file in manifest.files.values()}
        # A link is listed by its own name, which is the one that the game opens.
        known = {file.resolve(): file for file in manifest.left_out}
        own = (file for file in used if file in known or file.is_relative_to(manifest.folder))
        return sorted(known.get(file, file) for file in own if file.is_file())

    def _advice(self, missing: list[Path]) -> str:
        folder, reasons = self.manifest.folder, self.manifest.left_out
        names = [Path(os.path.relpath(file, folder)).as_posix() for file in missing]
        options = shell_line(word for name in names for word in ("--include", name))
        lines = ["It uses files that were left out:"]
        for name, file in zip(names, missing, strict=True):
            lines.append(f"  {name}: {reasons[file]}" if file in reasons else f"  {name}")
        lines += [
            f"If players may have them, add {options}",
            f"or list them in {folder / 'pyproject.toml'}:",
            "  [tool.arcadekit]",
            f"  include = {json.dumps(names, ensure_ascii=False)}",
            "You can list a folder or a pattern too, to take in the files that are used later on.",
        ]
        return "\n".join(lines)


def _record(entry: Entry, mode: str) -> Replay:
    seconds = max(SECONDS // len(entry.game.modes), LEAST_SECONDS_A_MODE)
    ticks = entry.game.intro_ticks + seconds * TICKS_PER_SECOND
    replay = Setup.of(entry, mode, 0).begin()
    with crashes(entry, replay):
        match = Match(entry, replay)
        match.seat(bot=entry.bot or Monkey)
        while match.run.tick < ticks and not match.run.over:
            match.step()
        return replay.seal(match.run)
