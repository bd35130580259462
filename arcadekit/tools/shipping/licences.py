"""One text with the licence of everything in a build."""

import csv
import json
import os
import platform
import re
import shutil
import subprocess
import sys
import sysconfig
from collections.abc import Iterable
from importlib.metadata import Distribution, distribution, distributions
from pathlib import Path

from arcadekit.tools.manifest import Manifest

_BAR = "=" * 79 + "\n"
_NOTICE = re.compile(r"(?i)licen[cs]e|copying|notice")
_LIBERATION = Path(__file__).with_name("liberation-licence.txt")
_PYTHON = Path(sysconfig.get_path("stdlib"))


def licences_of(
    manifest: Manifest, title: str, bundled: Iterable[Path], system: Iterable[Path]
) -> tuple[str, list[str]]:
    """Return the text, and the names of the parts for which no licence was found.

    `bundled` are the files taken from Python and its packages, and `system` the shared libraries.
    """
    files = {os.path.normpath(file) for file in bundled}
    texts = {f"{title}: {place}": _read(file) for place, file in manifest.licences.items()}
    ours = distribution("arcadekit")
    texts[_heading(ours)] = _licence_of(ours)
    choices = (_PYTHON / "LICENSE.txt", Path(sys.base_prefix, "LICENSE.txt"))
    python = "".join(_read(file) for file in choices if file.is_file())
    texts[f"Python {platform.python_version()}"] = python
    if any(Path(file).name.startswith("Liberation") for file in files):
        texts["The Liberation fonts"] = _read(_LIBERATION)
    owned: set[str] = set()
    for package in sorted(distributions(), key=_heading):
        # RECORD is read directly, because `package.files` is slow for large packages.
        rows = csv.reader((package.read_text("RECORD") or "").splitlines())
        site = str(package.locate_file(""))
        own = {os.path.normpath(f"{site}/{row[0]}") for row in rows if row}
        owned |= own
        if own & files:
            texts[_heading(package)] = _licence_of(package)
    for library in sorted(system):
        # Windows's Python lists the libraries that come with it in its own licence.
        is_pythons = library.name.startswith("libpython") or sys.platform == "win32"
        if os.path.normpath(library) not in owned and not is_pythons:
            texts[library.name] = _condas_licence(library) or _debians_licence(library)
    parts = (f"{_BAR}{name}\n{_BAR}\n{text.strip()}\n\n" for name, text in texts.items() if text)
    return "".join(parts), [name for name, text in texts.items() if not text]


def _heading(package: Distribution) -> str:
    return f"{package.name} {package.version}"


def _licence_of(package: Distribution) -> str:
    """Its licence files, or else what its metadata says."""
    files = [
        Path(str(file.locate()))
        for file in package.files or ()
        if file.parts[0].endswith(("-info", ".libs")) and _NOTICE.search("/".join(file.parts[1:]))
    ]
    about = package.metadata
    stated = about.get_all("License") or about.get_all("License-Expression") or []
    return "\n\n".join([_read(file) for file in files if file.is_file()] or stated)


def _condas_licence(library: Path) -> str:
    """The licence's text from conda's cache of packages, or else only its name."""
    for record in Path(sys.base_prefix, "conda-meta").glob("*.json"):
        about = json.loads(record.read_bytes())
        if f"lib/{library.name}" in about.get("files", ()):
            folder = Path(about.get("extracted_package_dir", record), "info", "licenses")
            texts = [_read(file) for file in sorted(folder.rglob("*")) if file.is_file()]
            return "\n\n".join(texts) or str(about.get("license", ""))
    return ""


def _debians_licence(library: Path) -> str:
    if not shutil.which("dpkg-query"):
        return ""
    # The same library may be known under /lib and /usr/lib.
    pattern = "*" + str(library).removeprefix("/usr")
    found = subprocess.run(["dpkg-query", "-S", pattern], capture_output=True, text=True).stdout
    file = Path("/usr/share/doc", found.partition(":")[0], "copyright")
    return _read(file) if found and file.is_file() else ""


def _read(file: Path) -> str:
    return file.read_text(encoding="utf-8-sig", errors="replace")
