from pathlib import Path

import pytest

QUICK = ("platformer",)
FOLDER = Path(__file__).parents[2] / "examples"
PACKAGES = [rules.parent for rules in FOLDER.glob("*/rules.py")]
EXAMPLES = [
    pytest.param(path, id=path.stem, marks=() if path.stem in QUICK else pytest.mark.full)
    for path in sorted([*FOLDER.glob("*.py"), *PACKAGES])
]


@pytest.mark.parametrize("example", EXAMPLES)
def test_the_example_passes_check(cli, example):
    result = cli("check", example, "--seconds", 1e-9)
    assert result.returncode == 0, result.stdout + result.stderr
    assert "no findings" in result.stdout
