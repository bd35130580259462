"""Winners, and telling people from bots."""

import pytest

import arcadekit as ak
from arcadekit import catalog
from arcadekit.cabinet.session import Session
from arcadekit.match.match import Match
from arcadekit.match.setup import Setup
from arcadekit.platforms.desktop import media
from arcadekit.replay.playback import Playback
from arcadekit.tools.sim import state_of
from arcadekit.view.seats import seats_of

PRESS_A = ak.Pad(held=ak.Button.A, pressed=(ak.Button.A,))


class Dash(ak.Game):
    """The first to press A wins."""

    id = "dash"
    seats = 2
    intro_ticks = 1
    modes = {"race": ak.TimeTrial()}

    def setup(self):
        self.bots = self.seats - self.people

    def play(self, pad):
        for seat, each in enumerate(self.pads):
            if ak.Button.A in each.pressed:
                self.finish("Over the line", winner=seat)


class Dawdler(ak.Bot[Dash]):
    def pad(self):
        return PRESS_A if self.run.tick == 30 else ak.Pad()


def match_of(people):
    entry = catalog.entry_for(Dash)
    return Match(entry, Setup.of(entry, people=people).begin())


def test_a_run_and_sim_name_the_winner_once_there_is_one():
    run = ak.Run(Dash)
    run.step()
    assert run.winner is None and "winner" not in state_of(run)
    run.step(ak.Pad(), PRESS_A)
    assert run.winner == state_of(run)["winner"] == 1


@pytest.mark.parametrize("winner", [2, -1, "P1", 0.5])
def test_a_winner_must_be_a_seat(winner):
    with pytest.raises(ValueError, match="0 to 1"):
        ak.Run(Dash).game.finish(winner=winner)


@pytest.mark.parametrize("people", [1, 2])
def test_rules_know_how_many_are_people_in_a_replay_too(people):
    match = match_of(people)
    assert match.run.game.bots == 2 - people
    assert Playback(match.replay.seal(match.run), Dash).run.game.bots == 2 - people


def test_a_game_may_use_these_names_for_itself():
    class Town(Dash):
        def setup(self):
            self.people, self.winner = ["baker"], "nobody"

    run = ak.Run(Town, people=1)
    run.step(PRESS_A)
    assert (run.game.people, run.game.winner) == (["baker"], "nobody")
    assert (run.people, run.winner) == (1, 0)


def test_a_bots_time_is_not_the_persons_record(player):
    player.start(Dash).until("End")
    assert player.run.winner == 1
    assert "CPU wins!" in player.text
    assert not player.saves.scores.tables()

    player.choose("Rematch").wait(5).key("space").until("End")
    assert "You win!" in player.text
    (table,) = player.saves.scores.tables().values()
    assert len(table) == 1


def test_a_view_knows_which_seats_are_on_this_device():
    at_home = Session(match_of(1), media=media).view
    assert (at_home.local_seats, at_home.seat_names) == ((0,), ("P1", "CPU"))

    match = match_of(2)
    online = (
        Session(match, seats=seats_of(match.run, (1,), {0: "ANN", 1: "BO"}), media=media)
        .rewound(0)
        .view
    )
    assert (online.local_seats, online.seat_names) == ((1,), ("ANN", "BO"))


@pytest.mark.parametrize(("arguments", "is_told"), [("", True), ("winner=1", False)])
def test_check_tells_a_race_against_a_bot_to_name_its_winner(cli, tmp_path, arguments, is_told):
    (file := tmp_path / f"race{is_told}.py").write_text(f"""
import arcadekit as ak

class Race(ak.Game):
    seats = 2
    modes = {{"race": ak.TimeTrial()}}

    def play(self, pad):
        self.finish({arguments})

class Racer(ak.Bot[Race]):
    pass
""")
    report = cli("check", file, "--seconds", 1e-9).stdout
    assert ("winner=seat" in report) is is_told
