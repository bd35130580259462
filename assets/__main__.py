"""Rebuild the committed art and sound: `python -m assets [NAME...]`."""

import argparse
from importlib import import_module
from pathlib import Path

KINDS = ("art", "font", "sound")


def main() -> None:
    here = Path(__file__).parent
    paths = sorted(path for kind in KINDS for path in here.glob(f"*/{kind}.py"))
    scripts = {f"{path.parent.name}_{path.stem}": (path.parent.name, path.stem) for path in paths}
    parser = argparse.ArgumentParser(prog="python -m assets", description="Rebuild art and sound.")
    parser.add_argument(
        "names",
        nargs="*",
        metavar="NAME",
        help="a folder (snake), a kind (art, font, sound) or both (snake_art); default: all",
    )
    names = set(parser.parse_args().names)
    if unknown := names.difference(scripts, *scripts.values()):
        parser.error(f"no script for {', '.join(sorted(unknown))}; there are: {', '.join(scripts)}")
    for script, (folder, kind) in scripts.items():
        if not names or names & {script, folder, kind}:
            print(script)
            import_module(f"assets.{folder}.{kind}").build()


if __name__ == "__main__":
    main()
