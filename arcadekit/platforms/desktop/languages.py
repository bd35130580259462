"""The system's languages, and what each language calls itself."""

import ctypes
import locale
import os
import re
import sys
from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path

from arcadekit.cabinet.languages import Translations
from arcadekit.catalog import Entry
from arcadekit.core.errors import UserError, printable
from arcadekit.render.assets import COMMON, assets_of
from arcadekit.render.language import Catalogue, catalogue_files, closest_first, language_code

_NAMES = {
    "af": "Afrikaans", "be": "Беларуская", "bg": "Български", "ca": "Català", "cs": "Čeština",
    "cy": "Cymraeg", "da": "Dansk", "de": "Deutsch", "el": "Ελληνικά", "en": "English",
    "eo": "Esperanto", "es": "Español", "et": "Eesti", "eu": "Euskara", "fi": "Suomi",
    "fr": "Français", "ga": "Gaeilge", "gl": "Galego", "hr": "Hrvatski", "hu": "Magyar",
    "id": "Indonesia", "is": "Íslenska", "it": "Italiano", "ja": "日本語", "ko": "한국어",
    "lt": "Lietuvių", "lv": "Latviešu", "ms": "Melayu", "nb": "Norsk", "nl": "Nederlands",
    "nn": "Nynorsk", "pl": "Polski", "pt": "Português", "ro": "Română", "ru": "Русский",
    "sk": "Slovenčina", "sl": "Slovenščina", "sr": "Српски", "sv": "Svenska", "sw": "Kiswahili",
    "tr": "Türkçe", "uk": "Українська", "vi": "Tiếng Việt", "zh": "中文",
}  # fmt: skip


def translations() -> Translations:
    return Translations(system_languages(), _read_and_report, language_name)


def offered_code(wanted: str, games: Iterable[Entry]) -> str:
    """The language that --language names. Raises UserError if none of these games is in it."""
    folders = [*COMMON.folders, *(each for game in games for each in assets_of(game.game).folders)]
    codes = (language_code(file.stem) for folder in folders for file in catalogue_files(folder))
    offered = sorted({"en", *filter(None, codes)})
    code = language_code(re.split("[.@]", wanted)[0])
    if not (code and closest_first(code, offered)):
        raise UserError(
            f"--language {wanted!r}: there is no such translation. "
            f"Choose from: {', '.join(offered)}."
        )
    return code


def system_languages() -> list[str]:
    """The most wanted first. gettext's variables count on every system, and come before its own."""
    for variable in ("LANGUAGE", "LC_ALL", "LC_MESSAGES", "LANG"):
        if value := os.environ.get(variable):
            # Such as "de_AT.UTF-8@euro", or for LANGUAGE a list: "ca:es".
            return [re.split("[.@]", name)[0] for name in value.split(":")]
    if sys.platform == "win32":
        return [locale.windows_locale.get(ctypes.windll.kernel32.GetUserDefaultUILanguage(), "")]
    if sys.platform == "darwin":
        import plistlib

        preferences = Path.home() / "Library" / "Preferences" / ".GlobalPreferences.plist"
        with suppress(OSError, ValueError, KeyError):
            return list(plistlib.loads(preferences.read_bytes())["AppleLanguages"])
    return []


def language_name(file: Path) -> str:
    """Such as "Português (BR)". A file can give the name itself, in its header."""
    from arcadekit.platforms.desktop.po_files import header_of

    base, *rest = (language_code(file.stem) or file.stem).split("_")
    name = _NAMES.get(base) or header_of(file).get("X-Language-Name") or base
    return f"{name} ({', '.join(rest)})" if rest else name


def _read_and_report(file: Path) -> Catalogue:
    from arcadekit.platforms.desktop.po_files import read_catalogue

    catalogue = read_catalogue(file)
    if catalogue.problem:
        print(printable(catalogue.problem), file=sys.stderr)
    return catalogue
