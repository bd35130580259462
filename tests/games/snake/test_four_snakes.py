"""Duels of three and four."""

from dataclasses import replace
from random import Random

import pytest

import arcadekit as ak
from arcadekit.replay.tuning import decode_tuning, encode_tuning
from games.snake import atlas
from games.snake.events import Crashed
from games.snake.rules import Snake
from games.snake.view import SnakeView

# In the built-in arena, each seat's shortest way into a wall.
CRASH = ("up", "down", "right", "left")
OPEN = "/".join([".>" + "." * 10, *["." * 12] * 7])


def knock_out(t, *seats):
    """Put a wall in front of these snakes for one step."""
    board, walls = t.game.board, t.game.board.walls
    snakes = [t.game.snakes[seat] for seat in seats]
    board.walls = walls | {board.ahead(snake.head, snake.heading) for snake in snakes}
    t.step()
    board.walls = walls


def test_four_start_in_the_four_corners_and_each_has_a_pad(table):
    t = table("duel", players=4)
    assert [snake.head for snake in t.game.snakes] == [(4, 3), (19, 11), (19, 3), (4, 11)]
    t.step(*CRASH)
    watch = t.game.watch()
    heads = [watch[f"{name}head"] for name in ("", "rival_", "third_", "fourth_")]
    assert heads == [[4, 2], [19, 12], [20, 3], [3, 11]]


def test_a_crashed_snake_leaves_and_the_others_move_on_over_its_cells(table):
    t = table("duel", OPEN, players=3)
    green, orange, blue = t.game.snakes
    knock_out(t, 1)
    assert (t.game.on_board, t.game.halted, green.head) == ([green, blue], False, (2, 0))
    assert t.events.count(Crashed(1, orange.crash)) == 1
    t.walk(". . . . .")
    assert blue.head == (10, 6)
    t.step("", "up")
    assert blue.head == orange.head
    assert (blue.crash, t.game.halted) == (None, False)


@pytest.mark.parametrize(
    ("crashes", "winner"),
    [([[0], [3], [1]], 2), ([[0, 1, 2]], 3), ([[1, 2], [0, 3]], None), ([[0, 1, 2, 3]], None)],
)
def test_the_last_one_alive_takes_the_round(table, crashes, winner):
    t = table("duel", players=4)
    for seats in crashes:
        assert not t.game.halted
        knock_out(t, *seats)
    assert t.game.contest.winners == [winner]
    t.until(lambda: t.run.banner == "Round 2")
    assert len(t.game.on_board) == 4


def test_when_time_is_up_only_the_living_are_measured(table):
    t = table("duel", players=3, round_ticks=60)
    t.lay((1, 1), (2, 1), (3, 1))
    t.game.snakes[0].coiled += 9
    t.game.snakes[2].coiled += 1
    knock_out(t, 0)
    t.until(lambda: t.game.halted)
    assert t.game.contest.winners == [2]


@pytest.mark.parametrize(
    ("winners", "ending"),
    [
        ([3, 3, 3], "Pink Wins!"),
        ([2, 0, 2, 1, 3], "Blue Wins!"),
        ([0, 0, 1, 1, 2, None, 2, 1], "Orange Wins!"),
        ([None] * 10, "A Draw!"),
    ],
)
def test_it_is_the_best_of_five_and_a_shared_lead_is_played_off(table, winners, ending):
    t = table("duel", players=4)
    for winner in winners:
        assert not t.run.over
        t.until(lambda: t.run.phase is ak.Phase.PLAY)
        knock_out(t, *{0, 1, 2, 3} - {winner})
        t.until(lambda: t.run.phase is not ak.Phase.PLAY)
    assert (t.run.over, t.run.banner) == (True, ending)


def test_in_any_maze_with_room_the_snakes_start_apart_on_the_floor():
    random, played = Random(1), 0
    for _ in range(200):
        rows = [random.choices("...#", k=5) for _ in range(random.randint(1, 4))]
        random.choice(rows)[random.randrange(5)] = random.choice("^>v<")
        text = "\n".join(map("".join, rows))
        try:
            mode = replace(Snake.read_level(text, Snake.modes["duel"]), players=4)
        except ak.InputError as error:
            assert "no room for a" in str(error)
            continue
        game = ak.Run(Snake, 0, mode).game
        cells = [cell for snake in game.snakes for cell in snake.body]
        assert (len(game.snakes), len(cells)) == (4, len(set(cells))), text
        assert set(cells) <= set(game.board.floor), text
        played += 1
    assert played > 100


@pytest.mark.parametrize("players", [3, 4])
def test_bots_play_a_duel_to_its_end_and_a_view_changes_nothing(table, players):
    bare, shown = (table("duel", players=players, rounds=1) for _ in range(2))
    view = SnakeView(shown.run)
    shown.advance = view.step
    for t in (bare, shown):
        list(t.autoplay(6000))
    assert (shown.run.over, shown.run.digest()) == (True, bare.run.digest())
    assert view.award()[0] == atlas.SKINS[shown.game.contest.winners[-1]].face.happy


def test_a_snake_that_has_left_is_not_drawn_even_by_a_view_attached_later(table):
    t = table("duel", players=4)
    t.lay((1, 1), (2, 1), (3, 1))
    view = SnakeView(t.run)
    t.advance = view.step

    def pink_pixels(view):
        board = view.picture().crop((0, 40, 960, 640))
        return sum(n for n, color in board.getcolors(100_000) if color == (255, 143, 207))

    assert pink_pixels(view) > 300
    knock_out(t, 3)
    t.wait(45)
    assert pink_pixels(view) == pink_pixels(SnakeView(t.run)) == 0


@pytest.mark.parametrize(
    ("mode", "choice"), [("duel", {"players": 4}), ("stages", {"first_stage": 9})]
)
def test_a_replay_carries_the_choice(mode, choice):
    tuning = replace(Snake.modes[mode], **choice)
    assert decode_tuning(Snake, mode, encode_tuning(tuning)) == tuning
