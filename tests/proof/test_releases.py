"""What a release stored still opens, and its replays hold on other Pythons."""

import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from arcadekit.cabinet.saves.importing import import_saves
from arcadekit.match.tuning_check import check_offered
from arcadekit.replay.playback import Playback
from arcadekit.replay.progress import encode_progress
from arcadekit.replay.replay import Replay
from arcadekit.view.view import presenter_of
from tests.support.bundled import ENTRIES, GOLDEN, MODES, RELEASES
from tests.support.player import Player

HERE = Path(__file__).parent
ROOT = HERE.parents[1]
VERIFY = """
import sys
from pathlib import Path
from pkgutil import resolve_name
from arcadekit.replay.playback import Playback
from arcadekit.replay.replay import Replay
for game, file in zip(sys.argv[1::2], sys.argv[2::2]):
    Playback(Replay.load(Path(file)), resolve_name(game)).verify()
    print("verified")
"""


def game_of(file):
    return ENTRIES[Replay.load(file).header.game].game


def verify_all(python, hash_seed):
    pairs = [(f"{game_of(file).__module__}:{game_of(file).__name__}", file) for file in GOLDEN]
    command = [python, "-c", VERIFY, *(word for pair in pairs for word in pair)]
    env = os.environ | {"PYTHONHASHSEED": str(hash_seed)}
    return subprocess.check_output(command, cwd=ROOT, env=env, text=True).split()


def test_there_is_a_golden_replay_of_every_mode():
    headers = [Replay.load(file).header for file in GOLDEN]
    assert {(header.game, header.mode) for header in headers} == set(MODES)


@pytest.mark.parametrize(
    "stored", sorted(RELEASES.glob("*/expected.json")), ids=lambda file: file.parent.name
)
def test_a_releases_data_opens_whole(stored, home, cli):
    shutil.copytree(stored.parent, home)
    expected = json.loads(stored.read_text())
    scores = json.loads(cli("scores", "--json").stdout)
    assert [row | {"replay": Path(row["replay"]).name} for row in scores] == expected["scores"]
    assert all(Replay.load(Path(row["replay"])).header.score == row["score"] for row in scores)

    player = Player().open(expected["unfinished"]["game"]).choose("Continue").until("Pause")
    assert player.run.digest() == expected["unfinished"]["digest"]
    assert expected["settings"].items() <= vars(player.cabinet.settings).items()
    for game, earned in expected.get("progress", {}).items():
        assert earned.items() <= encode_progress(player.open(game).saves.progress.current()).items()
    player.close()
    assert json.loads(cli("scores", "--json").stdout) == scores, "after the migration too"
    for link, digest in expected.get("links", {}).items():
        assert json.loads(cli("replay", link, "--verify").stdout)["digest"] == digest
    for link, level in expected.get("level_links", {}).items():
        address, saved = f"https://example.org/#{link}", home / "level.akreplay"
        cli("sim", level["game"], "--level", address, "--ticks", 1, "--save", saved)
        assert Replay.load(saved).header.level.text == level["text"]


@pytest.mark.parametrize(
    "file", sorted(RELEASES.glob("*/*.aksaves")), ids=lambda file: file.parent.name
)
def test_a_releases_exported_saves_import_whole(file, player, cli):
    games, told = [player.cabinet.saves(entry) for entry in ENTRIES.values()], []
    import_saves(file.read_bytes(), file.name, player.cabinet.settings, games, told.append)
    player.close()
    expected = json.loads(file.with_name("expected.json").read_text())
    assert f"{len(expected['scores'])} scores, 1 unfinished run" in told[0]
    assert "Left out" not in told[0]
    found = {saves.entry.game.id: encode_progress(saves.progress.current()) for saves in games}
    assert all(
        earned.items() <= found[game].items() for game, earned in expected["progress"].items()
    )


@pytest.mark.parametrize("file", GOLDEN, ids=lambda file: file.stem)
def test_a_golden_replay_has_the_numbers_that_its_game_offers(file):
    replay = Replay.load(file)
    check_offered(ENTRIES[replay.header.game], replay)


@pytest.mark.parametrize("hash_seed", [1, pytest.param(2, marks=pytest.mark.full)])
def test_golden_replays_verify_under_any_hash_seed(hash_seed):
    assert verify_all(sys.executable, hash_seed) == ["verified"] * len(GOLDEN)


@pytest.mark.parametrize(
    "file",
    [pytest.param(f, marks=[] if "1.0.0" in f.parts else pytest.mark.full) for f in GOLDEN],
    ids=lambda file: file.stem,
)
def test_a_replay_holds_twice_in_one_process_with_effects_on_and_off(file):
    replay = Replay.load(file)
    entry = ENTRIES[replay.header.game]
    digests = []
    for effects in (True, False):
        playback = Playback(replay, entry.game)
        playback.seek(replay.tape.ticks - 600)
        view = entry.view(playback.run)
        presenter = presenter_of(view)
        presenter.shakes = presenter.flashes = effects
        while not playback.done:
            presenter.show(playback.replay_tick())
        digests.append(playback.run.digest())
    assert digests == [replay.header.digest] * 2


@pytest.mark.full
@pytest.mark.parametrize("version", ["3.11", "3.12", "3.13"])
def test_golden_replays_verify_on_every_python(version, tmp_path):
    env = os.environ | {"PYENV_VERSION": version}
    subprocess.run([f"python{version}", "-m", "venv", tmp_path], env=env, check=True)
    python = tmp_path / "bin" / "python"
    install = ["install", "-q", "-c", ROOT / "requirements.txt", "msgspec", "platformdirs"]
    subprocess.run([python, "-m", "pip", *install], check=True)
    for hash_seed in (3, 4, 5):
        assert verify_all(python, hash_seed) == ["verified"] * len(GOLDEN)
