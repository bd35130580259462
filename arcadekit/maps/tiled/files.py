"""Opens Tiled's files. Whichever format one is in, it comes out in the shape of Tiled's JSON."""

import json
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from xml.etree.ElementTree import ParseError, fromstring

from arcadekit.core.errors import UserError
from arcadekit.maps.files import read_text
from arcadekit.maps.tiled.tmx import as_json
from arcadekit.maps.tiled.values import Node

MAX_OBJECTS = 100_000
MAX_ENTRIES = 500_000


def parse(text: str) -> Node:
    text = text.lstrip()
    if not text:
        raise UserError("it is empty.")
    is_xml = text.startswith("<")
    # Entries are counted before parsing, which takes seconds and gigabytes for millions of them.
    tags = text.count("<") - text.count("</") - text.count("<tile gid") - text.count("<tile/")
    if (tags if is_xml else text.count("{") + text.count("[")) > MAX_ENTRIES:
        raise UserError(
            f"a map has at most {MAX_OBJECTS:,} objects, and a file at most {MAX_ENTRIES:,} "
            "objects, properties and other entries in all."
        )
    if is_xml:
        if "<!ENTITY" in text:
            raise UserError("it defines XML entities, which Tiled's files do not.")
        return as_json(fromstring(text))
    if not isinstance(root := json.loads(text), dict):
        raise UserError("it is not one of Tiled's files.")
    return root


def beside(folder: Path, source: str) -> Path:
    return (folder / source.replace("\\", "/")).resolve()


@contextmanager
def opening(path: Path, role: str) -> Iterator[Node]:
    """Open a file that a map names. An error inside the `with` gets that file's name."""
    try:
        with blaming(path):
            yield parse(read_text(path))
    except UserError as error:
        raise UserError(f"its {role} cannot be loaded. {error}") from None


@contextmanager
def blaming(path: Path) -> Iterator[None]:
    """Turn what a bad file makes the reader raise into a message that names it."""
    try:
        yield
    except UserError as error:
        named = str(error).startswith(str(path))
        raise UserError(str(error) if named else f"{path}: {error}") from None
    except KeyError as error:
        raise UserError(f"{path}: {error} is missing. Open and save it in Tiled.") from None
    except (ParseError, json.JSONDecodeError) as error:
        language = "XML" if isinstance(error, ParseError) else "JSON"
        raise UserError(f"{path}: it is not valid {language}: {error}.") from None
    except (
        ArithmeticError, AttributeError, IndexError, OSError, RuntimeError, TypeError, ValueError,
        zlib.error,
    ) as error:  # fmt: skip
        raise UserError(
            f"{path}: it is damaged ({error!s:.100}). Save it again in Tiled."
        ) from None
