"""Turns a text into the player's language, and finds the catalogues that it takes."""

import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import suppress
from functools import cache
from pathlib import Path
from typing import NamedTuple

from arcadekit.core.text import Capitalized, Text

FOLDER = "languages"
"""Inside a folder of assets, the folder that has a .po file for each language."""
_CODE = re.compile(r"([a-z]{2,3})(?:[-_]([a-z]{4}))?(?:[-_]([a-z]{2}|\d{3}))?", re.IGNORECASE)


@cache
def plural_chooser(rule: str) -> Callable[[int], int]:
    """The rule of a Plural-Forms header, read by a parser that accepts only arithmetic on n."""
    # A game in English starts sooner without this import.
    from gettext import c2py

    return c2py(rule)


class Catalogue(NamedTuple):
    """The usable translations of one .po file. Each has only the placeholders of its English."""

    messages: Mapping[str, Sequence[str]] = {}
    """By `message_key`, the translation, or its form for each kind of number."""
    plural_rule: str = "n != 1"
    problem: str = ""
    """The first mistake in the file, with its line. What had a mistake is left out."""

    def form_of(self, text: Text) -> str | None:
        forms = self.messages.get(message_key(text.english, text.context))
        if not forms or text.plural is None:
            return forms[0] if forms else None
        with suppress(ArithmeticError, IndexError, ValueError):
            return forms[plural_chooser(self.plural_rule)(abs(int(text.values["n"])))]
        return None


class Language:
    """The catalogues of one language: a game's own, and the cabinet's. `Language()` is English."""

    def __init__(
        self, code: str = "en", games: Sequence[Catalogue] = (), cabinets: Sequence[Catalogue] = ()
    ) -> None:
        self.code = code
        self._games = games
        self._all = [*games, *cabinets]

    def translate(self, words: str) -> str:
        """Words that a game shows. A plain string is looked for only in the game's catalogues.

        Otherwise the cabinet's would change the words of a quiz that nobody has translated.
        """
        if isinstance(words, Text):
            return self.render(words)
        for catalogue in self._games:
            if forms := catalogue.messages.get(words):
                return forms[0]
        return words

    def render(self, words: str) -> str:
        """A Text as a plain string in this language. A plain string stays as it is."""
        if not isinstance(words, Text):
            return words
        if not self._all:
            return words[:]
        if isinstance(words, Capitalized):
            return Capitalized(self.render(words.values["words"]))[:]
        values = {
            name: self.render(value) if isinstance(value, Text) else value
            for name, value in words.values.items()
        }
        for catalogue in self._all:
            if form := catalogue.form_of(words):
                # A catalogue may be older than the game, and name a value that is gone.
                with suppress(LookupError, ValueError):
                    return form.format_map(values) if values else form
        return Text(words.english, words.plural, **values)[:]


ENGLISH = Language()


def message_key(english: str, context: str | None = None) -> str:
    return f"{context}\x04{english}" if context else english


def language_code(name: str) -> str | None:
    """A language's code as gettext spells it, such as "pt_BR" for "pt-br". None if it is none."""
    if not (found := _CODE.fullmatch(name)):
        return None
    base, script, region = found.groups("")
    return "_".join(filter(None, (base.lower(), script.title(), region.upper())))


def closest_first(wanted: str, codes: Iterable[str]) -> list[str]:
    """The codes of the same language as `wanted`. For "pt_BR": "pt_BR", then "pt", then "pt_PT"."""
    parts = wanted.split("_")

    def distance(code: str) -> tuple[int, int, str]:
        own = code.split("_")
        return len(set(own) - set(parts)), -len(own), code

    return sorted((code for code in codes if code.split("_")[0] == parts[0]), key=distance)


def catalogue_files(assets_folder: Path) -> list[Path]:
    files = (assets_folder / FOLDER).glob("[!.]*")
    return sorted(file for file in files if file.suffix.lower() == ".po")
