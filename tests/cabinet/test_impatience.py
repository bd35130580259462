"""A player who double-taps, mashes buttons and is interrupted."""

import pytest

import arcadekit as ak
from tests.support.phone import Phone
from tests.support.toys import Tally

DOUBLE_TAP_TICKS = 9
PHONES = [(320, 568), (375, 553), (844, 340)]


class Interview(ak.Game):
    intro_ticks = 1

    def setup(self):
        self.answers = []
        for title in ("Tea?", "Cake?"):
            self.after(5, lambda title=title: self.ask(title, ["Yes", "No"], self.answers.append))


def test_a_double_tap_does_not_reach_the_next_screen():
    phone = Phone(["flappy", "homewars", "snake"])
    at = phone.at("Snake")
    phone.touch(at).wait(DOUBLE_TAP_TICKS).touch(at, hasty=True)
    assert phone.screen == "Title"


def test_a_quick_tap_on_another_place_is_meant():
    phone = Phone([Tally])
    phone.touch(phone.at("Tally")).wait(DOUBLE_TAP_TICKS)
    assert phone.touch(phone.at("New game"), hasty=True).screen == "ScoredRun"


def test_a_double_tap_answers_one_question():
    phone = Phone([Interview]).start().wait(60)
    at = phone.at("No")
    phone.touch(at).wait(DOUBLE_TAP_TICKS).touch(at, hasty=True).wait(30)
    assert phone.session.run.game.answers == [1]
    assert "Cake?" in phone.text
    assert phone.touch(at, hasty=True).wait(2).session.run.game.answers == [1, 1]


def test_a_double_press_counts_once_but_different_keys_work_at_any_speed(player):
    player.open(Tally).choose("Settings").wait(DOUBLE_TAP_TICKS).key("enter", hasty=True)
    assert player.cabinet.settings.effects_volume == 8
    player.key("escape", "enter", "down", "enter", "escape", hasty=True)
    assert (player.screen, player.cabinet.settings.music_volume) == ("Title", 6)


def test_mashing_the_fire_button_does_not_answer_a_question_that_breaks_in(player):
    player.start(Interview)
    for _ in range(6):
        player.wait(DOUBLE_TAP_TICKS).key("space", hasty=True)
    assert player.wait(25).run.game.answers == []
    assert player.key("space", hasty=True).wait().run.game.answers == [0]


def test_resume_counts_in_and_keeps_what_is_held(player):
    tick = player.start(Tally).wait(20).key("p").run.tick
    player.key("enter", "x", hasty=True).cabinet.input.press("keyboard", "right")
    assert [player.wait(28).cabinet.canvas().texts[-1] for _ in range(3)] == ["3", "2", "1"]
    assert player.run.tick == tick
    player.wait(12)
    assert player.run.phase is ak.Phase.PLAY, "the press of B during the count is dropped"
    assert player.run.tick > tick and player.run.game.pads[0].x == 1


@pytest.mark.parametrize("size", PHONES)
def test_pause_leaves_the_whole_game_in_sight(size):
    phone = Phone(["snake"], size).start().wait(9).tap("pause")
    # A theme's backdrop comes before the game, and has nothing in it.
    game = next(shot for shot in phone.cabinet.canvas().shots() if shot.passes).place
    assert min(game.width, game.height) > min(phone.cabinet.size) * 0.65
    for name in phone.targets.keys() - {"mute"}:
        left, bottom, _, height = phone.targets[name]
        assert left >= game.left + game.width or bottom + height <= game.bottom, name
    assert phone.tap("How to play").screen == "HowToPlay"


@pytest.mark.parametrize("way", [[], ["Tally"], ["Tally", "New game", "pause"]])
def test_one_tap_mutes_and_another_brings_the_same_volume_back(way):
    phone = Phone([Tally]).tap(*way)

    def heard():
        phone.cabinet.speaker.play("move")
        phone.cabinet.input.idle_seconds = 0
        output = phone.cabinet.frame(1 / 60)
        return {cue.volume for cue in [*output.sounds, *output.music]}

    before = heard()
    assert before and phone.tap("mute") and not heard()
    assert phone.tap("mute") and heard() == before


def test_m_mutes_in_a_menu_and_that_is_remembered(player):
    player.open(Tally).key("m").come_back().open(Tally).choose("Settings")
    assert "Muted" in player.text and "80%" in player.key("right").text


def test_a_fire_key_that_is_still_being_pressed_types_no_initial(player):
    player.start(Tally).wait(9).key("z", "x").until("Initials").key("z", hasty=True)
    assert player.cabinet.settings.initials == "AAA"


def test_turning_the_phone_pauses():
    phone = Phone([Tally]).start().wait(9)
    assert phone.turn((360, 600)).wait().screen == "ScoredRun"
    assert phone.turn((640, 360)).wait().screen == "Pause"


def test_initials_can_be_deleted_by_touch_and_by_key():
    phone = Phone([Tally]).start().wait(9).tap("A", "B").until("Initials")
    assert phone.tap("Z", "O", "X", "Del").cabinet.settings.initials == "ZO "
    phone.cabinet.input.press("keyboard", "backspace")
    assert phone.cabinet.settings.initials == "Z  "
