"""`python -m benchmarks [PART...]` prints the tables of docs/performance.md."""

import os
import platform
import sys
from argparse import ArgumentParser
from importlib import import_module

from arcadekit.core import kernel

PARTS = {
    "ticks": ("ticks", "main"),
    "horde": ("horde", "main"),
    "drawing": ("drawing", "main"),
    "lights": ("lights", "main"),
    "scaling": ("scaling", "main"),
    "storm": ("windows", "storm"),
    "launch": ("launch", "main"),
    "replays": ("replays", "main"),
    "boss": ("windows", "boss"),
    "frames": ("windows", "frames"),
    "memory": ("windows", "memory"),
    "web": ("web", "main"),
    "release": ("releases.compare", "main"),
    "learning": ("learning", "main"),
    "online": ("online.feel", "main"),
    "relay": ("online.rooms", "main"),
    "rollback": ("online.rollback_cost", "main"),
}
USUAL = list(PARTS)[:7]


def main() -> None:
    parser = ArgumentParser("python -m benchmarks", description=f"Default: {' '.join(USUAL)}")
    parser.add_argument("parts", nargs="*", metavar="PART", help=", ".join(PARTS))
    parts = parser.parse_args().parts or USUAL
    if unknown := [part for part in parts if part not in PARTS]:
        parser.error(f"there is no part {unknown[0]!r}; the parts are {', '.join(PARTS)}")
    if sys.platform != "linux":
        parser.error("the benchmarks run on Linux only")
    # This process shows no window; the parts that need one start a program for it.
    os.environ.update(ARCADE_HEADLESS="1", PYGLET_AUDIO="silent", PYGAME_HIDE_SUPPORT_PROMPT="1")
    machine = f"{platform.machine()}, {os.cpu_count()} cores"
    print(f"Python {platform.python_version()}, the {kernel.NAME} kernel, {machine}\n")
    for part in parts:
        print(f"## {part} (load {os.getloadavg()[0]:.1f})\n", flush=True)
        module, function = PARTS[part]
        getattr(import_module(f"benchmarks.{module}"), function)()


if __name__ == "__main__":
    main()
