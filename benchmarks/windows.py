"""The real games in the real window, with sound."""

from typing import Any

from benchmarks.desktop import visit
from benchmarks.measure import ms, table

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
            ["Python's share of a frame, 99th percentile", ms(slow)],
            ["Python's share of a frame, worst", ms(worst)],
            *([text, ms(fight["longest"][kind])] for kind, text in PAUSES.items()),
            ["Waiting for the rasteriser, median", ms(fight["median"]["flip"])],
            ["Frames that played no tick, and so would show no press", fight["tickless"]],
            ["Frames a second", f"{fight['fps']:.1f}"],
        ],
    )


def rate(report: dict[str, Any] | None) -> str:
    """Frames a second, then a median frame's share of Python and its wait for the rasteriser."""
    if report is None:
        return ""
    python, rasteriser = report["python"][0], report["median"]["flip"]
    return f"{report['fps']:.1f} ({python * 1000:.1f} + {rasteriser * 1000:.1f} ms)"


def storm() -> None:
    modes = {"3,000": "squall", "10,000": "hurricane"}
    table(
        ["Bullets in the storm", "Frames a second (Python + rasteriser)"],
        (
            [count, rate(visit("playing", f"examples/storm.py {mode}"))]
            for count, mode in modes.items()
        ),
    )


def frames() -> None:
    def load(report: dict[str, Any] | None) -> str:
        return f"{report['cores']:.0%}" if report else ""

    def row(name: str) -> list[str]:
        seen = visit("frames", name)
        rates = [rate(seen.get(state)) for state in ("menu", "play")]
        loads = [load(seen.get(state)) for state in ("idle", "paused")]
        return [name, "x".join(map(str, seen["size"])), *rates, *loads, ms(seen["answer"])]

    heads = ["Screen", "Window", "Menu, fps", "Play, fps", "Idle menu", "Paused", "Press to frame"]
    table(heads, map(row, ("picker", *GAMES)))


def memory() -> None:
    def row(title: str, script: str, name: str) -> list[str]:
        megabytes, objects = zip(*visit(script, name), strict=True)
        return [title, ", ".join(f"{n:.1f}" for n in megabytes), ", ".join(map(str, objects))]

    cases = [(f"{name}, every ten minutes", "hour", name) for name in GAMES]
    cases.append(("Picker and games, every 40 trips", "trips", "picker"))
    table(["Play", "Resident MB", "Objects"], (row(*case) for case in cases))
