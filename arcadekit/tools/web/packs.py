"""A pack is many files as one download, which script/download.js opens.

Inside its xz are the length of a JSON list in four bytes, that list of each file's path and
size, and then the files.
"""

import json
import lzma
from collections.abc import Mapping

from arcadekit.tools.web.runtime import fingerprint, remembered

_FILTERS = [{"id": lzma.FILTER_LZMA2, "preset": 6, "dict_size": 2**24, "pb": 0}]


def pack(files: Mapping[str, bytes], lasting: bool = False) -> bytes:
    """A `lasting` one is the same from build to build, and so is worth a place in the cache."""
    # Files of one kind compress better side by side.
    paths = sorted(files, key=lambda path: (path.rpartition(".")[2], path))
    index = json.dumps([(path, len(files[path])) for path in paths]).encode()
    data = b"".join([len(index).to_bytes(4, "little"), index, *map(files.__getitem__, paths)])

    def compress() -> bytes:
        return lzma.compress(data, check=lzma.CHECK_CRC32, filters=_FILTERS)

    return remembered(f"{fingerprint(data)}.pack", compress) if lasting else compress()
