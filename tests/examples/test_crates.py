"""The crates example: its levels, its rules and its way from the editor to a friend."""

import pytest

import arcadekit as ak
from arcadekit import catalog
from arcadekit.cabinet.screens.open_file import open_link
from arcadekit.tools.new import new_project
from examples.crates import editor, island_map, puzzle
from examples.crates.board import STEPS, read_board
from examples.crates.bot import BY_LETTER, Beachcomber
from examples.crates.levels import LEVELS
from examples.crates.modes import Logbook, PuzzleMode
from examples.crates.rules import Crates
from tests.support.phone import Phone

A = ak.Button.A


def press(run, *buttons):
    for button in buttons:
        run.step(ak.Pad(pressed=[BY_LETTER.get(button, button)]))
    return run.game.screen


def tap(run, x, y):
    run.step(ak.Pad(held=A, pressed=[A], pointer=(round(x), round(y))))
    for _ in range(60):
        run.step(ak.Pad(pointer=(round(x), round(y))))


def fewest_moves(board):
    """A breadth-first search of every position."""
    boards, seen, moves = [board], set(), 0
    while boards and not any(each.is_solved for each in boards):
        reached = filter(None, (each.moved(step) for each in boards for step in STEPS.values()))
        by_position = {(each.crab, frozenset(each.crates)): each for each in reached}
        boards = [each for position, each in by_position.items() if position not in seen]
        seen.update(by_position)
        moves += 1
    return moves if boards else None


@pytest.mark.parametrize("island", island_map.ISLANDS)
def test_every_island_can_be_solved_at_par(island):
    run = ak.Run(Crates, mode=PuzzleMode(island))
    bot = Beachcomber(run)
    while not run.over and run.tick < 2000:
        run.step(bot.pad())
    assert run.finished and run.game.score == LEVELS[island - 1].par
    assert run.game.progress.stars == {island: 3}
    assert run.destination.mode == "map"


@pytest.mark.parametrize(
    "level",
    [pytest.param(each, marks=pytest.mark.full if each.par > 27 else ()) for each in LEVELS],
    ids=lambda level: level.name,
)
def test_par_cannot_be_beaten(level):
    assert fewest_moves(read_board(level.text)) == level.par


def test_undo_and_starting_over_take_moves_back_and_a_blocked_step_is_none():
    run = ak.Run(Crates, mode="puzzle")
    start = run.game.screen.board
    after_one = press(run, "l", "r").board
    assert press(run, "r", puzzle.UNDO).board == after_one and run.game.score == 1
    assert press(run, "d", puzzle.START_OVER).board == start and run.game.score == 0


def test_a_tap_walks_round_a_crate_and_a_swipe_pushes_it():
    run = ak.Run(Crates, mode="puzzle")
    screen = run.game.screen
    tap(run, *screen.grid.centre_of((2, 2)))
    assert (screen.board.crab, screen.board.crates, run.game.score) == ((2, 2), ((1, 2),), 4)
    run.step(ak.Pad(held=A, pressed=[A], pointer=(200, 100)))
    run.step(ak.Pad(held=A, pointer=(170, 105)))
    assert screen.board.crates == ((0, 2),)


def test_the_map_opens_two_islands_ahead():
    run = ak.Run(Crates, progress=Logbook(stars={1: 2}))
    assert list(run.game.screen.berths) == [1, 2, 3]
    assert press(run, "r", "r", "r").island == 3
    press(run, A)
    assert run.destination.choices == {"island": 3}


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("-$.", "one crab"),
        ("@$$.", "as many marks"),
        ("@*", "not yet on a mark"),
        ("@$.------", "at most 8 by 8"),
        ("@$.\n-x", "line 2, column 2"),
    ],
)
def test_a_bad_level_is_refused(text, cause):
    with pytest.raises(ak.InputError, match=cause):
        Crates.read_level(text, PuzzleMode())


def test_the_editor_says_what_a_level_lacks():
    run = ak.Run(Crates, mode="editor")
    press(run, editor.NEXT_BRUSH, editor.NEXT_BRUSH)
    run.step(ak.Pad(held=A, pressed=[A]))
    press(run, editor.TRY)
    assert "as many marks" in run.question.title


def touch(phone, x, y):
    """A finger on this game pixel."""
    place = phone.cabinet.screens.top.place(phone.cabinet.blank())
    scale = place.width / Crates.size[0]
    return phone.touch((place.left + x * scale, place.bottom + y * scale)).wait(30)


def test_a_level_goes_from_the_editor_to_a_friend_by_touch_alone():
    maker = Phone([Crates], size=(375, 553)).start().wait(5)
    touch(maker, 180, 32)  # Make an island
    touch(maker, *editor.GRID.centre_of((0, 3)))
    touch(maker, 294, 32)  # Try it
    made = maker.session.run.game.screen
    assert (0, 3) in made.board.sand
    for crate in ((3, 3), (4, 3)):
        touch(maker, *made.grid.centre_of(crate))
    maker.until("End").wait(30).tap("Send level", "Go on")
    assert isinstance(maker.session.run.game.screen, editor.Editor)

    friend = Phone([Crates])
    open_link(friend.cabinet, maker.links[0])
    played = friend.wait(30).tap("Play it").session.run.game.screen
    assert played.board == made.earlier_boards[0] and played.way_out == "map"


def test_a_project_made_from_it_has_all_its_modules_and_art(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    new_project("Own crates", "crates")
    entry = catalog.find("Own crates")
    assert (entry.game.id, entry.bot.__module__) == ("own-crates", "own_crates.bot")
    assert entry.view(ak.Run(entry.game)).picture().size == Crates.size
