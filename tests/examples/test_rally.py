import pytest

import arcadekit as ak
from arcadekit import catalog
from arcadekit.replay.playback import Playback
from arcadekit.tools.new import new_project
from arcadekit.view.view import presenter_of
from examples.rally import rules
from examples.rally.bot import Driver
from examples.rally.cars import BRAKE, TOP_SPEED, TURBO
from examples.rally.rules import JUMP_TICKS, Race, Rally
from examples.rally.track import FENCE, STAGES
from examples.rally.view import Countryside
from tests.support.network import Network
from tests.support.online_phones import party, start
from tests.support.phone import Phone

PARKED = [ak.Pad(held=BRAKE)] * 3


def put(car, mark, lane=0, speed=TOP_SPEED):
    car.mark, car.angle = mark, car.track.angle(mark)
    car.place(*car.track.beside(mark, lane))
    car.vx, car.vy = (speed * each for each in car.facing)


@pytest.fixture
def one_lap(monkeypatch):
    monkeypatch.setattr(rules, "LAPS", 1)


@pytest.mark.parametrize("stage", STAGES)
def test_the_fences_never_cross_the_road(stage):
    track = STAGES[stage].track
    for number in range(0, track.length, 3):
        for lane in (FENCE, -FENCE):
            post = track.beside(number, lane)
            assert min(ak.distance(post, mark) for mark in track.marks[::3]) > FENCE - 2


@pytest.mark.parametrize("stage", STAGES)
def test_a_bot_that_wins_is_named_and_leaves_the_player_no_time(stage, one_lap, monkeypatch):
    monkeypatch.setattr(Rally, "modes", {"race": Race(stage, "hard")})
    monkeypatch.setattr(rules, "LAST_CALL_TICKS", 60)
    run = ak.Run(Rally, people=1)
    bots = [Driver(run, seat) for seat in (1, 2, 3)]
    while not run.over and run.tick < 2000:
        run.step(ak.Pad(held=BRAKE), *(bot.pad() for bot in bots))
        assert all(car.off_centre < FENCE for car in run.game.cars)
    assert run.winner in (1, 2, 3) and run.banner == "Out of Time"


def test_the_race_ends_as_a_person_gets_home_in_whatever_place(playing, one_lap):
    run, game = playing(Rally, people=1)
    put(game.cars[2], game.track.length - 1, 30)
    put(game.cars[0], game.track.length - 4, -30)
    for _ in range(30):
        run.step()
    assert (run.over, run.winner, run.banner) == (True, 2, "Second Place")


def test_crossing_the_line_back_and_forth_counts_one_lap(playing):
    run, game = playing(Rally)
    for mark in (1, -2, 1):
        put(game.cars[0], game.track.length + mark, 60)
        run.step()
    assert game.laps_done == [1, 0, 0, 0]


def test_the_ramp_clears_the_puddle_and_charges_the_turbo(playing):
    speeds, charges = [], []
    for side in (1, -1):
        run, game = playing(Rally)
        (mark, lane), car = game.stage.jumps[0], game.cars[0]
        put(car, mark - 2, side * lane)
        for _ in range(JUMP_TICKS + 4):
            run.step(ak.Pad(), *PARKED)
        speeds.append(car.speed)
        charges.append(car.charge)
    assert speeds[0] > 5.5 and speeds[1] < 4.5 and charges[0] > charges[1] + 0.2


def test_the_engine_rises_with_speed_and_the_turbo_is_heard_until_it_is_spent(playing):
    run, game = playing(Rally, people=1)
    view = Countryside(run)

    def own_voices(ticks, pad):
        for _ in range(ticks):
            view.step(pad, *PARKED)
        return {each.path.stem: each for each in presenter_of(view).voices if each.number == 0}

    put(game.cars[0], 0, speed=0)
    idle, fast = own_voices(1, ak.Pad()), own_voices(15, ak.Pad(held=TURBO))
    assert fast["engine"].pitch > idle["engine"].pitch
    assert (idle["turbo"].volume, fast["turbo"].volume) == (0, 1)
    assert own_voices(15, ak.Pad(held=TURBO))["turbo"].volume == 0


@pytest.mark.parametrize("people", [1, 2, 4])
def test_each_person_at_home_has_a_pane(people):
    assert list(Countryside(ak.Run(Rally, people=people)).panes) == list(range(people))


@pytest.mark.parametrize("size", [(375, 553), (844, 340)])
def test_two_thumbs_steer_and_boost_at_once(size):
    phone = Phone([Rally], size).start().wait(Rally.intro_ticks + 5)
    car = phone.session.run.game.cars[0]
    angle = car.angle
    phone.finger("down", phone.at("RIGHT"), 0).finger("down", phone.at("A"), 1).wait(10)
    assert car.angle > angle + 5 and car.is_boosting


def test_online_each_player_has_the_whole_screen_and_hears_their_own_engine():
    network = Network(round_trip=0.12, loss=0.01)
    phones = party(network, Rally)
    start(phones)
    network.wait(3)
    phones[1].finger("down", phones[1].at("LEFT"))
    network.wait(0.5)
    for seat, phone in enumerate(phones):
        (pane,) = phone.session.view.panes.values()
        assert (pane.seat, pane.w, pane.h) == (seat, *Rally.size)
        loudest = phone.cabinet.frame(0).voices[0]
        assert (loudest.path.stem, loudest.number) == ("engine", seat)
    # The match goes on under the menu, but its voices do not.
    assert not phones[0].key("escape").cabinet.frame(0).voices


@pytest.mark.full
def test_an_online_race_with_late_pads_ends_alike_for_both(one_lap):
    network = Network(round_trip=0.12, loss=0.01)
    guests = network.play(Rally, source=Driver)
    network.until(lambda: all(guest.is_done for guest in guests))
    first, second = (guest.run for guest in guests)
    assert first.digest() == second.digest() and first.winner is not None
    Playback(guests[0].replay(), Rally).verify()


def test_it_is_a_start_for_a_game_of_ones_own(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    new_project("Own rally", "rally")
    entry = catalog.find("Own rally")
    assert (entry.game.id, entry.bot.__module__) == ("own-rally", "own_rally.bot")
    assert entry.view(ak.Run(entry.game)).picture().size == Rally.size
