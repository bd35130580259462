"""A replay's header cannot put it into a table that it was not played for."""

import pytest

from arcadekit import catalog
from arcadekit.match.match import Match
from arcadekit.match.setup import Setup
from arcadekit.replay.header import Level


@pytest.mark.parametrize(
    ("game", "options", "claim"),
    [
        ("homewars", {"difficulty": "easy"}, {"variant": "hard"}),
        ("flappy", {"mode": "daily"}, {"seed": 5}),
        ("snake", {"level": Level("x", "...>....\n" + "........\n" * 6)}, {"variant": ""}),
    ],
)
def test_verify_refuses_a_run_that_claims_another_table(cli, tmp_path, game, options, claim):
    replay = (setup := Setup.of(catalog.find(game), **options)).begin()
    for name, value in claim.items():
        setattr(replay.header, name, value)
    (match := Match(setup.entry, replay)).seat()
    match.step()
    (file := tmp_path / "a.akreplay").write_bytes(replay.seal(match.run).to_bytes())
    result = cli("replay", file, "--verify")
    assert result.returncode == 1 and "its table is" in result.stderr + result.stdout
