from pathlib import Path

import pytest

EXAMPLES = sorted((Path(__file__).parents[2] / "examples").glob("*.py"))


@pytest.mark.parametrize("example", EXAMPLES, ids=lambda path: path.stem)
def test_the_example_passes_check(cli, example):
    result = cli("check", example, "--seconds", 0.05)
    assert result.returncode == 0, result.stdout + result.stderr
    assert "no findings" in result.stdout
