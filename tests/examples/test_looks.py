"""What the four showcase games have in common."""

from pathlib import Path

import pytest
from PIL import Image, ImageSequence

import arcadekit as ak
from arcadekit import catalog
from arcadekit.render.palette import PALETTE
from examples import blocks, horde, maze, tanks

ASSETS = Path(__file__).parents[2] / "examples" / "assets"
GAMES = {
    "blocks": (blocks.Blocks, blocks.Tower, blocks.Stacker),
    "maze": (maze.Maze, maze.Garden, maze.Nibbler),
    "horde": (horde.Horde, horde.Graveyard, horde.Survivor),
    "tanks": (tanks.Tanks, tanks.Desert, tanks.Gunner),
}


@pytest.mark.parametrize("name", GAMES)
def test_the_art_keeps_to_the_palette(name):
    used = set()
    for path in [*(ASSETS / name).glob("*.png"), *(ASSETS / name).glob("*.gif")]:
        with Image.open(path) as image:
            for frame in ImageSequence.Iterator(image):
                colours = frame.convert("RGBA").getcolors()
                used |= {"#" + bytes(colour[:3]).hex() for _, colour in colours if colour[3]}
    assert used and used <= set(PALETTE.values())


@pytest.mark.parametrize("name", GAMES)
def test_the_view_leaves_the_run_as_it_is(name):
    game, view, bot = GAMES[name]
    shown, plain = view(ak.Run(game)), ak.Run(game)
    bots = [bot(plain, seat) for seat in range(plain.seats)]
    for _ in range(240):
        pads = [each.pad() for each in bots]
        shown.step(*pads)
        plain.step(*pads)
    assert plain.time > 0
    assert shown.run.digest() == plain.digest()


@pytest.mark.parametrize(
    "name", ["maze", *(pytest.param(n, marks=pytest.mark.full) for n in GAMES if n != "maze")]
)
def test_a_project_made_from_it_has_its_own_id_and_its_art(name, cli, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert cli("new", f"Own {name}", "--from", name).returncode == 0
    entry = catalog.find(f"Own {name}")
    assert entry.game.id == f"own-{name}"
    assert entry.view(ak.Run(entry.game)).picture().size == entry.game.size
