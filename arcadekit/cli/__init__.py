"""The `arcadekit` command, and `launch`. A user's mistake exits 2; a failed check exits 1.

A window with no options opens sooner because it skips the parser: `commands` and Typer are
imported only when there are words to parse.
"""

import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

from arcadekit import catalog
from arcadekit.cli.windows import open_picker, open_title
from arcadekit.core.errors import UserError, printable
from arcadekit.core.game import Game
from arcadekit.match.crash import Crash
from arcadekit.platforms.desktop.command_line import game_options
from arcadekit.platforms.desktop.folder import report
from arcadekit.platforms.desktop.terminal import protect_terminal
from arcadekit.replay.playback import NotVerified
from arcadekit.view.view import View


def launch(game: type[Game], view: type[View[Any]] | None = None) -> None:
    """Play a game in a window. It takes the options of `arcadekit play` from the command line."""

    def entry() -> catalog.Entry:
        source = getattr(sys.modules[game.__module__], "__file__", None)
        return catalog.entry_for(game, view, Path(source).resolve() if source else None)

    if words := game_options():
        from arcadekit.cli.commands import run_with_options

        _exit_by_outcome(lambda: run_with_options(game, entry, words))
    else:
        _exit_by_outcome(lambda: open_title(entry()))


def main() -> None:
    match sys.argv[1:]:
        case []:
            _exit_by_outcome(open_picker)
        case ["play", game] if not game.startswith("-"):
            _exit_by_outcome(lambda: open_title(catalog.find(game)))
        case _:
            from arcadekit.cli.commands import run_command

            _exit_by_outcome(run_command)


def _exit_by_outcome(command: Callable[[], object]) -> None:
    protect_terminal()
    try:
        command()
    except Crash as crash:
        report(crash)
        mistake = isinstance(crash.error, UserError) and not isinstance(crash.error, NotVerified)
        sys.exit(2 if mistake else 1)
    except UserError as error:
        print(printable(str(error)), file=sys.stderr)
        sys.exit(2)
    except KeyboardInterrupt:
        sys.exit(130)
    except SystemExit as outcome:
        # Typer exits even on success, but a program may have more to do after `launch`.
        if outcome.code:
            raise
