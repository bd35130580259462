"""The examples share one folder of assets, and each has its own logo in it."""

from arcadekit.platforms.desktop import media
from arcadekit.render.assets import COMMON, assets_of
from examples import blocks, dodge, horde, maze, tanks


def test_a_logo_is_found_under_the_id_of_its_game():
    for game in (blocks.Blocks, horde.Horde, maze.Maze, tanks.Tanks):
        assert assets_of(game).image_path("logo").parent.name == game.id
        width, height = media.image_size(assets_of(game).image_path("logo"))
        assert width <= 224 and height <= 56
    assert assets_of(dodge.Dodge).image_path("logo") == COMMON.image_path("logo")
