"""A pack is many files as one download, which script/download.js opens.

It is compressed with xz. Unpacked, it starts with four bytes that give the length of its index.
The index is a JSON list of each file's path and size. The files follow in that order.
"""

import json
import lzma
from collections.abc import Mapping

from arcadekit.tools.web.runtime import fingerprint, remembered

_FILTERS = [{"id": lzma.FILTER_LZMA2, "preset": 6, "dict_size": 2**24, "pb": 0}]


def pack(files: Mapping[str, bytes], lasting: bool = False) -> bytes:
    """Pass `lasting` for a pack that is the same from build to build, to have it cached."""
    # Files of one kind compress better side by side.
    paths = sorted(files, key=lambda path: (path.rpartition(".")[2], path))
    index = json.dumps([(path, len(files[path])) for path in paths]).encode()
    data = b"".join([len(index).to_bytes(4, "little"), index, *map(files.__getitem__, paths)])

    def compress() -> bytes:
        return lzma.compress(data, check=lzma.CHECK_CRC32, filters=_FILTERS)

    return remembered(f"{fingerprint(data)}.pack", compress) if lasting else compress()
