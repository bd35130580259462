"""The images of the examples, in examples/assets/."""

from pathlib import Path

from assets.examples import meadow, pinball

FOLDER = Path(__file__).parents[2] / "examples" / "assets"


def build() -> None:
    for folder, images in {"meadow": meadow.images(), "pinball": pinball.images()}.items():
        (FOLDER / folder).mkdir(parents=True, exist_ok=True)
        for name, image in images.items():
            image.save(FOLDER / folder / f"{name}.png", optimize=True)
