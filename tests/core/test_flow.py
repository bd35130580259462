import pytest

import arcadekit as ak
from arcadekit import Phase
from arcadekit.core.errors import UserError
from arcadekit.core.flow import TRANSITIONS


class Scripted(ak.Game):
    """Does in `play` whatever the test has put in `orders`."""

    start_lives = 2
    remove_ticks = 3

    def setup(self):
        self.calls = ["setup"]
        self.orders = []

    def init_player(self):
        self.calls.append("init_player")

    def play(self, pad):
        self.calls.append(("play", pad.pressed))
        while self.orders:
            self.orders.pop(0)()


def playing(game=Scripted):
    run = ak.Run(game)
    while run.phase is not Phase.PLAY:
        run.step()
    return run


def changes(events):
    return [(e.old, e.new) for e in events if isinstance(e, ak.PhaseChanged)]


def test_get_ready_shows_for_80_ticks_and_play_starts_in_the_same_tick_as_init_player():
    run = ak.Run(Scripted)
    for _ in range(79):
        run.step()
    assert (run.phase, run.banner, run.game.calls) == (Phase.TEXT_INTRO, "Get Ready!!!", ["setup"])
    events = run.step(ak.Pad(pressed=[ak.Button.A]))
    assert changes(events) == [
        (Phase.TEXT_INTRO, Phase.INIT_PLAYER),
        (Phase.INIT_PLAYER, Phase.PLAY),
    ]
    assert run.game.calls == ["setup", "init_player", ("play", (ak.Button.A,))]


def test_a_game_can_wait_for_a_press_and_end_a_death_itself():
    class Patient(Scripted):
        ready = False

        def text_intro(self, pad):
            return ak.Button.A in pad.pressed

        def remove_player(self):
            return self.ready

    run = ak.Run(Patient)
    for _ in range(500):
        run.step()
    assert run.phase is Phase.TEXT_INTRO
    run.game.orders = [run.game.lose_life]
    run.step(ak.Pad(pressed=[ak.Button.A]))
    for _ in range(500):
        run.step()
    assert run.phase is Phase.REMOVE_PLAYER
    run.game.ready = True
    run.step()
    assert run.phase is Phase.TEXT_INTRO


def test_runs_make_every_transition_in_the_table_and_no_other():
    seen = set()
    for orders in (["next_round", "lose_life", "lose_life"], ["finish"]):
        run = ak.Run(Scripted)
        while not run.over:
            if run.phase is Phase.PLAY:
                run.game.orders = [getattr(run.game, orders.pop(0))]
            seen.update(changes(run.step()))
    allowed = {(old, new) for old, news in TRANSITIONS.items() for new in news}
    # The two ways out of the end screen are the cabinet's, and are tested there.
    assert allowed - seen == {(Phase.END_SCREEN, Phase.TITLE), (Phase.END_SCREEN, Phase.TEXT_INTRO)}
    assert seen <= allowed


def test_two_hits_in_one_tick_cost_one_life_at_the_end_of_the_tick():
    run = playing()
    game, during = run.game, []
    game.orders = [game.lose_life, game.lose_life, lambda: during.append(game.lives)]
    events = run.step()
    assert (during, game.lives, run.phase) == ([2], 1, Phase.REMOVE_PLAYER)
    assert ak.LivesChanged(1, -1) in events
    game.lose_life()
    assert [run.step() and run.phase for _ in range(3)] == [[], [], Phase.TEXT_INTRO]
    assert game.lives == 1


def test_finish_outranks_a_lost_life_which_outranks_the_next_round():
    run = playing()
    run.game.orders = [lambda: run.game.next_round("Level 2"), run.game.lose_life]
    run.step()
    assert run.phase is Phase.REMOVE_PLAYER
    while run.phase is not Phase.TEXT_INTRO:
        run.step()
    assert run.banner == "Level 2"

    run = playing()
    run.game.orders = [run.game.lose_life, lambda: run.game.finish("Done")]
    run.step()
    assert (run.phase, run.banner, run.game.lives) == (Phase.END_SCREEN, "Done", 2)


def test_nothing_plays_after_the_end():
    run = playing()
    run.game.orders = [run.game.finish]
    run.step()
    calls = len(run.game.calls)
    assert (run.step(), len(run.game.calls)) == ([], calls)


def test_events_arrive_in_order_at_the_end_of_the_tick_with_those_that_handlers_emit():
    run = playing()
    game, heard = run.game, []

    def on_sound(event):
        heard.append(event.name)
        if event.name == "first":
            game.emit(ak.Sound("third"))
            game.score += 5
            game.lose_life()

    game.on(ak.Sound, on_sound)
    game.on(ak.ScoreChanged, lambda event: heard.append(event.change))
    game.orders = [
        lambda: game.emit(ak.Sound("first")),
        lambda: game.emit(ak.Sound("second")),
        lambda: heard.append("still in play"),
    ]
    run.step()
    assert heard == ["still in play", "first", "second", "third", 5]
    assert run.phase is Phase.REMOVE_PLAYER


def test_handlers_that_emit_for_ever_are_stopped():
    run = playing()
    run.game.on(ak.Sound, run.game.emit)
    run.game.emit(ak.Sound("echo"))
    with pytest.raises(RuntimeError, match="Sound in a loop"):
        run.step()


def test_timers_count_ticks_of_play_only():
    run = playing()
    game, log = run.game, []

    def wave():
        log.append(("wave", run.tick))
        yield 4
        log.append(("wave", run.tick))

    game.after(2, lambda: log.append(("after", run.tick)))
    every = game.every(3, lambda: log.append(("every", run.tick)))
    game.script(wave())
    for _ in range(7):
        run.step()
    assert log == [("wave", 80), ("after", 81), ("every", 82), ("wave", 84), ("every", 85)]
    game.orders = [game.next_round]
    for _ in range(70):
        run.step()
    every.cancel()
    for _ in range(70):
        run.step()
    assert len(log) == 5


@pytest.mark.parametrize(
    ("typo", "meant"),
    [("setUp", "setup"), ("init_players", "init_player"), ("paly", "play"), ("Watch", "watch")],
)
def test_a_misspelt_hook_gets_a_suggestion(typo, meant):
    game = type("Typo", (ak.Game,), {typo: lambda self: None})
    with pytest.warns(UserWarning, match=f"Typo.{typo}. Did you mean '{meant}'"):
        assert playing(game).phase is ak.Phase.PLAY


@pytest.mark.filterwarnings("error")
def test_a_helper_that_resembles_a_hook_is_fine():
    class Net(ak.Actor):
        def sweep(self, game):
            game.catch()

    class Helped(ak.Game):
        def catch(self):
            self.score += 1

        def patch(self):
            Net(0, 0).sweep(self)

        def setups(self):
            self.patch()

        def play(self, pad):
            self.setups()

    assert playing(Helped).game.score == 1


def test_an_unknown_mode_lists_the_real_ones():
    with pytest.raises(UserError, match=r"no mode 'norml'. Did you mean 'normal'"):
        ak.Run(Scripted, mode="norml")
