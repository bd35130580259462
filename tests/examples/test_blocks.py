import pytest

import arcadekit as ak
from examples.blocks import COLUMNS, LOCK_TICKS, ROWS, Blocks, Piece, Sprint, Stacker

TURN, DROP, HOLD = (ak.Pad(pressed=[button]) for button in (ak.Button.A, ak.Button.X, ak.Button.Y))
LEFT, DOWN = ak.Pad(held=ak.Button.LEFT), ak.Pad(held=ak.Button.DOWN)
BAR, TEE = 0, 2


def test_each_seven_pieces_are_the_seven_kinds_as_the_queue_foretold(playing):
    run, game = playing(Blocks)
    foretold, dealt = [game.piece.kind, *game.queue[:5]], []
    for _ in range(14):
        dealt.append(game.piece.kind)
        game.well.clear()
        run.step(DROP)
    assert dealt[:6] == foretold
    assert sorted(dealt[:7]) == sorted(dealt[7:]) == list(range(7))


def test_hold_swaps_once_for_each_piece(playing):
    run, game = playing(Blocks)
    first, second, third = game.piece.kind, *game.queue[:2]
    for _ in range(2):
        run.step(HOLD)
        assert (game.held, game.piece.kind) == (first, second)
    run.step(DROP)
    run.step(HOLD)
    assert (game.held, game.piece.kind) == (third, first)


def test_a_held_direction_moves_once_then_waits_then_runs_to_the_wall(playing):
    run, game = playing(Blocks)
    places = [(run.step(LEFT), game.piece.x)[1] for _ in range(20)]
    assert places[:10] == [2] * 10
    assert places[-1] == 0


def test_a_piece_turns_clockwise_and_kicks_off_the_wall(playing):
    run, game = playing(Blocks)
    game.piece = Piece(TEE, -1, 10, 1)
    assert sorted(game.piece.cells()) == [(0, 8), (0, 9), (0, 10), (1, 9)]
    run.step(TURN)
    assert sorted(game.piece.cells()) == [(0, 9), (1, 8), (1, 9), (2, 9)]


def test_a_landed_piece_can_slide_for_a_moment_before_it_locks(playing):
    run, game = playing(Blocks)
    game.piece, game.fall_ticks = game.landing(game.piece), 0
    for _ in range(LOCK_TICKS - 1):
        run.step(DOWN)
    assert not game.well
    run.step(DOWN)
    assert len(game.well) == 4


@pytest.mark.parametrize(("rows", "points"), [([1], 100), ([0, 2], 300), ([0, 1, 2, 3], 800)])
def test_full_rows_go_and_what_is_above_them_falls(playing, rows, points):
    run, game = playing(Blocks)
    game.well = {(x, y): 1 for x in range(1, COLUMNS) for y in rows} | {(5, 4): TEE}
    game.piece = Piece(BAR, -2, 10, 1)
    run.step(DROP)
    assert (game.lines, game.score) == (len(rows), points)
    assert game.well == {(5, 4 - len(rows)): TEE} | {(0, y): BAR for y in range(4 - len(rows))}


def test_piling_up_to_the_top_loses(playing):
    run, game = playing(Blocks, mode="sprint")
    for _ in range(100):
        run.step(DROP)
    assert run.over and not run.finished
    assert max(y for _, y in game.well) >= ROWS - 2


def test_the_bot_finishes_a_sprint_against_the_clock():
    run = ak.Run(Blocks, 1, Sprint(lines=3))
    bot = Stacker(run)
    while not run.over and run.tick < 3000:
        run.step(bot.pad())
    assert run.finished and run.game.lines >= 3
    assert isinstance(Blocks.modes["sprint"], ak.TimeTrial)
