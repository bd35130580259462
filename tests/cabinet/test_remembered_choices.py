"""The title screen comes back as the player left it."""

import pytest

from tests.support.phone import Phone
from tests.support.toys import Tally


def chosen(player):
    return {item.label: item.value for item in player.cabinet.screens.top.items() if item.change}


def test_mode_difficulty_and_players_outlast_the_program(player):
    player.open(Tally).choose("Difficulty").choose("Mode").choose("Players")
    wanted = {"Mode": "Double", "Difficulty": "Hard", "Players": "2"}
    assert chosen(player) == wanted
    assert chosen(player.come_back().open(Tally)) == wanted


def test_they_outlast_a_visit_to_the_picker():
    phone = Phone(["homewars"]).tap("HomeWars", "Difficulty ▶", "Mode ▶", "All games", "HomeWars")
    assert chosen(phone) == {"Mode": "Endless"}
    assert chosen(phone.tap("Mode ◀"))["Difficulty"] == "Hard"


def test_options_on_the_command_line_outrank_them(player):
    player.open(Tally).choose("Mode").choose("Difficulty").come_back().open(Tally, "plain")
    assert chosen(player) == {"Mode": "Plain", "Difficulty": "Easy", "Players": "1"}


@pytest.mark.parametrize("stored", ["gone", 7, {"campaign": [9, "x"]}, [[]]])
def test_what_the_game_no_longer_offers_is_passed_over(player, stored):
    usual = chosen(player.open("homewars"))
    for name in ("last-mode", "last-players", "difficulty", "first_level"):
        player.saves.choices.remember(name, stored)
    assert chosen(player.come_back().open("homewars")) == usual


def test_a_choice_that_is_locked_is_not_brought_back(player):
    player.open("homewars").saves.choices.remember("first_level", 3)
    assert chosen(player.come_back().open("homewars"))["Level"] == "1"


def test_continue_names_its_run_and_the_title_then_shows_that_runs_record(player):
    player.open(Tally).choose("Difficulty").choose("New game").wait(9).key("space").wait()
    player.key("p").choose("Quit").choose("Difficulty").come_back().open(Tally)
    assert "Plain, Hard" in player.text and chosen(player)["Difficulty"] == "Easy"
    player.choose("Continue").until("Pause").key("p", "x").until("Initials").key("enter")
    assert "Best: 10" in player.choose("Title").select("Scores").text
    assert "Plain, Hard" in player.key("enter").text
