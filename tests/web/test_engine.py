"""The rules under the browser's Python: its compiled kernel, and its 32-bit integers."""

import json
import random
import shutil
import zipfile
from io import BytesIO

import pytest

from arcadekit.core.maths import Random
from arcadekit.tools.shipping.vendoring import own_wheel
from arcadekit.tools.web.compiling import kernel, toolchain
from tests.support import large_numbers
from tests.support.bundled import ENTRIES, GOLDEN
from tests.support.pyodide import under_pyodide

EXAMINE = """
import json
from pathlib import Path
from pkgutil import resolve_name
from arcadekit.core import kernel
from arcadekit.replay.playback import Playback
from arcadekit.replay.replay import Replay
from tests.support import kernels, large_numbers

for seed in range({trials}):
    kernels.compare(seed)
    kernels.survive(seed)
verified = 0
for file in Path("/work/replays").iterdir():
    replay = Replay.load(file)
    Playback(replay, resolve_name({games}[replay.header.game])).verify()
    verified += 1
print(json.dumps([kernel.NAME, verified, large_numbers.results()]))
"""


def test_the_built_kernel_is_not_stale():
    assert not kernel.is_stale(), "run scripts/compile-web-kernel"


@pytest.mark.full
def test_compiling_the_kernel_again_gives_the_same_bytes(tmp_path, monkeypatch):
    committed = kernel.BUILT.read_bytes()
    monkeypatch.setattr(kernel, "BUILT", tmp_path / "kernel.wasm")
    kernel.remake()
    assert kernel.BUILT.read_bytes() == committed


@pytest.mark.full
def test_a_function_that_pyodide_lacks_is_named(tmp_path):
    source = tmp_path / "lost.c"
    source.write_text("int nowhere(void); int PyInit_lost(void) { return nowhere(); }")
    with pytest.raises(toolchain.UserError, match="does not have: nowhere"):
        toolchain.compile_module("lost", [source])


def test_a_new_projects_copy_of_arcadekit_has_the_built_kernel():
    with zipfile.ZipFile(BytesIO(own_wheel()[1])) as wheel:
        assert wheel.read("arcadekit/tools/web/compiling/kernel.wasm") == kernel.BUILT.read_bytes()


def test_the_kernels_agree_replays_verify_and_large_numbers_work_there(tmp_path, full):
    """One test, because starting Pyodide takes longer than any part of it."""
    (tmp_path / "replays").mkdir()
    replays = GOLDEN if full else GOLDEN[::4]
    for number, file in enumerate(replays):
        shutil.copy(file, tmp_path / "replays" / str(number))
    games = {name: f"{e.game.__module__}:{e.game.__name__}" for name, e in ENTRIES.items()}
    printed = under_pyodide(EXAMINE.format(trials=1000 if full else 20, games=games), tmp_path)
    assert json.loads(printed) == ["compiled", len(replays), large_numbers.results()]


def test_large_picks_are_those_that_the_desktop_always_made():
    def one_by_one(rng, pool, count):
        return [pool.pop(rng.randrange(len(pool))) for _ in range(count)]

    assert Random(1).randint(0, 2**31 - 1) == 288545017
    assert Random(2).choices(range(2**40), k=3) == random.Random(2).choices(range(2**40), k=3)
    assert Random(3).sample(range(9, 300, 2), 99) == one_by_one(Random(3), [*range(9, 300, 2)], 99)
    for seed in (0.1, -1.0, -2.5, 1e300, 5e-324, 0.0):
        assert Random(seed).random() == random.Random(seed).random()
