"""What the three games remember from run to run."""

import pytest

from arcadekit.match.setup import Table


def play_until(player, condition):
    while not condition(player.run.game):
        player.let_the_bot_play()
    return player.take_over().key("p").choose("Quit")


@pytest.mark.parametrize(
    ("game", "mode", "row", "level_of", "table"),
    [
        ("snake", "stages", "Stage", lambda game: game.stage_index + 1, "stage 2"),
        ("homewars", "campaign", "Level", lambda game: game.director.number, "normal, level 2"),
    ],
)
def test_a_run_can_start_from_any_level_reached_in_a_table_of_its_own(
    player, game, mode, row, level_of, table
):
    assert "Locked" in player.open(game, mode).choose(row).text
    play_until(player.key("left").choose("New game"), lambda game: level_of(game) == 2)
    assert "Locked" not in player.choose(row).text and "Locked" in player.choose(row).text
    player.key("left").choose("New game").choose("New game")
    assert level_of(player.run.game) == 2
    assert player.cabinet.screens.top.setup.table == Table(mode, table)


def test_a_medal_unlocks_a_bird_that_flies_in_the_same_table(player):
    assert "Locked: Win bronze" in player.open("flappy").choose("Bird").text
    play_until(player.key("left").choose("New game"), lambda game: game.score == 10)
    assert "Locked" not in player.choose("Bird").text
    assert "Locked: Win silver" in player.choose("Bird").text
    player.key("left").come_back().start("flappy", mode="retro").wait(2)
    assert player.session.view.bird.image.sheet == "robin"
    assert player.cabinet.screens.top.setup.table == Table("retro")


def test_three_bots_can_join_a_duel(player):
    player.open("snake", "duel").choose("New game").choose("Bots").choose("Bots").choose("Start")
    assert len(player.wait(100).run.game.snakes) == 4
    assert player.cabinet.screens.top.setup.table == Table("duel", "3 bots")
