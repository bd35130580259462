"""`arcadekit list` and `arcadekit scores`."""

import json
import sys
from collections.abc import Iterable, Sequence
from contextlib import closing

from rich.box import SIMPLE_HEAD
from rich.console import Console
from rich.table import Table
from rich.text import Text

from arcadekit import catalog
from arcadekit.cabinet.saves import Saves
from arcadekit.core.errors import printable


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


def print_scores(game: str | None, as_json: bool) -> None:
    with closing(Saves()) as saves:
        # Scores outlive the game that set them.
        if game is not None and not saves.tables(game):
            game = catalog.find(game).game.id
        tables = {table: saves.top(table) for table in saves.tables(game)}
    for notice in saves.notices:
        print(notice, file=sys.stderr)
    if as_json:
        rows = [
            table._asdict()
            | {"rank": rank, "score": s.score, "initials": s.initials, "date": s.date}
            | {"aided": s.aided, "replay": str(s.replay)}
            for table, scores in tables.items()
            for rank, s in enumerate(scores, 1)
        ]
        print(json.dumps(rows))
        return
    for table, scores in tables.items():
        print(printable(f"{table.game}: {table}"))
        _print_table(
            ("Rank", "Score", "Initials", "Date", "Replay"),
            (
                (rank, f"{s.score}{'*' * s.aided}", s.initials, s.date, s.replay.name)
                for rank, s in enumerate(scores, 1)
            ),
        )
    replays = saves.folder / "replays"
    print(
        f"* marks a slowed or stepped run. Replays are in {replays}" if tables else "No scores yet."
    )


def _print_table(headings: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    table = Table(box=SIMPLE_HEAD, show_edge=False)
    for heading in headings:
        table.add_column(heading, overflow="fold")
    for row in rows:
        table.add_row(*(Text(printable(str(cell))) for cell in row))
    Console(width=None if sys.stdout.isatty() else 200).print(table, "")
