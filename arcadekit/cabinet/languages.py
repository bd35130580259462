"""Chooses the player's language, and loads it for each game."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from arcadekit.cabinet.saves.settings import Settings
from arcadekit.render.assets import Assets
from arcadekit.render.language import (
    ENGLISH,
    Catalogue,
    Language,
    catalogue_files,
    closest_first,
    language_code,
)


@dataclass
class Translations:
    """What a platform supplies for languages other than English."""

    preferred: Sequence[str]
    """The system's or the browser's languages, the most wanted first."""
    read: Callable[[Path], Catalogue | None]
    """The catalogue of a .po file, or None while it has yet to be downloaded."""
    name_of: Callable[[Path], str]
    """The language of a .po file, named in that language."""


class Languages:
    """A game is offered in the cabinet's languages and in its own, which are among its assets."""

    def __init__(
        self, translations: Translations | None, settings: Settings, tell: Callable[[str], object]
    ) -> None:
        self._translations, self._settings, self._tell = translations, settings, tell
        self._loaded: dict[tuple[Assets, str], Language] = {}
        self._told: set[str] = set()

    def offered(self, assets: Assets) -> dict[str, str]:
        """The name of each language, by its code."""
        names = {"en": "English"}
        if self._translations:
            for files in _files_of(assets):
                for code, file in files.items():
                    names.setdefault(code, self._translations.name_of(file))
        return dict(sorted(names.items()))

    def current(self, assets: Assets) -> Language:
        """The language of the setting, or else the first of the system's that is offered.

        It is ENGLISH itself while that language is still being downloaded.
        """
        if not self._translations:
            return ENGLISH
        key = (assets, self._settings.language)
        if key not in self._loaded:
            code = _first_offered(assets, (key[1], *self._translations.preferred))
            if not (language := self._load(assets, code, self._translations)):
                return ENGLISH
            self._loaded[key] = language
        return self._loaded[key]

    def _load(self, assets: Assets, code: str, translations: Translations) -> Language | None:
        by_folder = []
        for files in _files_of(assets):
            read = [translations.read(files[each]) for each in closest_first(code, files)]
            if None in read:
                return None
            by_folder.append([catalogue for catalogue in read if catalogue])
        *games, cabinets = by_folder
        own = [catalogue for folder in games for catalogue in folder]
        for catalogue in (*own, *cabinets):
            if catalogue.problem and catalogue.problem not in self._told:
                self._told.add(catalogue.problem)
                self._tell(catalogue.problem)
        return Language(code, own, cabinets)


def _first_offered(assets: Assets, wishes: Sequence[str]) -> str:
    offered = {"en", *(code for files in _files_of(assets) for code in files)}
    for wish in filter(None, map(language_code, wishes)):
        if close := closest_first(wish, offered):
            return close[0]
    return "en"


@lru_cache(maxsize=64)
def _files_of(assets: Assets) -> list[dict[str, Path]]:
    """For each folder of assets, its .po files by language. The cabinet's folder is the last."""
    return [
        {code: file for file in catalogue_files(folder) if (code := language_code(file.stem))}
        for folder in assets.folders
    ]
