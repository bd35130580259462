import re
import shutil
from pathlib import Path

from PIL import Image

import arcadekit as ak
from arcadekit import catalog
from tests.support.pixels import FONTS, RED, wait
from tests.view.test_animation import export

PAGE = Path(__file__).parents[2] / "docs" / "drawing.md"


def test_every_example_of_drawing_draws(assets):
    for name, size in {"ship": (24, 24), "hero": (64, 16)}.items():
        Image.new("RGB", size, RED).save(assets / f"{name}.png")
    shutil.copy(FONTS / "Liberation_Mono_Regular.ttf", assets / "NotoSansSC.ttf")
    (assets / "knight").mkdir()
    export(assets / "knight", {"name": "idle"}, sheet="knight.png")
    (assets / "knight" / "hero.json").rename(assets / "knight.json")
    (assets / "knight" / "knight.png").rename(assets / "knight.png")
    first, sheets, *others = re.findall(r"```python\n(.*?)```", PAGE.read_text("utf-8"), re.DOTALL)
    for name in ("cameras.md", "light.md"):
        text = PAGE.with_name(name).read_text("utf-8")
        others += re.findall(r"```python\n(class RocksView.*?)```", text, re.DOTALL)
    pictures = set()
    for number, example in enumerate(["", *others]):
        code = first if example.startswith("class RocksView") or not example else ""
        (file := assets.parent / f"rocks{number}.py").write_text(
            f"import arcadekit as ak\n{sheets}{code}{example}", encoding="utf-8"
        )
        entry = catalog.find(str(file))
        run = ak.Run(entry.game)
        while run.phase is not ak.Phase.PLAY:
            run.step()
        pictures.add(wait(entry.view(run), 10).picture().tobytes())
    assert len(pictures) == 1 + len(others) >= 9
