"""Rebuild the committed art and sound: `python -m assets [NAME...]`."""

import argparse
from importlib import import_module
from pathlib import Path


def main() -> None:
    here = Path(__file__).parent
    patterns = ("font.py", "*_art.py", "*_sound.py")
    scripts = sorted(path.stem for pattern in patterns for path in here.glob(pattern))
    parser = argparse.ArgumentParser(prog="python -m assets", description="Rebuild art and sound.")
    parser.add_argument(
        "names",
        nargs="*",
        metavar="NAME",
        help="a script (snake_art), a folder (snake) or a kind (art, sound); default: all",
    )
    names = set(parser.parse_args().names)
    aliases = {script: {script, *script.rsplit("_", 1)} for script in scripts}
    if unknown := names.difference(*aliases.values()):
        parser.error(f"no script for {', '.join(sorted(unknown))}; there are: {', '.join(scripts)}")
    for script in scripts:
        if not names or names & aliases[script]:
            print(script)
            import_module(f"assets.{script}").build()


if __name__ == "__main__":
    main()
