"""The real games in the real window, with sound."""

from typing import Any

from benchmarks.desktop import visit
from benchmarks.measure import ms, table, under

GAMES = ("snake", "flappy", "homewars")
PAUSES = {
    "collection": "Longest garbage collection",
    "loading": "Longest loading of images, glyphs and sounds",
    "physics": "Longest start of tumbling debris",
    "sound": "Longest start of sounds",
    "autosave": "Longest autosave",
}


def boss() -> None:
    fight = visit("boss", "homewars")
    usual, slow, worst = fight["python"]
    title = f"Boss {fight['level']}: {fight['seconds']:.0f} s, up to {fight['actors']} actors"
    table(
        [title, "Measured"],
        [
            ["Python's share of a frame, median", ms(usual)],
            ["Python's share of a frame, 99th percentile", under(slow, 0.004)],
            ["Python's share of a frame, worst", ms(worst)],
            *([text, under(fight["longest"][kind], 0.005)] for kind, text in PAUSES.items()),
            ["Waiting for the rasteriser, median", ms(fight["median"]["flip"])],
            ["Frames that played no tick, and so would show no press", fight["tickless"]],
            ["Frames a second", f"{fight['fps']:.1f}"],
        ],
    )


def frames() -> None:
    def rate(report: dict[str, Any] | None) -> str:
        if report is None:
            return ""
        python, rasteriser = report["python"][0], report["median"]["flip"]
        return f"{report['fps']:.1f} ({python * 1000:.1f} + {rasteriser * 1000:.1f} ms)"

    def load(report: dict[str, Any] | None) -> str:
        return f"{report['cores']:.0%}" if report else ""

    def row(name: str) -> list[str]:
        seen = visit("frames", name)
        rates = [rate(seen.get(state)) for state in ("menu", "play")]
        loads = [load(seen.get(state)) for state in ("idle", "paused")]
        return [name, "x".join(map(str, seen["size"])), *rates, *loads, ms(seen["answer"])]

    heads = ["Screen", "Window", "Menu, fps", "Play, fps", "Idle menu", "Paused", "Press to frame"]
    storms = (f"examples/storm.py {mode}" for mode in ("squall", "hurricane"))
    table(heads, map(row, ("picker", *GAMES, *storms)))


def memory() -> None:
    def row(title: str, script: str, name: str) -> list[str]:
        megabytes, objects = zip(*visit(script, name), strict=True)
        return [title, ", ".join(f"{n:.1f}" for n in megabytes), ", ".join(map(str, objects))]

    cases = [(f"{name}, every ten minutes", "hour", name) for name in GAMES]
    cases.append(("Picker and games, every 40 trips", "trips", "picker"))
    table(["Play", "Resident MB", "Objects"], (row(*case) for case in cases))
