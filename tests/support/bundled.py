"""The bundled games' modes, and what a release stored."""

from pathlib import Path

from arcadekit import catalog

ENTRIES = {name: catalog.find_installed(name) for name in ("snake", "flappy", "homewars")}
MODES = [(name, mode) for name, entry in ENTRIES.items() for mode in entry.game.modes]
RELEASES = Path(__file__).parents[1] / "releases"
GOLDEN = sorted(RELEASES.glob("*/replays/*.akreplay"))
