"""A page's catalogues. A language is downloaded when it is first wanted."""

import json
from pathlib import Path

from arcadekit.platforms.web.host import Host
from arcadekit.platforms.web.plan import known_as, plan
from arcadekit.render.language import Catalogue


class PageCatalogues:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._may_download = False
        self._answered: dict[str, bool] = {}
        """For each language that has been asked for, whether it has come or failed."""
        self._arrived: dict[str, Catalogue] = {}

    @property
    def is_expecting(self) -> bool:
        return not (self._may_download and all(self._answered.values()))

    def allow_downloads(self) -> None:
        """Call it once the settings are read. They may name another language than the browser."""
        self._may_download = True

    def read(self, file: Path) -> Catalogue | None:
        place = known_as(file)
        language, _ = plan()["catalogues"][place]
        if self._may_download and language not in self._answered:
            self._answered[language] = False
            self._host.fetch_language(language)
        return self._arrived.get(place)

    def name_of(self, file: Path) -> str:
        return str(plan()["catalogues"][known_as(file)][1])

    def take(self, language: str, files: list[tuple[str, str]]) -> None:
        """Each file's place and its JSON. There are none if the download has failed for now."""
        self._answered[language] = True
        self._arrived |= {place: Catalogue(*json.loads(text)) for place, text in files}
