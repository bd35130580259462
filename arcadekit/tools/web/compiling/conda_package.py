"""python conda_package.py TOOLS PACKAGE SHA256 FOLDER

Fetches a package of conda-forge, checks its hash, and unpacks it. This is a program of its own
because conda's client is installed in the folder TOOLS, and not beside arcadekit.
"""

import asyncio
import sys
from hashlib import sha256
from pathlib import Path


def main(tools: str, package: str, expected: str, folder: str) -> None:
    sys.path.insert(0, tools)
    from rattler import Channel, Client, package_streaming  # type: ignore[import-not-found]

    address = Channel("conda-forge").base_url + package
    data = asyncio.run(package_streaming.download_bytes(Client(), address))
    if (found := sha256(data).hexdigest()) != expected:
        sys.exit(f"{package} was not used. Its SHA-256 is {found}, not {expected}.")
    archive = Path(tools, Path(package).name)
    archive.write_bytes(data)
    package_streaming.extract(archive, folder)
    archive.unlink()


if __name__ == "__main__":
    main(*sys.argv[1:])
