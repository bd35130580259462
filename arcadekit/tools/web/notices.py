"""The licences of everything in a page, as one text."""

import platform
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

import msgspec

from arcadekit.tools.manifest import Manifest
from arcadekit.tools.shipping.licences import licences_of
from arcadekit.tools.web.runtime import PYODIDE, VORBIS_DECODER, XZ

# These packages name their licences, but do not include the texts.
_STATED = {
    PYODIDE.wanted: "Mozilla Public License 2.0: https://mozilla.org/MPL/2.0/\n"
    "Its source, and the licences of the libraries built into it, are at "
    "https://github.com/pyodide/pyodide\n"
    "Its JavaScript and WebAssembly are unchanged. Only part of its Python is here, as bytecode.",
    XZ.wanted: "MIT License: https://opensource.org/license/mit\n"
    "It is based on xzwasm, (c) Steve Sanderson, MIT License. It contains xz-embedded by Lasse "
    "Collin and Igor Pavlov, public domain, and walloc, (c) 2020 Igalia, S.L., MIT License.",
    VORBIS_DECODER.wanted: "MIT License: https://opensource.org/license/mit\n"
    "(c) Ethan Halsall. It is the file whose name ends in vorbis-decoder.js, unchanged. Its source "
    "is at https://github.com/eshaz/wasm-audio-decoders\n"
    "It contains libvorbis and libogg, (c) Xiph.Org Foundation, BSD 3-Clause License: "
    "https://opensource.org/license/bsd-3-clause\n"
    "It also contains codec-parser, (c) Ethan Halsall, GNU Lesser General Public License 3.0 or "
    "later: https://www.gnu.org/licenses/lgpl-3.0.html\n"
    "The source of that is at https://github.com/eshaz/codec-parser",
}


def notices(
    title: str,
    manifests: Sequence[Manifest],
    libraries: Iterable[Path],
    compiled: Mapping[str, str],
) -> str:
    """`compiled` has the licence of each library that was compiled for the page."""
    files = {place: file for each in manifests for place, file in each.licences.items()}
    bundled = [*libraries, Path(msgspec.__file__)]
    text, _ = licences_of(replace(manifests[0], files=files), title, bundled, ())
    bar = text.partition("\n")[0]
    others = {**compiled, **_STATED}
    stated = "".join(f"{bar}\n{name}\n{bar}\n\n{terms}\n\n" for name, terms in others.items())
    # The page's Python is another version, under the same licence.
    return text.replace(f"\nPython {platform.python_version()}\n", "\nPython\n") + stated
