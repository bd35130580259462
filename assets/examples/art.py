"""The images of the examples, in examples/assets/ and examples/dungeon/assets/."""

from assets.examples import blocks, dungeon, horde, maze, meadow, merge, pinball, tanks
from assets.examples.saving import save

SCRIPTS = {
    "blocks": blocks, "horde": horde, "maze": maze,
    "meadow": meadow, "merge": merge, "pinball": pinball, "tanks": tanks,
}  # fmt: skip


def build() -> None:
    for folder, script in SCRIPTS.items():
        for name, art in script.images().items():
            save(art, folder, name)
    dungeon.build()
