"""A page's translations: a small download for each language, and the words of the page itself."""

import json
import re
from collections import defaultdict
from collections.abc import Mapping
from pathlib import Path
from typing import Any

from arcadekit.core.errors import UserError
from arcadekit.platforms.desktop.languages import language_name
from arcadekit.platforms.desktop.po_files import read_catalogue
from arcadekit.render.language import FOLDER, closest_first, language_code
from arcadekit.tools.web.packs import pack
from arcadekit.tools.web.site import SCRIPT, Site

_MARKED_ELEMENT = re.compile(r'data-words[^>]*>([^<]+)<|aria-label="([^"$]+)"')
_STRING = r'"(?:[^"\\]|\\.)*"'


def is_language_file(file: Path) -> bool:
    """Whether it is a .po file, or one of those that tools make beside it."""
    return file.suffix.lower() in (".po", ".pot", ".mo") and file.parent.name == FOLDER


def is_catalogue(file: Path) -> bool:
    return file.suffix.lower() == ".po" and file.parent.name == FOLDER


def add_languages(files: Mapping[str, Path], site: Site) -> dict[str, Any]:
    """`files` are the .po files by place. Returns the plan's `catalogues` and `languages`."""
    catalogues = {}
    downloads: dict[str, dict[str, bytes]] = defaultdict(dict)
    for place, file in files.items():
        catalogue = read_catalogue(file)
        if catalogue.problem:
            raise UserError(catalogue.problem)
        # One download has all the variants of a language, since each stands in for the others.
        base = str(language_code(file.stem)).partition("_")[0]
        downloads[base][place] = json.dumps(catalogue, ensure_ascii=False).encode()
        catalogues[place] = (base, language_name(file))
    languages = {
        base: site.add(f"language-{base}.pack", pack(contents), is_optional=True)
        for base, contents in downloads.items()
    }
    return {"catalogues": catalogues, "languages": languages}


def script_words(*functions: str) -> list[str]:
    """The strings that the page's script hands to these functions.

    `translate` shows its string outside the game, so the words of index.html count as its own.
    """
    call = re.compile(rf"(?:{'|'.join(functions)})\(\s*({_STRING})")
    page = (SCRIPT / "index.html").read_text(encoding="utf-8")
    scripts = [page, *(file.read_text(encoding="utf-8") for file in sorted(SCRIPT.glob("*.js")))]
    words = [json.loads(string) for script in scripts for string in call.findall(script)]
    if "translate" in functions:
        words += [content or label for content, label in _MARKED_ELEMENT.findall(page)]
    return list(dict.fromkeys(words))


def words_in_page(files: Mapping[str, Path]) -> dict[str, Any]:
    """The translations that index.html holds itself, as it needs them when nothing downloads."""
    english = script_words("translate")
    by_code = defaultdict(list)
    # The games' places sort before the cabinet's, so that a game's own words come first.
    for _, file in sorted(files.items()):
        by_code[str(language_code(file.stem))].append(read_catalogue(file).messages)
    translations = {}
    for code in by_code:
        catalogues = [each for near in closest_first(code, by_code) for each in by_code[near]]
        found = [next((c[text][0] for c in catalogues if text in c), "") for text in english]
        translations[code] = found if any(found) else []
    return {"english": english, "translations": translations}


def letters_of(files: Mapping[str, Path]) -> bytes:
    """Every letter that these translations and the names of their languages have."""
    forms = (read_catalogue(file).messages.values() for file in files.values())
    texts = [text for each in forms for translation in each for text in translation]
    return "".join({*"".join([*texts, *map(language_name, files.values())])}).encode()
