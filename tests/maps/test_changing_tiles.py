"""Tiles that a run digs, opens or builds."""

import json
import random

import pytest
from PIL import Image

import arcadekit as ak
from arcadekit.core.actors import Sight
from arcadekit.core.errors import UserError

MINE = ak.TileMap.parse("#####\n#P#G#\n#####", tile=10)
START, GOAL = (15, 15), (35, 15)


def drawn(scenery):
    parts = scenery.parts(Sight(0, 0, 200, 200))
    return [(a.x, a.y, a.w, a.h, a.color, a.image) for a in parts]


def can_pass(level):
    """What each kind of question says about getting from the start to the goal."""
    runner, walker = ak.Actor(*GOAL, 4, 4, vx=20), ak.Actor(*START)
    return {
        not level.collide(runner),
        not level.is_solid(25, 15),
        level.can_see(START, GOAL),
        level.path(START, GOAL) is not None,
        level.walk(walker, 10, toward=GOAL),
    }


def test_a_change_belongs_to_one_copy():
    mine, ghosts = MINE.copy(), MINE.copy()
    assert can_pass(mine) == {False}
    mine.set_tile(25, 15, None)
    assert (can_pass(mine), can_pass(ghosts), can_pass(MINE)) == ({True}, {False}, {False})
    later = mine.copy()
    mine.set_tile(25, 15, "#")
    assert (can_pass(mine), can_pass(later)) == ({False}, {True})


def test_a_changed_map_is_the_same_as_one_that_was_typed_that_way():
    rng = random.Random(2)
    rows = [rng.choices(".#=o", k=6) for _ in range(5)]
    level = ak.TileMap.parse("\n".join(map("".join, rows)), tile=10).copy()
    scenery = level.scenery()
    for _ in range(40):
        column, row, kind = rng.randrange(6), rng.randrange(5), rng.choice("..##=o")
        rows[row][column] = kind
        level.set_tile(*level.point_at(column, row), kind)
        typed = ak.TileMap.parse("\n".join(map("".join, rows)), tile=10)
        assert level.tile_at(*level.point_at(column, row)) == (None if kind == "." else kind)
        assert drawn(scenery) == drawn(typed.scenery())
        assert repr(level.objects("o")) == repr(typed.objects("o"))
        ends = [(rng.uniform(0, 60), rng.uniform(0, 50)) for _ in "ab"]
        assert level.path(*ends) == typed.path(*ends)


@pytest.mark.parametrize("is_shared", [True, False], ids=["loaded once", "parsed in setup"])
def test_everything_follows_a_run_that_is_restored(is_shared):
    class Dig(ak.Game):
        def setup(self):
            original = MINE if is_shared else ak.TileMap.parse("#####\n#P#G#\n#####", tile=10)
            self.level = original.copy()
            self.scenery = self.spawn(self.level.scenery())

    run = ak.Run(Dig)
    level, scenery = run.game.level, run.game.scenery
    assert can_pass(level) == {False}
    sealed, before = drawn(scenery), run.snapshot()
    level.set_tile(25, 15, None)
    assert can_pass(level) == {True}
    dug, after = drawn(scenery), run.snapshot()
    assert dug != sealed

    run.restore(before)
    assert can_pass(level) == {False} and drawn(scenery) == sealed
    level.set_tile(25, 25, None)
    assert can_pass(level) == {False} and drawn(scenery) not in (sealed, dug)
    run.restore(after)
    assert can_pass(level) == {True} and drawn(scenery) == dug


def test_mistakes_are_explained():
    with pytest.raises(UserError, match=r"LEVEL\.copy\(\)"):
        MINE.set_tile(25, 15, None)
    with pytest.raises(UserError, match=r"LEVEL\.copy\(\)"):
        MINE.remove(MINE.first("#"))
    with pytest.raises(UserError, match="one character"):
        MINE.copy().set_tile(25, 15, "wall")
    with pytest.raises(UserError, match="this map's objects"):
        MINE.copy().remove(ak.Actor(25, 15))


def test_outside_the_map_there_is_nothing_to_change():
    level = MINE.copy()
    level.set_tile(-5, 15, "#")
    assert (level.tile_at(-5, 15), level.is_solid(-5, 15), level.tile_at(45, 15)) == (
        None,
        False,
        "#",
    )


@pytest.fixture
def castle(tmp_path):
    Image.new("RGB", (30, 10)).save(tmp_path / "tiles.png")
    tileset = {"firstgid": 1, "image": "tiles.png", "tilewidth": 10, "tileheight": 10}
    tileset["tiles"] = [{"id": 1, "type": "door"}, {"id": 2, "type": "brick"}]
    layers = [
        {"type": "tilelayer", "name": name, "width": 3, "height": 1, "data": data, "visible": shown}
        for name, data, shown in [("walls", [1, 2, 0], True), ("spares", [3, 0, 0], False)]
    ]
    torch = {"name": "torch", "gid": 1, "x": 0, "y": 10}
    layers.append({"type": "objectgroup", "name": "things", "objects": [torch, torch | {"x": 20}]})
    facts = {"width": 3, "height": 1, "tilewidth": 10, "tileheight": 10, "tilesets": [tileset]}
    facts |= {"orientation": "orthogonal", "layers": layers}
    (tmp_path / "castle.json").write_text(json.dumps(facts))
    return ak.TileMap.load(tmp_path / "castle.json").copy()


def test_a_tiled_maps_tiles_go_by_class_and_take_their_layers_solidity(castle):
    scenery = castle.scenery()
    assert [castle.tile_at(x, 5, layer="walls") for x in (5, 15, 25)] == ["", "door", None]
    castle.set_tile(15, 5, None, layer="walls")
    castle.set_tile(15, 5, "door", layer="spares")
    castle.set_tile(25, 5, "brick", layer="walls")
    assert [castle.is_solid(x, 5) for x in (5, 15, 25)] == [True, False, True]
    assert [(x, image.box[0]) for x, *_, image in drawn(scenery)] == [(5, 0), (25, 20)]
    with pytest.raises(UserError, match=r"layer=.*walls, spares"):
        castle.tile_at(5, 5)
    with pytest.raises(UserError, match="Did you mean 'door'"):
        castle.set_tile(5, 5, "dor", layer="walls")


def test_a_removed_object_is_no_longer_drawn(castle):
    scenery = castle.scenery("things")
    assert len(drawn(scenery)) == 2
    castle.remove(castle.first("torch"))
    assert [x for x, *_ in drawn(scenery)] == [25]
