"""The arguments and options that several commands share."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option

from arcadekit.replay.header import MAX_SEED

GameName = Annotated[str, Argument(metavar="GAME", help="An id, or the path of a file or folder.")]
AnyGame = Annotated[
    str | None, Argument(metavar="[GAME]", help="Leave it out for a page of all installed games.")
]
Include = Annotated[
    list[str] | None, Option(metavar="PATH", help="Ship this file or folder too. Repeatable.")
]
Mode = Annotated[str | None, Option(help="One of the game's modes; see `arcadekit list`.")]
Seed = Annotated[
    int | None, Option(min=0, max=MAX_SEED, help="The same seed gives the same random numbers.")
]
Level = Annotated[Path | None, Option(metavar="FILE", help="Play your own level.")]
Difficulty = Annotated[str | None, Option(help="In a mode that has difficulties.")]
Players = Annotated[int | None, Option(help="How many people play.")]
Choices = Annotated[
    list[str] | None,
    Option("--set", metavar="FIELD=VALUE", help="Set a Choice of the mode. It may be repeated."),
]
ProgressFile = Annotated[Path | None, Option(metavar="FILE.json", help="Start from this progress.")]
RelayAddress = Annotated[str | None, Option(metavar="URL", help="The relay for online play.")]
Join = Annotated[str | None, Option(metavar="LINK_OR_CODE", help="Go straight into this room.")]
PageAddress = Annotated[
    str | None, Option(metavar="ADDRESS", help="The page's public address, for shared links.")
]
Fullscreen = Annotated[bool, Option("--fullscreen", help="Start in fullscreen.")]
Mute = Annotated[bool, Option("--mute", help="Play no sound.")]
LanguageCode = Annotated[
    str | None, Option(metavar="CODE", help="Such as es or pt_BR, in place of the system's.")
]
Json = Annotated[bool, Option("--json", help="Print JSON.")]
