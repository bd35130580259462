"""Which code and which Python a run was played under."""

import sys
from pathlib import Path
from weakref import WeakKeyDictionary
from zlib import crc32

from arcadekit.core.game import Game, source_files

PYTHON = f"Python {sys.version_info.major}.{sys.version_info.minor} on {sys.platform}"
_checksums: WeakKeyDictionary[type[Game], str] = WeakKeyDictionary()


def code_checksum(game: type[Game]) -> str:
    """Of the game's file or, in a package, of all the modules beside it."""
    if game not in _checksums:
        files: list[Path] = []
        for file in source_files(game):
            is_package = file.stem == "rules" or file.with_stem("__init__").exists()
            files += sorted(file.parent.glob(f"*{file.suffix}")) if is_package else [file]
        code = b"".join(file.read_bytes() for file in files if file.is_file())
        _checksums[game] = f"{crc32(b''.join(code.splitlines())):08x}" if code else ""
    return _checksums[game]
