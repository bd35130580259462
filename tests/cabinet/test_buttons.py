"""A run's own buttons, and the pictures and cancelling of its questions."""

import re
from functools import partial
from pathlib import Path
from random import Random

import pytest

import arcadekit as ak
from arcadekit.core.game import buttons_of
from arcadekit.replay.playback import Playback
from tests.support.network import Network
from tests.support.online_phones import party, start
from tests.support.phone import Phone

SLOTS = {
    f"{row}{column}": (60 + 80 * column, 240 - 60 * row) for row in range(3) for column in range(4)
}


class Shop(ak.Game):
    size = (400, 300)
    intro_ticks = 1
    controls = {ak.DIRECTIONS: "Choose", ak.Button.A: "Buy", ak.Button.X: ak.Control("Undo", ["U"])}

    def setup(self):
        self.bought = []
        self.slots = {
            name: self.button(name, x, y, 70, 44, partial(self.buy, name))
            for name, (x, y) in SLOTS.items()
        }
        self.undo = self.button("Undo", 200, 60, 60, 12, partial(self.buy, "undo"), key=ak.Button.X)

    def buy(self, name):
        self.bought.append(name)

    def watch(self):
        return {"bought": self.bought}


def playing(game):
    run = ak.Run(game)
    run.step()
    return run


def press(run, *names):
    run.step(ak.Pad(pressed=[ak.Button[name] for name in names]))


def in_window(cabinet, x, y):
    place = cabinet.screens.top.place(cabinet.blank())
    return place.left + x * place.width / 400, place.bottom + y * place.height / 300


@pytest.mark.parametrize(
    ("device", "keys"),
    [("keyboard", ("right", "down", "space", "u")), ("pad", ("dpright", "dpdown", "a", "x"))],
)
def test_keys_and_a_gamepad_select_and_press(player, device, keys):
    player.cabinet.input.plug("pad")
    player.start(Shop).wait(3).key(*keys, device=device).wait(2)
    assert player.run.game.bought == ["11", "undo"]


def test_a_click_presses_its_button_a_miss_presses_none_and_the_replay_holds_both(player):
    player.start(Shop).wait(3)
    for place in (SLOTS["23"], (380, 20), (200, 60), SLOTS["00"]):
        player.click(*in_window(player.cabinet, *place)).wait(2)
    assert player.run.game.bought == ["23", "undo", "00"]
    again = Playback(player.session.sealed(), Shop)
    while not again.done:
        again.replay_tick()
    assert again.run.game.bought == ["23", "undo", "00"]


def test_a_finger_presses_a_button_and_may_just_miss_a_small_one():
    phone = Phone([Shop], (320, 568)).start().wait(3)
    for place in (SLOTS["12"], (380, 20), (200, 75)):
        phone.touch(in_window(phone.cabinet, *place)).wait(2)
    phone.touch(phone.at("A")).wait(2)
    assert phone.session.run.game.bought == ["12", "undo", "12"]


def test_a_disabled_or_killed_button_is_passed_over():
    run = playing(Shop)
    run.game.slots["00"].kill()
    run.game.slots["02"].enabled = run.game.undo.enabled = False
    run.game.slots["12"].enabled = False
    press(run, "A", "X", "RIGHT", "A")
    assert run.game.bought == ["01", "03"]
    run.game.slots["20"].select()
    assert run.game.slots["20"].selected and not run.game.slots["03"].selected


def test_the_press_that_brings_a_button_up_does_not_press_it():
    class Door(ak.Game):
        intro_ticks = 1

        def play(self, pad):
            if ak.Button.A in pad.pressed:
                self.button("Leave", 50, 50, 40, 20, self.finish)

    run = playing(Door)
    press(run, "A")
    assert not run.over
    press(run, "A")
    assert run.over


def test_a_restore_takes_back_the_selection_and_the_buttons():
    run = playing(Shop)
    snapshot, digest = run.snapshot(), run.digest()
    press(run, "DOWN")
    run.game.slots["00"].kill()
    run.game.button("New", 10, 10, 10, 10)
    run.restore(snapshot)
    assert run.digest() == digest
    press(run, "A")
    assert run.game.bought == ["00"] and len(buttons_of(run.game).usable) == 13


def test_the_arrows_reach_every_button_however_they_lie():
    class Empty(ak.Game):
        intro_ticks = 1

    lattice = [(x * 10, y * 10) for x in range(7) for y in range(7)]
    for seed in range(150):
        random, run = Random(seed), playing(Empty)
        places = random.sample(lattice, random.randint(2, 9))
        made = [run.game.button("", x, y, 8, 8) for x, y in places]
        reached = made[:1]
        for start_at in reached:
            for way in ("UP", "DOWN", "LEFT", "RIGHT"):
                start_at.select()
                press(run, way)
                reached += [each for each in made if each.selected and each not in reached]
        assert len(reached) == len(made), places


def test_a_click_presses_what_it_was_aimed_at_or_nothing():
    run = playing(Shop)
    run.game.button("Behind", 200, 150, 400, 300, partial(run.game.buy, "behind"))
    run.game.slots["01"].enabled = False
    for place in (SLOTS["01"], SLOTS["23"], (200, 150), (900, 900)):
        run.step(ak.Pad(click=place))
    assert run.game.bought == ["23", "behind"]


class Market(Shop):
    id = "market"
    seats = 2


def test_a_button_that_is_one_seats_ignores_the_other():
    run, idle, right = playing(Market), ak.Pad(), ak.Pad(pressed=[ak.Button.RIGHT, ak.Button.A])
    for name, button in run.game.slots.items():
        button.seat = 1 if name < "20" else 0
    run.step(ak.Pad(click=SLOTS["02"]), right)
    assert run.game.bought == ["01"] and run.game.slots["01"].pressed_by == 1
    run.step(right, idle)
    assert run.game.bought == ["01", "20"] and run.game.slots["20"].pressed_by == 0


def test_a_press_in_the_same_tick_takes_neither_a_new_turn_nor_the_win():
    run = playing(Market)
    game, both = run.game, (ak.Pad(click=SLOTS["00"]), ak.Pad(click=SLOTS["01"]))
    game.slots["01"].seat = 0
    game.slots["00"].then = lambda: setattr(game.slots["01"], "seat", 1)
    run.step(*both)
    assert game.bought == []
    game.slots["00"].then = lambda: game.finish(winner=0)
    run.step(*both)
    assert (game.bought, run.winner) == ([], 0)


def test_two_people_share_one_mouse(player):
    player.start(Market).wait(3)
    player.run.game.slots["12"].seat = 1
    player.click(*in_window(player.cabinet, *SLOTS["12"])).wait(2)
    assert player.run.game.slots["12"].pressed_by == 1


def test_buttons_are_drawn_in_the_theme_until_they_are_killed():
    class Shopfront(ak.View):
        background = "black"
        theme = ak.Theme(panel="white", selection="#ffddaa")

    view = Shopfront(playing(Shop))
    x, y = SLOTS["00"]
    assert view.picture().getpixel((x - 28, 300 - y))[:3] == (0xFF, 0xDD, 0xAA)
    view.game.slots["00"].kill()
    assert view.picture().getpixel((x - 28, 300 - y))[:3] == (0, 0, 0)


def test_a_key_that_the_game_does_not_have_is_refused():
    with pytest.raises(ValueError, match=r"Button\.Y has no key"):
        playing(Shop).game.button("Map", 0, 0, 9, 9, key=ak.Button.Y)


class Inn(ak.Game):
    intro_ticks = 1

    def init_player(self):
        self.answers = []
        self.script(self.talk())

    def talk(self):
        yield self.say("Welcome.", speaker="Keeper", portrait="heart")
        question = self.ask(
            "Buy?", ["Soup", "Bed"], self.answers.append, pictures=["heart", None], cancel="Leave"
        )
        self.answers.append(("script", (yield question)))


def test_the_speaker_is_shown_and_read_out(player):
    player.start(Inn).wait(30)
    assert "Keeper" in player.text
    assert player.cabinet.screens.top.status() == "Keeper: Welcome."


@pytest.mark.parametrize(
    ("keys", "answers"),
    [
        (["escape"], [("script", None)]),
        (["backspace"], [("script", None)]),
        (["up", "enter"], [("script", None)]),
        (["down", "enter"], [1, ("script", 1)]),
    ],
)
def test_cancelling_gives_a_script_none_and_calls_nothing(player, keys, answers):
    player.start(Inn).wait(30).key("enter").wait(2).key(*keys).wait(2)
    assert player.screen == "ScoredRun" and player.run.game.answers == answers


def test_b_does_nothing_to_a_question_with_no_way_to_cancel():
    run = playing(ak.Game)
    question = run.game.ask("Take one", ["Gold"])
    press(run, "B")
    assert run.question is question


@pytest.mark.parametrize("wrong", [{"cancel": True}, {"pictures": "heart"}, {"pictures": ["a"]}])
def test_a_question_that_is_asked_wrongly_is_refused(wrong):
    with pytest.raises(TypeError, match=r"ask\(\) takes"):
        playing(ak.Game).game.ask("Take one", ["Gold", "Speed"], **wrong)


def test_online_taps_that_cross_each_press_their_own_button():
    class SoldOnce(Market):
        def buy(self, name):
            super().buy(name)
            self.slots.get(name, self.undo).enabled = False

    network = Network(round_trip=0.3)
    ann, bob = start(party(network, SoldOnce))
    network.wait(1)
    for phone, name in ((ann, "02"), (bob, "23"), (bob, "02"), (ann, "11"), (bob, "01")):
        phone.cabinet.canvas()
        phone.touch(in_window(phone.cabinet, *SLOTS[name]))
        network.wait(3 / 60)
    network.wait(1)
    assert ann.session.run.game.bought == bob.session.run.game.bought == ["02", "23", "11", "01"]


def test_online_a_tap_gives_its_own_answer_though_another_player_moves_the_selection():
    class Vote(ak.Game):
        id = "vote"
        seats = 2
        intro_ticks = 1

        def init_player(self):
            self.answers = []
            self.ask("Where to?", ["North", "East", "South", "West"], self.answers.append)

    network = Network(round_trip=0.3)
    ann, bob = start(party(network, Vote))
    network.wait(2)
    ann.key("down")
    network.wait(3 / 60)
    bob.touch(bob.at("South"))
    network.wait(2)
    assert ann.session.run.game.answers == bob.session.run.game.answers == [2]


def test_the_manuals_stall_sells_its_pie():
    page = (Path(__file__).parents[2] / "docs" / "buttons.md").read_text(encoding="utf-8")
    names = {"ak": ak, "__name__": __name__}
    exec("".join(re.findall(r"```python\n(.*?)```", page, re.DOTALL)), names)
    assert not names["run"].game.pie.enabled
