"""The compiled kernel: sanitised, free of leaks, on every Python, and built or not by pip."""

import os
import shutil
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest

from tests.support import kernels

pytestmark = pytest.mark.full

ROOT = Path(__file__).parents[2]
STRICT = ["-Wall", "-Wextra", "-Werror", "-Wno-missing-field-initializers"]
COMPILE = """
import pathlib, sys, hatch_build
hatch_build.compile_kernel(pathlib.Path.cwd(), sys.argv[1:])
"""
PLAY = """
import arcadekit as ak
from arcadekit.core import kernel
game = ak.Run(ak.Game).game
ball = game.spawn(ak.Circle(1, 1, 4, vx=2))
game.move()
print(kernel.NAME, ball.x)
"""


def run(*command, cwd, **env):
    env = os.environ | {"ARCADEKIT_PURE": ""} | env
    result = subprocess.run(command, cwd=cwd, env=env, capture_output=True, text=True)
    assert result.returncode == 0, result.stdout[-2000:] + result.stderr[-4000:]
    return result.stdout.strip()


@pytest.fixture
def source(tmp_path):
    """A copy of the project with nothing built."""
    built = shutil.ignore_patterns(".*", "__pycache__", "node_modules", "*.so", "*.pyd")
    return Path(shutil.copytree(ROOT, tmp_path / "source", ignore=built))


def test_the_sanitisers_find_nothing(source):
    flags = ["-fsanitize=address,undefined,float-cast-overflow", "-fno-sanitize-recover=all", "-g"]
    run(sys.executable, "-c", COMPILE, *flags, "-O1", cwd=source)
    used = run(
        sys.executable, "-m", "tests.support.kernels", "1000", cwd=source,
        LD_PRELOAD=run("gcc", "-print-file-name=libasan.so", cwd=source),
        # Python keeps much until it exits, so leaks have a test of their own.
        ASAN_OPTIONS="detect_leaks=0", PYTHONMALLOC="malloc",
    )  # fmt: skip
    assert Path(used).is_relative_to(source)


def test_nothing_leaks():
    # 2,000 trials make some 50,000 calls. The counting itself takes a few blocks.
    blocks, references = kernels.growth(range(1000))
    assert abs(blocks) < 10 and abs(references) < 10


@pytest.mark.parametrize("version", ["3.11", "3.12", "3.13", "3.14"])
def test_it_compiles_cleanly_and_agrees_on_every_python(version, source, tmp_path):
    run(f"python{version}", "-m", "venv", tmp_path / "venv", cwd=source, PYENV_VERSION=version)
    python = tmp_path / "venv" / "bin" / "python"
    tools = ["-c", "requirements.txt", "hatchling", "setuptools"]
    run(python, "-m", "pip", "install", "-q", *tools, cwd=source)
    run(python, "-c", COMPILE, *STRICT, cwd=source)
    used = run(python, "-X", "dev", "-m", "tests.support.kernels", "1000", cwd=source)
    assert Path(used).is_relative_to(source)


@pytest.mark.parametrize(
    ("env", "name"),
    [({}, "compiled"), ({"CC": "no-such-compiler"}, "Python"), ({"ARCADEKIT_PURE": "1"}, "Python")],
)
def test_a_wheel_from_the_source_package_has_the_kernel_if_it_can(env, name, source, tmp_path):
    run(sys.executable, "-m", "hatchling", "build", "-t", "sdist", "-d", tmp_path, cwd=source)
    wheel = ["wheel", "-q", "--no-deps", "--no-build-isolation", "--no-cache-dir"]
    run(sys.executable, "-m", "pip", *wheel, *tmp_path.glob("*.tar.gz"), cwd=tmp_path, **env)
    (built,) = tmp_path.glob("*.whl")
    assert built.name.endswith("-py3-none-any.whl") == (name == "Python")
    with zipfile.ZipFile(built) as archive:
        archive.extractall(tmp_path / "site")
    for module in (tmp_path / "site").rglob("*.so"):
        assert os.fsencode(sys.base_prefix) not in module.read_bytes()
    assert run(sys.executable, "-S", "-c", PLAY, cwd=tmp_path / "site") == f"{name} 3"
