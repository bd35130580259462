"""What a page takes from others. Each is fetched once, checked against its hash, and cached."""

import os
import shutil
import subprocess
import sys
import tarfile
import zipfile
from collections.abc import Callable, Sequence
from hashlib import sha256
from importlib.util import find_spec
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from platformdirs import user_cache_path

from arcadekit.core.errors import UserError
from arcadekit.files import write_whole
from arcadekit.tools.installing import pip_install

INSIDE = Path(__file__).parent / "inside"
OLDEST_NODE = 18
_GET_NODE = (
    f"Building a page needs Node {OLDEST_NODE} or later, with npm. Get it from nodejs.org, or:\n"
    "  Windows  winget install OpenJS.NodeJS.LTS\n"
    "  macOS    brew install node\n"
    "  Linux    sudo apt-get install nodejs npm"
)
_WHEEL = ["--only-binary", ":all:", "--python-version", "3.14"]
_WHEEL += ["--platform", "pyemscripten_2026_0_wasm32"]
_LOG_LINES = 12


class Pin(NamedTuple):
    """`wanted` is NAME@VERSION for npm, and NAME==VERSION for pip."""

    wanted: str
    sha256: str
    is_source: bool = False
    """Whether pip fetches the source package, and not the wheel for Pyodide."""


# WebAssembly's garbage collection crashes the tab on iOS 18.3 (WebKit bug 293113). Pyodide 314.0.7
# avoids it on iPhones, and 314.0.8 does not. Check that before changing the version.
PYODIDE = Pin("pyodide@314.0.7", "66b7949e5a0cba2250b586d7e368bf12fb482800748d182c4618254b685ffaa0")
MSGSPEC = Pin("msgspec==0.23.0", "1836f50ad87e7c56600b648a1b75c3bbcce62835cb1f489435fc5fee8d068831")
XZ = Pin("xz-decompress@0.2.3", "b590b7ea774bd82e812d74c572d6c9fcd4abef4da752c974e8d335439f63e69c")
VORBIS = Pin(
    "wasm-media-encoders@0.7.0", "1ffcadae8dd439253148dfc5e73dd1a0be89b61ba342886707d8b39123f26adc"
)
VORBIS_DECODER = Pin(
    "@wasm-audio-decoders/ogg-vorbis@0.1.20",
    "64c914f05c5dd46e7e54f36919447ba59968a7eb87beda7669fec33e2234fc8e",
)


def cache_folder() -> Path:
    chosen = os.environ.get("ARCADEKIT_CACHE")
    return Path(chosen).absolute() if chosen else user_cache_path("arcadekit", appauthor=False)


def fingerprint(*parts: bytes | str) -> str:
    hashes = (sha256(part.encode() if isinstance(part, str) else part).digest() for part in parts)
    return sha256(b"".join(hashes)).hexdigest()[:16]


def remembered(name: str, make: Callable[[], bytes]) -> bytes:
    """What `make` gave when it was first asked for this name, which holds a fingerprint."""
    file = cache_folder() / "made" / name
    if not file.is_file():
        write_whole(file, make())
    return file.read_bytes()


def unpacked(pin: Pin, work: Path) -> Path:
    """The package's files, in a build's own folder."""
    archive, folder = cache_folder() / "fetched" / pin.sha256, work / pin.sha256[:8]
    if not archive.is_file() or sha256(archive.read_bytes()).hexdigest() != pin.sha256:
        write_whole(archive, _fetch(pin))
    if "==" in pin.wanted and not pin.is_source:
        with zipfile.ZipFile(archive) as wheel:
            wheel.extractall(folder)
        return folder
    with tarfile.open(archive) as package:
        # The hash has vouched for it, and early Python 3.11 has no `filter`.
        package.extraction_filter = lambda member, _: member
        package.extractall(folder)
    (top,) = folder.iterdir()
    return top


def check_node() -> None:
    node = shutil.which("node")
    version = subprocess.run([node, "-v"], capture_output=True, text=True).stdout if node else ""
    major = version.strip("v").partition(".")[0]
    if not major.isdigit() or int(major) < OLDEST_NODE:
        raise UserError(_GET_NODE + (f"\nThis one is {version.strip()}." if version else ""))


def run_node(script: str, *arguments: object) -> str:
    return run(["node", INSIDE / script, *arguments], None, "Node failed.")


def pip() -> list[str]:
    """The start of a command for this Python's pip."""
    if not find_spec("pip"):
        raise UserError(f"Building a page needs pip. Install it with:\n  {pip_install('pip')}")
    return [sys.executable, "-m", "pip"]


def run(command: Sequence[object], folder: Path | None, failure: str, **environment: str) -> str:
    """What the command prints. If it fails, the error has its last lines and then `failure`."""
    result = subprocess.run(
        list(map(str, command)), cwd=folder, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT, encoding="utf-8", errors="replace", env=os.environ | environment,
    )  # fmt: skip
    if result.returncode:
        log = [line[:200] for line in result.stdout.splitlines()[-_LOG_LINES:]]
        raise UserError("\n".join([*log, failure]))
    return result.stdout


def _fetch(pin: Pin) -> bytes:
    print(f"Fetching {pin.wanted}, this once...", flush=True)
    with TemporaryDirectory() as scratch:
        downloads = Path(scratch, "downloads")
        downloads.mkdir()
        command = _download_command(pin, Path(scratch))
        failure = f"{pin.wanted} could not be fetched. Is this computer online?"
        # Without this, cffi's setup.py stops on a Windows that has no Visual C++.
        run(command, downloads, failure, DISTUTILS_USE_SDK="1")
        data = b"".join(file.read_bytes() for file in downloads.iterdir())
    if (found := sha256(data).hexdigest()) != pin.sha256:
        raise UserError(
            f"{pin.wanted} is not the file that it should be, and was not used. "
            f"Its SHA-256 is {found}, not {pin.sha256}."
        )
    return data


def _download_command(pin: Pin, scratch: Path) -> list[str]:
    if pin.is_source:
        # pip runs a source package's setup.py, so it must check the hash itself, beforehand.
        wanted = scratch / "requirements.txt"
        wanted.write_text(f"{pin.wanted} --hash=sha256:{pin.sha256}", encoding="utf-8")
        name = pin.wanted.partition("==")[0]
        return [*pip(), "download", "-q", "--no-deps", "--no-binary", name, "-r", str(wanted)]
    if "==" in pin.wanted:
        return [*pip(), "download", "-q", "--no-deps", *_WHEEL, pin.wanted]
    if npm := shutil.which("npm"):
        return [npm, "pack", "--loglevel=error", "--ignore-scripts", pin.wanted]
    raise UserError(_GET_NODE)
