"""`arcadekit list` and `arcadekit scores`."""

import json
import sys
from collections.abc import Iterable, Sequence

from rich.box import SIMPLE_HEAD
from rich.console import Console
from rich.table import Table
from rich.text import Text

from arcadekit import catalog
from arcadekit.cabinet.saves.records import REPLAYS
from arcadekit.core.errors import printable
from arcadekit.platforms.desktop.folder import data_folder
from arcadekit.tools.stored_scores import stored_tables


def print_games(games: Sequence[catalog.Entry | catalog.Broken], as_json: bool) -> None:
    working = [entry.game for entry in games if isinstance(entry, catalog.Entry)]
    if as_json:
        print(json.dumps([{"id": g.id, "title": g.title, "modes": list(g.modes)} for g in working]))
    else:
        _print_table(
            ("Id", "Title", "Modes"), ((g.id, g.title, ", ".join(g.modes)) for g in working)
        )
    for entry in games:
        if isinstance(entry, catalog.Broken):
            print(printable(f"{entry.id} is broken: {entry.problem}"), file=sys.stderr)


def print_scores(name: str | None, as_json: bool) -> None:
    """Raises UserError if the database cannot be read just now."""
    folder = data_folder()
    listings = stored_tables(folder, name)
    if as_json:
        rows = [
            {"game": listing.game, **listing.table._asdict(), "rank": rank, "score": s.score}
            | {"initials": s.initials, "date": s.date, "aided": s.aided}
            | {"replay": str(folder / REPLAYS / s.replay)}
            | {s.ranking.kind: s.result.amount}
            | ({"outdated": True} if outdated else {})
            | ({"file": listing.file} if listing.file else {})
            for listing in listings
            for rank, (s, outdated) in enumerate(listing.rows, 1)
        ]
        print(json.dumps(rows))
        return
    for game, file, table, scores in listings:
        print(printable(f"{game}: {table}" + (f" ({file})" if file else "")))
        _print_table(
            ("Rank", "Score", "Initials", "Date", "Replay"),
            (
                ("old" if old else rank, f"{s.text}{'*' * s.aided}", s.initials, s.date, s.replay)
                for rank, (s, old) in enumerate(scores, 1)
            ),
        )
    key = "* marks a slowed or stepped run, and old one from before its game changed."
    print(printable(f"{key} Replays are in {folder / REPLAYS}") if listings else "No scores yet.")


def _print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    table = Table(box=SIMPLE_HEAD, show_edge=False)
    for heading in headings:
        table.add_column(heading, overflow="fold")
    for row in rows:
        table.add_row(*(Text(printable(str(cell))) for cell in row))
    Console(width=None if sys.stdout.isatty() else 200).print(table, "")
