"""Thousands of random rollbacks leave no trace, in every game and on every Python."""

import os
import subprocess
from pathlib import Path

import pytest

from tests.support.pyodide import under_pyodide

pytestmark = pytest.mark.full

ROOT = Path(__file__).parents[2]
EXAMPLES = sorted(ROOT.glob("examples/*.py"))
MODULES = [f"games.{name}.rules" for name in ("flappy", "homewars", "snake")]
# pymunk's bodies cannot be snapshotted.
MODULES += [
    f"examples.{path.stem}"
    for path in EXAMPLES
    if "physics" not in path.read_text(encoding="utf-8") and path.stem != "storm"
]
PROGRAM = f"""
from tests.support.rollbacks import Everything, roll_back_at_random, roll_back_every_mode
restores = sum(roll_back_at_random(Everything, seed=seed) for seed in range(5))
# Storm has thousands of actors.
restores += roll_back_every_mode(["examples.storm"], ticks=100)
print(restores + roll_back_every_mode({MODULES}, ticks=700))
"""


@pytest.mark.parametrize("version", ["3.11", "3.12", "3.13", "3.14"])
def test_under_each_python(version):
    paths = os.pathsep.join([str(ROOT), str(ROOT / "assets")])
    # This allocator poisons freed memory, so that a wrong reference count crashes at once.
    env = os.environ | {"PYENV_VERSION": version, "PYTHONPATH": paths, "PYTHONMALLOC": "debug"}
    command = [f"python{version}", "-c", PROGRAM]
    result = subprocess.run(command, env=env, capture_output=True, text=True, timeout=1800)
    assert result.returncode == 0, result.stderr
    print(result.stdout)
    assert int(result.stdout) > 4000


def test_under_pyodide(tmp_path):
    files = [*ROOT.glob("examples/**/*.*"), ROOT / "arcadekit/tools/state_dump.py"]
    places = {str(file.relative_to(ROOT)): file for file in files}
    places["arcadekit_assets/__init__.py"] = ROOT / "assets/arcadekit_assets/__init__.py"
    restores = under_pyodide(PROGRAM, tmp_path, places)
    print(restores)
    assert int(restores) > 4000
