"""What the cabinet tells a screen reader, and what it tells a maker whose game has stopped."""

import pytest

import arcadekit as ak
from arcadekit.cabinet.screens.menu import Message
from tests.support.phone import Phone

GAME = """import arcadekit as ak

class Bare(ak.Game):
    intro_ticks = 0

    def play(self, pad):
        if pad.pressed:
            {}
"""


def spoken(phone):
    return phone.cabinet.frame(1).status


class Quick(ak.Game):
    intro_ticks = remove_ticks = 0
    how_to_play = "Do nothing."

    def play(self, pad):
        self.score = 42
        self.lose_life()


def test_a_screen_reader_hears_messages_notices_and_help():
    phone = Phone([Quick]).tap("Quick", "How to play")
    assert "Do nothing. Move: " in spoken(phone)
    phone.cabinet.screens.push(Message(phone.cabinet, "Locked", "Finish level 1."))
    phone.cabinet.toasts.show("Link copied")
    assert spoken(phone) == "Locked: Finish level 1. OK\nLink copied"


def test_a_screen_reader_hears_the_result():
    phone = Phone([Quick]).start().until("End")
    assert "Score: 42. A new record. Play again" in spoken(phone)


@pytest.mark.parametrize(
    ("line", "told"),
    [
        ("self.score = 1 // 0", "bare.py, line 8: ZeroDivisionError"),
        (
            "self.spawn(ak.Actor(9, 9, 9, 9, image='zebra'))",
            "bare.py, line 8: There is no image 'zebra'. Put zebra.png in assets.",
        ),
    ],
)
def test_a_crash_is_told_with_its_line_and_no_path_of_this_machine(tmp_path, line, told):
    (file := tmp_path / "bare.py").write_text(GAME.format(line))
    phone = Phone([str(file)]).start().wait(5).tap("A")
    spoken(phone)
    assert told in spoken(phone) and str(tmp_path) not in spoken(phone)
